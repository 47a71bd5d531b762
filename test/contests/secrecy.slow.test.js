// Two sites run the same contest, and differ only in results that are withheld. Every GET route is compared.
import fc from "fast-check";
import { beforeAll, expect, it, vi } from "vitest";
import { contestChanged } from "../../src/actions/contests/changed.js";
import { setThawedAt } from "../../src/store/contests/contests.js";
import { API_ROUTES } from "../../src/web/api/routes.js";
import { pageRouter } from "../../src/web/pages/router.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { storeProgram, storeResult } from "../support/hidden-results.js";
import { serve } from "../support/site.js";

const START = Date.UTC(2030, 0, 1);
const [FREEZE, END] = [60, 120].map((minutes) => START + minutes * MINUTE);
const FAILURES = ["WA", "TLE", "RE"];

/** Drawn at random for a session or a form. */
const FORM_TOKENS = /name="_(csrf|once)" value="[\w-]+"|"token":"\w+"/g;

let now = START;
let worlds;

beforeAll(async () => {
  // A zip carries the second when it was made.
  vi.setSystemTime(START);
  const world = async () => {
    const served = await serve({ now: () => now });
    const people = { visitor: served.visitor() };
    for (const name of ["owner", "mate", "rival"]) people[name] = await served.account("student", name);
    await Promise.all([people.owner.signIn(), people.rival.signIn()]);
    return { ...served, people };
  };
  worlds = await Promise.all([world(), world()]);
});

/** What is sent while results are withheld: each has an outcome in either world, and may be rejudged to another. */
function secrets(verdicts) {
  const outcome = fc.record({ verdict: fc.constantFrom(...verdicts), passes: fc.nat(9) });
  const outcomes = fc.tuple(outcome, outcome);
  const sent = fc.record({
    by: fc.constantFrom("owner", "mate"),
    outcomes,
    rejudged: fc.option(outcomes),
  });
  return fc.array(sent, { minLength: 1, maxLength: 3 });
}

/** Whatever else is drawn, the team solves `plain` in one world only. */
const DECIDING = {
  by: "owner",
  problem: "plain",
  outcomes: [{ verdict: "AC" }, { verdict: "WA", passes: 1 }],
};

async function play({ site, people }, side, scoring, sent) {
  for (const table of ["best_scores", "jobs", "explanations"]) site.db.run(`DELETE FROM ${table}`);
  site.db.run("UPDATE submissions SET result_id = NULL");
  for (const table of ["results", "submissions", "contests"]) site.db.run(`DELETE FROM ${table}`);
  now = START + MINUTE;
  const times = { startsAt: START, freezesAt: scoring === "oi" ? null : FREEZE, endsAt: END };
  const contest = contestOn(site, { slug: "cup", title: "Cup", scoring, teamSize: 2, ...times });
  const participantId = enter(site, contest, [people.owner, people.mate], { teamName: "team1" });
  const rivalId = enter(site, contest, people.rival);
  const ids = [
    await storeProgram(site, people.rival, "sum", { participantId: rivalId, outcome: { verdict: "AC" } }),
  ];
  now = FREEZE;
  for (const { by, problem = "sum", outcomes, rejudged } of [DECIDING, ...sent]) {
    const id = await storeProgram(site, people[by], problem, { participantId, outcome: outcomes[side] });
    if (rejudged) storeResult(site, id, rejudged[side]);
    ids.push(id);
    now += MINUTE;
  }
  return { contest, ids };
}

function everyPath(site, ids) {
  const pages = pageRouter(site).stack.flatMap(({ route }) => (route?.methods.get ? route.path : []));
  const api = API_ROUTES.flatMap(({ method, path }) => (method === "get" ? `/api/v1${path}` : []));
  const values = [
    ["contests/:slug", ["contests/cup"]],
    ["submissions/:id", ids.map((id) => `submissions/${id}`)],
    [":slug", ["plain"]],
    [":username", ["owner", "mate"]],
    [":label", ["A"]],
  ];
  const filled = values.reduce(
    (paths, [name, options]) =>
      paths.flatMap((path) =>
        path.includes(name) ? options.map((value) => path.replace(name, value)) : path,
      ),
    [...pages, ...api],
  );
  const filtered = ["AC", "WA"].flatMap((verdict) => [
    `/api/v1/submissions?verdict=${verdict}`,
    `/api/v1/submissions?contest=cup&verdict=${verdict}`,
  ]);
  const edits = [`/problems/sum?from=${ids.at(-1)}`];
  return [...filled.map((path) => path.replace(/[:*]\w+/g, "1")), ...filtered, ...edits, "/?progress=solved"];
}

async function read({ url, people }, name, path) {
  const client = people[name];
  const headers = client.token && path.startsWith("/api/") ? { Authorization: `Bearer ${client.token}` } : {};
  const { status, location, text } = await client.get(path, headers);
  expect(status, path).toBeLessThan(500);
  return `${status} ${location} ${text.replaceAll(url, "").replace(FORM_TOKENS, "")}`;
}

/** Most routes refuse a reader outright. Each refusal is compared once, which keeps the test short. */
const refusals = new Set();

async function differing(name, paths) {
  const keyOf = (path) => `${name} ${now} ${path.replace(/submissions\/\d+/, "submissions/N")}`;
  const open = paths.filter((path) => !refusals.has(keyOf(path)));
  const same = await Promise.all(
    open.map(async (path) => {
      const [one, other] = await Promise.all(worlds.map((world) => read(world, name, path)));
      if (/^(30|40[13])/.test(one)) refusals.add(keyOf(path));
      return one === other;
    }),
  );
  return open.filter((_, index) => !same[index]);
}

const TELLING = ["/leaderboard", "/users/owner", "/api/v1/users/owner", "/api/v1/contests/cup/standings"];

it.each([
  ["icpc", ["visitor", "rival"], ["AC", "CE", ...FAILURES]],
  ["ioi", ["visitor", "rival"], ["AC", "CE", ...FAILURES]],
  ["oi", ["visitor", "rival", "owner"], ["AC", ...FAILURES]],
])("in %s, withheld results change no byte that %j can read", async (scoring, readers, verdicts) => {
  let runs = 0;
  const holds = fc.asyncProperty(secrets(verdicts), async (sent) => {
    const played = [];
    for (const [side, world] of worlds.entries()) played.push(await play(world, side, scoring, sent));
    const [{ contest, ids }] = played;
    const paths = everyPath(worlds[0].site, ids);
    // A freeze outlasts the contest, and some routes open only then.
    now = scoring !== "oi" && runs++ % 2 === 1 ? END + MINUTE : END - 1;
    for (const name of readers) expect(await differing(name, paths), name).toEqual([]);

    now = END + MINUTE;
    for (const { site } of scoring === "oi" ? [] : worlds) {
      setThawedAt(site.db, contest.id, now);
      contestChanged(site, contest.id);
    }
    expect(await differing("visitor", TELLING)).toEqual(TELLING);
  });
  await fc.assert(holds, { numRuns: 2, endOnFailure: true });
});
