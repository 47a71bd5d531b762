// A contest of 5,000 teams, 13 problems and 100,000 submissions, beside one a tenth of its size.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { readStandings } from "../../dist/src/actions/contests/standings.js";
import { withSite } from "../../dist/src/cli/site.js";
import { OPERATOR } from "../../dist/src/rules/accounts/access.js";
import { contestBySlug, updateContest } from "../../dist/src/store/contests/contests.js";
import { latestResult } from "../../dist/src/store/submissions/submissions.js";
import { addLargeContest } from "./support/large-contest.js";
import { withServer } from "./support/server.js";

const TEAMS = 5000;
const ROUNDS = 5;
const REQUESTS = 1000;
const VIEWERS = 1000;
const PATIENCE_MS = 60_000;
const ECHO = '#include <stdio.h>\nint main() { puts("1"); }';
const PAGES = {
  API: (slug) => `/api/v1/contests/${slug}/standings?limit=100`,
  HTML: (slug) => `/contests/${slug}/standings`,
};
/** What each kind of viewer asks for when it hears of a change. */
const UPDATES = { API: PAGES.API("large"), HTML: "/contests/large/standings/board?page=1" };

const agent = new Agent({ keepAlive: true, maxFreeSockets: VIEWERS });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function open(url, headers = {}) {
  const [response] = await once(get(url, { agent, headers }), "response");
  if (response.statusCode !== 200) throw new Error(`${url} gave ${response.statusCode}`);
  return response;
}

/** Compressed, as a browser gets it. */
async function download(url) {
  return buffer(await open(url, { "Accept-Encoding": "gzip" }));
}

async function until(isDone) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!isDone()) {
    if (Date.now() > deadline) throw new Error("The standings did not arrive");
    await sleep(20);
  }
}

/** User and system time, which Linux counts in hundredths of a second. */
function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

/** The server's CPU time for one request to each, taking turns so that all meet the same conditions. */
async function costsOf(targets) {
  const costs = targets.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, { url, pid }] of targets.entries()) {
      const before = cpuMs(pid);
      for (let count = 0; count < REQUESTS; count++) await download(url);
      costs[index].push((cpuMs(pid) - before) / REQUESTS);
    }
  return costs.map(median);
}

async function pageCosts({ url, pid }, kind) {
  const [large, small] = ["large", "small"].map((slug) => ({ url: url + PAGES[kind](slug), pid }));
  const child = fork(new URL("support/bare-route.js", import.meta.url), { serialization: "advanced" });
  try {
    const [port] = await once(child, "message");
    child.send({ headers: { "Content-Encoding": "gzip" }, body: await download(large.url) });
    await once(child, "message");
    const bare = { url: `http://127.0.0.1:${port}/`, pid: child.pid };
    const [measured, ...baselines] = await costsOf([large, small, bare]);
    return [
      { name: "against a tenth of the size", baseline: baselines[0], target: 2 },
      { name: "against a bare route", baseline: baselines[1], target: 4 },
    ].map((row) => ({
      ...row,
      name: `standings, ${kind}: CPU for 100 rows, ${row.name}`,
      measured,
      unit: "ms",
    }));
  } finally {
    child.kill();
  }
}

/** Does what an open page does: fetches the standings on each event, one request at a time. */
async function openViewer(url, page, topic) {
  const viewer = {
    fetches: [],
    busy: false,
    stale: false,
    events: await open(`${url}/events?topics=${topic}`),
  };
  viewer.events.on("data", async (chunk) => {
    viewer.stale ||= chunk.includes("data:");
    if (viewer.busy) return;
    for (viewer.busy = true; viewer.stale; ) {
      viewer.stale = false;
      const startedAt = Date.now();
      viewer.body = await download(url + page);
      viewer.fetches.push({ startedAt, endedAt: Date.now() });
    }
    viewer.busy = false;
  });
  return viewer;
}

/** From the storing of a verdict until the last viewer has standings that were asked for after it. */
async function verdictToViewers({ url, api }, { db }, kind, firstProblem) {
  const topic = `standings:${contestBySlug(db, "large").id}`;
  const page = UPDATES[kind];
  const viewers = [];
  const delays = [];
  try {
    while (viewers.length < VIEWERS) viewers.push(await openViewer(url, page, topic));
    for (let round = 0; round < ROUNDS; round++) {
      await sleep(500);
      await until(() => viewers.every(({ busy }) => !busy));
      const before = gunzipSync(await download(url + page));
      const submission = { language: "c", source: ECHO, contest: "large" };
      const { id } = await api("POST", `/problems/large-${firstProblem + round}/submissions`, submission);
      await until(() => latestResult(db, id));
      const { createdAt, result } = latestResult(db, id);
      const arrival = ({ fetches }) => fetches.find(({ startedAt }) => startedAt >= createdAt)?.endedAt;
      await until(() => viewers.every(arrival));
      if (result.verdict !== "AC" || before.equals(gunzipSync(viewers[0].body)))
        throw new Error("The verdict did not change the standings");
      delays.push(Math.max(...viewers.map(arrival)) - createdAt);
    }
    await until(() => viewers.every(({ busy }) => !busy));
  } finally {
    for (const { events } of viewers) events.destroy();
  }
  return {
    name: `standings, ${kind}: a verdict to 1,000 viewers`,
    measured: median(delays),
    unit: "ms",
    target: 1000,
  };
}

function recompute(site, scoring) {
  const contest = contestBySlug(site.db, "large");
  const times = Array.from({ length: ROUNDS }, () => {
    updateContest(site.db, contest.id, { ...contest, scoring });
    const start = performance.now();
    readStandings(site, OPERATOR, "large", { page: 1, limit: 100 });
    return performance.now() - start;
  });
  return { name: `standings: full recompute, ${scoring}`, measured: median(times), unit: "ms", target: 1000 };
}

export default function measure() {
  const rows = [];
  let dataFolder;
  const prepare = (folder) => {
    dataFolder = folder;
    return withSite(folder, async (site) => {
      await addLargeContest(site, folder, "large", TEAMS);
      await addLargeContest(site, folder, "small", TEAMS / 10);
      rows.push(recompute(site, "ioi"), recompute(site, "icpc"));
    });
  };
  return withServer(async (server) => {
    await server.api("POST", "/contests/large/participants", {});
    for (const [index, kind] of Object.keys(PAGES).entries()) {
      rows.push(...(await pageCosts(server, kind)));
      rows.push(await withSite(dataFolder, (site) => verdictToViewers(server, site, kind, index * ROUNDS)));
    }
    agent.destroy();
    return rows;
  }, prepare);
}
