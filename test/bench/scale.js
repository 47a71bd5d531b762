// Every route on a site of 1,000,000 submissions and 10,000 users, beside one a tenth of its size.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { createToken } from "../../dist/src/actions/accounts/tokens.js";
import { deriveAllWithholding, deriveWithholding } from "../../dist/src/actions/contests/withholding.js";
import { withSite } from "../../dist/src/cli/site.js";
import { OPERATOR } from "../../dist/src/rules/accounts/access.js";
import { refreshBestScore } from "../../dist/src/store/submissions/best-scores.js";
import {
  insertResult,
  insertSubmission,
  latestResult,
  submissionById,
} from "../../dist/src/store/submissions/submissions.js";
import { Client } from "../support/client.js";
import { fillSite, PASSWORD } from "./support/large-site.js";
import { READERS, readsOf } from "./support/scale-requests.js";
import { withServer } from "./support/server.js";

const COURSES = [50, 5];
const TARGET = 2;
/** A first look at each case, and a longer one at the worst, which chance alone would otherwise choose. */
const GLANCE = { leastRounds: 1, rounds: 3, mostMs: 120 };
const STUDY = { leastRounds: 5, rounds: 21, mostMs: 1000 };
const WORST_STUDIED = 15;
const WORST_SHOWN = 5;
/** Two only redirect, one closes when the site is set up, and the last reads a program that no problem here has. */
const UNMEASURED = [
  "/problems/:slug/run",
  "/problems/:slug/submissions",
  "/setup",
  "api/problems/:slug/edit/programs/:role",
];

/** What these give grows with the site, so they are judged by their time for each row. */
const GROWING = [
  {
    route: /^api.*\/report$/,
    row: "rejection",
    rowsOf: ({ tests }) => tests.flatMap(({ rejected }) => rejected),
  },
  { route: /^(api)?\/contests$/, row: "contest", rowsOf: ({ contests }) => contests },
  { route: /^api\/contests\/:slug$/, row: "warning", rowsOf: ({ warnings = [] }) => warnings },
  { route: /^(api)?\/courses$/, row: "course", rowsOf: ({ courses }) => courses },
];

const agent = new Agent({ keepAlive: true });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** These take seconds, so one reader asks once. */
const isSlow = (route) => route.endsWith("sources.zip");
const ratioOf = ({ measured, baseline }) => measured / baseline;
const worstFirst = (rows) => rows.toSorted((one, other) => ratioOf(other) - ratioOf(one));

