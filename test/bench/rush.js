// 500 students submit within ten seconds, while 500 more watch the standings.
import { createHmac, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { beginSession, cookieSecret } from "../../dist/src/actions/accounts/sessions.js";
import { installPackage } from "../../dist/src/actions/problems/install-packages.js";
import { withSite } from "../../dist/src/cli/site.js";
import { DEFAULT_SETTINGS } from "../../dist/src/rules/contests/contest.js";
import { insertUser } from "../../dist/src/store/accounts/users.js";
import { insertContest, insertContestProblem } from "../../dist/src/store/contests/contests.js";
import { insertMember, insertParticipant } from "../../dist/src/store/contests/participants.js";
import { problemBySlug } from "../../dist/src/store/problems/problems.js";
import { latestResult } from "../../dist/src/store/submissions/submissions.js";
import { Browser } from "./support/browser.js";
import { PROBLEM, programOf, writeProblem } from "./support/class-work.js";
import { withServer } from "./support/server.js";

const STUDENTS = 500;
const WATCHERS = 500;
const SIGNED_IN_WATCHERS = 250;
const EARLY_BIRDS = 10;
const RUSH_MS = 10_000;
const ARRIVAL_MS = 5000;
const PATIENCE_MS = 300_000;
const HOUR = 3_600_000;
const CSRF = randomUUID();

const p99 = (log) => log.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(log.length * 0.99)];

/** The cookie of a new session: hashing 750 passwords would take longer than the rush. */
function signIn(site, userId) {
  const id = randomUUID();
  beginSession(site, id, { cookie: { originalMaxAge: null, path: "/" }, userId, csrfToken: CSRF });
  const signature = createHmac("sha256", cookieSecret(site)).update(id).digest("base64").replace(/=+$/, "");
  return `assay.session=${encodeURIComponent(`s:${id}.${signature}`)}`;
}

/** Returns the entrants' cookies. */
async function addContest(site) {
  const { db } = site;
  await installPackage(site, PROBLEM);
  return db.transaction(() => {
    const times = { startsAt: Date.now() - HOUR, endsAt: Date.now() + 4 * HOUR };
    const id = insertContest(db, {
      ...DEFAULT_SETTINGS,
      ...times,
      slug: "rush",
      title: "Rush",
      scoring: "icpc",
    });
    insertContestProblem(db, id, { label: "A", problemId: problemBySlug(db, PROBLEM).id });
    return Array.from({ length: STUDENTS + SIGNED_IN_WATCHERS }, (_, index) => {
      const userId = insertUser(db, {
        username: `entrant${index}`,
        role: "student",
        passwordHash: "",
        now: 0,
      });
      insertMember(db, insertParticipant(db, id, { teamName: `Team ${index}`, organization: "" }), userId);
      return signIn(site, userId);
    });
  });
}

/** Each starts at its own moment, however the earlier ones fare. */
function spread(browsers, ms, act) {
  const start = performance.now();
  return Promise.all(
    browsers.map(async (browser, index) => {
      const dueAt = start + (index * ms) / browsers.length;
      await sleep(Math.max(0, dueAt - performance.now()));
      return act(browser, index, dueAt);
    }),
  );
}

async function submit(browser, index, dueAt) {
  const { language, source, right } = programOf(index);
  const parts = Object.entries({ _csrf: CSRF, contest: "rush", language, source }).map(
    ([name, value]) => `--part\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`,
  );
  const { headers } = await browser.load("form", `/problems/${PROBLEM}/submissions`, {
    headers: { "Content-Type": "multipart/form-data; boundary=part" },
    body: `${parts.join("")}--part--\r\n`,
    dueAt,
  });
  const [path, id] = headers.location?.match(/^.*\/submissions\/(\d+)/) ?? [];
  if (path) await browser.visit(path);
  return { id: Number(id ?? 0), right };
}

async function rush({ url, pid }, { db }, cookies) {
  const log = [];
  const browsers = Array.from({ length: STUDENTS + WATCHERS }, (_, at) => new Browser(url, log, cookies[at]));
  try {
    await spread(browsers.slice(STUDENTS), ARRIVAL_MS, (browser) =>
      browser.visit("/contests/rush/standings"),
    );
    const calm = log.splice(0);
    // No deadline is the first time that a server sees a program.
    const early = cookies.slice(-EARLY_BIRDS).map((cookie) => new Browser(url, [], cookie));
    await spread(early, ARRIVAL_MS, submit);
    await sleep(ARRIVAL_MS);
    for (const browser of early) browser.close();
    log.length = 0;
    if (calm.some(({ status }) => status !== 200)) throw new Error("The standings did not open");
    const start = performance.now();
    const sent = await spread(browsers.slice(0, STUDENTS), RUSH_MS, submit);
    const peak = log.slice();
    const verdictOf = ({ id }) => latestResult(db, id)?.result.verdict;
    const isWaiting = (submission) => submission.id > 0 && !verdictOf(submission);
    while (sent.findLast(isWaiting) && performance.now() - start < PATIENCE_MS) await sleep(250);

    const count = (name, { length }) => ({ name, measured: length, unit: "", target: 0 });
    const peakKiB = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
    return [
      count(
        "submissions lost",
        sent.filter((one) => !verdictOf(one)),
      ),
      count(
        "requests failed, 5xx included",
        log.filter(({ status }) => status === 0 || status >= 400),
      ),
      count(
        "right programs not accepted",
        sent.filter((one) => one.right && verdictOf(one) !== "AC"),
      ),
      count(
        "wrong programs not given WA",
        sent.filter((one) => !one.right && verdictOf(one) !== "WA"),
      ),
      { name: "page p99 while they submit", measured: p99(peak), unit: "ms", target: 200 },
      { name: "the same, against the site before it", measured: p99(peak), baseline: p99(calm), unit: "ms" },
      { name: "page p99 until all are judged", measured: p99(log), unit: "ms", target: 200 },
      { name: "requests", measured: log.length, unit: "" },
      { name: "until all are judged", measured: (performance.now() - start) / 1000, unit: "s" },
      { name: "server's peak memory", measured: peakKiB / 1024, unit: "MiB", target: 400 },
    ].map((row) => ({ ...row, name: `rush: ${row.name}` }));
  } finally {
    for (const browser of browsers) browser.close();
  }
}

export default function measure() {
  let dataFolder;
  let cookies;
  const prepare = async (folder) => {
    dataFolder = folder;
    writeProblem(folder);
    cookies = await withSite(folder, addContest);
  };
  return withServer((server) => withSite(dataFolder, (site) => rush(server, site, cookies)), prepare);
}