/** Without `fetch`, whose own time would thin out the ratios. Gives the status. */
async function send({ url, token, cookies }, method, path, body) {
  const headers = {
    cookie: [...cookies.values()].join("; "),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const [response] = await once(
    request(url + path, { agent, method, headers }).end(JSON.stringify(body)),
    "response",
  );
  await buffer(response);
  if (response.statusCode >= 500) throw new Error(`${path} gave ${response.statusCode}`);
  return response.statusCode;
}

/** Gives the function that stores a student's program and its verdict, on the measured homework or contest. */
function programsOn(site, modelId) {
  const { db } = site;
  const { work } = submissionById(db, modelId);
  const { result } = latestResult(db, modelId);
  let count = 0;
  db.run("PRAGMA synchronous = OFF");
  return (seat, inContest) =>
    db.transaction(() => {
      const [userId, problemId, createdAt] = [4 + seat, inContest ? 37 : 28, Date.now()];
      const participantId = inContest ? 101 + seat : null;
      const id = insertSubmission(db, { userId, problemId, participantId, attemptId: null, work, createdAt });
      // Ever higher, so that each moves a best score.
      insertResult(db, id, {
        result: { ...result, score: 60 + ++count / 1000 },
        versionId: problemId,
        createdAt,
      });
      deriveWithholding(site, id);
      refreshBestScore(db, userId, problemId);
      return id;
    });
}

async function prepared(server, site) {
  const clients = {};
  for (const [role, username] of Object.entries(READERS)) {
    const token = username && createToken(site, OPERATOR, { username, label: "bench" }).token;
    clients[role] = new Client(server.url, { account: { username }, token, password: PASSWORD });
    if (username) await clients[role].signIn();
  }
  const latest = (condition) =>
    site.db.get(`SELECT max(id) AS id FROM submissions WHERE ${condition} AND participant_id IS NULL`).id;
  const { body: attempt } = await clients.student.api("POST", "/problems/p28/attempts");
  const storeProgram = programsOn(site, latest("user_id = 4 AND kind = 'program' AND outcome = 'WA'"));
  // An earlier one, for the next to be compared with.
  storeProgram(0, false);
  const ids = {
    program: storeProgram(0, false),
    classmatesProgram: storeProgram(1, false),
    answers: latest("user_id = 4 AND kind = 'answers'"),
    attempt: attempt.id,
    input: attempt.inputs[0].name,
  };
  let turn = 0;
  const storeVerdict = () => storeProgram(1 + (++turn % 99), turn % 2 === 0);
  return { ...server, site, clients, ids, storeVerdict };
}

/** The sites take turns, and each stores a verdict just before it is timed. */
async function timed(sides, { name, act, ...rest }, { rounds, leastRounds, mostMs }) {
  const times = sides.map(() => []);
  const deadline = performance.now() + mostMs;
  for (let round = 0; round < rounds && (round < leastRounds || performance.now() < deadline); round++)
    for (const index of round % 2 === 0 ? [0, 1] : [1, 0]) {
      sides[index].storeVerdict();
      const start = performance.now();
      await act(sides[index]);
      times[index].push(performance.now() - start);
    }
  const [measured, baseline] = times.map(median);
  return { ...rest, name, act, measured, baseline, unit: "ms", target: TARGET };
}

/** Each read by each reader who is given it, after one request that warms both servers. */
async function glanceAtReads(sides) {
  const glanced = [];
  const reads = readsOf(sides[0].site);
  for (const { route, name, path } of reads) {
    for (const role of isSlow(route) ? ["instructor"] : Object.keys(READERS)) {
      const act = ({ clients, ids }) => send(clients[role], "GET", path(ids));
      const [large, small] = isSlow(route) ? [200, 200] : await Promise.all(sides.map(act));
      if (large !== small) throw new Error(`${name} gave the ${role} ${large} and ${small}`);
      if (large !== 200 && !name.endsWith("/nobody")) continue;
      const row = await timed(sides, { route, name: `${name}, ${role}`, act }, GLANCE);
      glanced.push({ ...row, growth: await growthOf(sides, { route, path }, role) });
    }
  }
  const missed = reads.filter(
    ({ route }) => !UNMEASURED.includes(route) && !glanced.some((row) => row.route === route),
  );
  if (missed.length > 0) throw new Error(`No reader was given ${missed.map(({ name }) => name).join(", ")}`);
  return glanced;
}

function writeCases() {
  const call =
    (role, method, path, body) =>
    async ({ clients }) => {
      const status = await send(clients[role], method, `/api/v1${path}`, body);
      if (status >= 300) throw new Error(`${method} ${path} gave ${status}`);
    };
  const program = { language: "c", source: "int main;" };
  return Object.entries({
    "submitting homework": call("student", "POST", "/problems/p28/submissions", program),
    "submitting in a contest": call("student", "POST", "/problems/p37/submissions", program),
    "signing in": call("visitor", "POST", "/sign-in", { username: "user9", password: PASSWORD }),
    "changing a frozen contest": call("instructor", "PATCH", "/contests/contest2", { penaltyMinutes: 10 }),
    "storing a verdict": ({ storeVerdict }) => storeVerdict(),
    "deriving what is withheld, at start-up": ({ site }) => deriveAllWithholding(site),
  }).map(([name, act]) => ({ name, act }));
}

/** Undefined unless the larger site has several times the rows to give this reader. A page's are counted in the API. */
async function growthOf(sides, { route, path }, role) {
  const { row, rowsOf } = GROWING.find((each) => each.route.test(route)) ?? {};
  if (!row) return undefined;
  const counts = [];
  for (const { clients, ids } of sides) {
    const asked = route.startsWith("api") ? path(ids).replace("/api/v1", "") : `${route}?limit=50`;
    counts.push(rowsOf((await clients[role].api("GET", asked)).body).length);
  }
  return counts[0] > TARGET * counts[1] ? { row, counts } : undefined;
}

function perRow({ name, measured, baseline, growth: { row, counts }, ...rest }) {
  const [large, small] = [measured / counts[0], baseline / counts[1]].map((ms) => ms * 1000);
  const whole = `${(measured / baseline).toFixed(1)}× in all`;
  return {
    ...rest,
    name: `${name}, per ${row} (${counts.join(" and ")}; ${whole})`,
    measured: large,
    baseline: small,
    unit: "µs",
  };
}

async function compare(sides) {
  const glanced = await glanceAtReads(sides);
  const steady = worstFirst(glanced.filter(({ growth }) => !growth));
  const studied = [];
  for (const [index, each] of steady.entries())
    if ((index < WORST_STUDIED && !isSlow(each.route)) || ratioOf(each) > TARGET)
      studied.push(await timed(sides, each, STUDY));
  const growing = [];
  for (const { row } of GROWING) {
    const [worst] = worstFirst(glanced.filter(({ growth }) => growth?.row === row));
    if (worst) growing.push(await timed(sides, worst, STUDY));
  }
  const writes = [];
  for (const each of writeCases()) writes.push(await timed(sides, each, STUDY));
  return [
    { ...steady[steady.length >> 1], name: `of ${steady.length} reads, the one of median ratio` },
    ...worstFirst(studied).filter((each, index) => index < WORST_SHOWN || ratioOf(each) > TARGET),
    ...growing.map(perRow),
    ...writes,
    { name: "the server's peak memory", measured: sides[0].peakMiB(), unit: "MiB", target: 400 },
  ];
}

/** Nothing is judged, so that no compiler competes with the servers. */
function withSide(courses, work) {
  let dataFolder;
  const prepare = (folder) => {
    dataFolder = folder;
    return fillSite(folder, courses);
  };
  return withServer(
    (server) => withSite(dataFolder, async (site) => work(await prepared(server, site))),
    prepare,
    ["--judges", "0"],
  );
}

export default async function measure() {
  const rows = await withSide(COURSES[0], (large) =>
    withSide(COURSES[1], (small) => compare([large, small])),
  );
  agent.destroy();
  return rows.map((row) => ({ ...row, name: `scale: ${row.name}` }));
}
