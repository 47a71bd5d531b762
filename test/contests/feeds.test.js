import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { exportFeed } from "../../src/actions/contests/feed-export.js";
import { importFeed } from "../../src/actions/contests/feed-import.js";
import { readStandings } from "../../src/actions/contests/standings.js";
import { readFeed } from "../../src/feeds/read.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { VERDICTS } from "../../src/rules/judging/verdict.js";
import { contestBySlug, problemsOfContest } from "../../src/store/contests/contests.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { event, feedText, SMALL, tried } from "../support/feeds.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";

const PAST = { startsAt: Date.UTC(2024, 0, 1), endsAt: Date.UTC(2024, 0, 1, 0, 10) };
let served;
let site;
let teacher;
let student;

beforeAll(async () => {
  served = await serve();
  site = served.site;
  teacher = await (await served.account("instructor")).signIn();
  student = await served.account();
});

const load = (slug, feed, problems) =>
  importFeed(site, OPERATOR, { slug, problems, feed: Readable.from([Buffer.from(feed)]) });
const upload = (fields, events) =>
  teacher.api("POST", "/imports/contest", formData(fields, { "feed.ndjson": feedText(events) }));
const staffRows = (slug) => readStandings(site, OPERATOR, slug, { page: 1, limit: 100 }).rows;
const eventsOf = (feed) =>
  feed
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

async function publicRows(slug) {
  const { body } = await served.visitor().api("GET", `/contests/${slug}/standings`);
  return body.rows.map(({ rank, user, solved, penalty }) => [rank, user, solved, penalty]);
}

function submit(
  participantId,
  createdAt,
  { problem = "sum", verdict, groups = [0, 0], voided, language = "c" },
) {
  const { id: problemId, versionId } = problemBySlug(site.db, problem);
  const work = language ? { kind: "program", language, source: "" } : { kind: "answers", answers: [] };
  const id = insertSubmission(site.db, {
    userId: student.account.id,
    problemId,
    attemptId: null,
    participantId,
    work,
    createdAt,
  });
  const scores = { AC: [33.25, 66.75], CE: [], JE: [] }[verdict] ?? groups;
  const result = {
    ...JUDGE_ERROR,
    verdict,
    score: scores.reduce((sum, score) => sum + score, 0),
    groups: scores.map((score, index) => ({ name: `group${index}`, score })),
  };
  if (verdict) insertResult(site.db, id, { result, versionId, createdAt });
  if (voided) site.db.run("UPDATE submissions SET voided = 1 WHERE id = ?", id);
}

it("imports a finished contest unfrozen, with its unjudged run pending, and makes no account", async () => {
  const { status, body } = await upload({ slug: "Cup", problems: "a=sum" }, SMALL);
  expect([status, body]).toMatchObject([201, { slug: "cup", teams: 2, problems: 2, submissions: 5 }]);
  expect(await publicRows("cup")).toEqual([
    [1, "t1", 1, 45],
    [2, "t2", 1, 100],
  ]);
  expect(staffRows("cup")[1].cells[1].pending).toBe(1);
  expect((await teacher.api("GET", "/users")).body.users).toHaveLength(2);
});

it("refreshes a recorded contest, keeping attached problems and virtual runs", async () => {
  await load("again", feedText(SMALL), ["A=sum"]);
  const contest = contestBySlug(site.db, "again");
  submit(enter(site, contest, student, { virtualStart: 0 }), 7 * MINUTE, { verdict: "AC" });
  expect(await publicRows("again")).toHaveLength(2);
  const later = [...SMALL, ...tried("5", "t2", "1:59:59", "AC", { problem: "pears" })];
  expect((await load("again", feedText(later))).refreshed).toBe(true);
  expect(await publicRows("again")).toEqual([
    [1, "t2", 2, 219],
    [2, "t1", 1, 45],
  ]);
  expect(problemsOfContest(site.db, contest.id).map(({ slug }) => slug)).toEqual(["sum", null]);
  expect(staffRows("again").find(({ virtual }) => virtual)).toMatchObject({ solved: 1, penalty: 7 });
});

it("changes nothing when it refuses", async () => {
  const held = contestOn(site);
  expect((await upload({ slug: held.slug }, SMALL)).status).toBe(409);
  expect(contestBySlug(site.db, held.slug)).toEqual(held);
  for (const problems of ["A=absent", "Z=sum", "A=sum,B=sum", "sum"])
    expect((await upload({ slug: "refused", problems }, SMALL)).status).toBe(422);
  expect(contestBySlug(site.db, "refused")).toBeUndefined();

  await load("kept", feedText(SMALL));
  const rows = staffRows("kept");
  await expect(load("kept", feedText([...SMALL, event("teams", [])]), ["A=absent"])).rejects.toThrow();
  expect(staffRows("kept")).toEqual(rows);
});

it("imports from the form, which keeps the name when the feed is faulty", async () => {
  const send = (feed) => teacher.post("/import/contest", { slug: "by-form" }, { "feed.ndjson": feed });
  const refused = await send(feedText([...SMALL, "oops"]));
  expect(refused.text).toContain("Line 19 is not a CLICS event");
  expect(refused.text).toContain('value="by-form"');
  expect((await send(feedText(SMALL))).location).toBe("/contests/by-form/standings");
  expect((await teacher.get("/contests/by-form/export")).text).toContain("1 submission has no verdict");
});

it("imports and exports on the command line", async () => {
  const cwd = folderWith({ "in.ndjson": feedText(SMALL) });
  const run = (...args) => assay(["contest", ...args, "--data", served.dataFolder], { cwd });
  expect(await run("import", "in.ndjson", "--slug", "typed", "--problem", "B=plain")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Teams: 2, problems: 2, submissions: 5"),
  });
  expect((await run("export", "typed", "out.ndjson")).stderr).toContain("not marked final");
  await load("retyped", readFileSync(join(cwd, "out.ndjson")));
  expect(await publicRows("retyped")).toEqual([
    [1, "t1", 1, 45],
    [2, "t2", 1, 100],
  ]);
});

it("exports what the Resolver needs, each object after those that it names", async () => {
  const contest = contestOn(site, { ...PAST, freezesAt: PAST.startsAt });
  const team = enter(site, contest, [], { teamName: "紅隊", organization: "North School" });
  submit(team, PAST.startsAt, { verdict: "RE", language: "c++" });
  submit(team, PAST.startsAt + 1, { verdict: "JE", language: null });
  submit(team, PAST.startsAt + 2, { voided: true });
  enter(site, contest, [], { teamName: "team-1", unranked: true });
  submit(enter(site, contest, student, { virtualStart: 0 }), 1, {});

  const events = eventsOf((await teacher.get(`/contests/${contest.slug}/event-feed`)).text);
  expect(events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["teams", "submissions", "judgements"]),
  );
  const seen = new Set();
  for (const { type, id, data } of events.slice(0, -1)) {
    expect(id).toMatch(/^\w[\w.-]{0,35}$/);
    for (const [field, value] of Object.entries(data).filter(([name]) => /_ids?$/.test(name)))
      expect(seen).toContain(`${field.replace(/_ids?$/, "s").replace("_", "-")} ${value}`);
    seen.add(`${type} ${id}`);
  }
  const all = (type) => events.filter((one) => one.type === type).map(({ data }) => data);
  expect(all("teams")).toMatchObject([
    { id: "team-2", name: "紅隊" },
    { id: "team-1", hidden: true },
  ]);
  expect(all("submissions")).toHaveLength(2);
  expect(all("judgements").map((one) => one.judgement_type_id)).toEqual(["RTE", "JE"]);
  expect(all("judgement-types")).toContainEqual(expect.objectContaining({ id: "JE", penalty: false }));
  expect(all("state")).toMatchObject([{ ended: "2024-01-01T00:10:00.000Z", finalized: expect.any(String) }]);
});

it("keeps the freeze of a contest that has just ended and is yet to be revealed", async () => {
  const endsAt = site.now() - MINUTE;
  const contest = contestOn(site, { endsAt, freezesAt: endsAt - MINUTE });
  submit(enter(site, contest, [], { teamName: "red" }), endsAt - 1, { verdict: "AC" });
  const carryOver = async () => {
    const { notes } = await load("fresh", (await teacher.get(`/contests/${contest.slug}/event-feed`)).text);
    const [[, , solved]] = await publicRows("fresh");
    return [solved, notes.map(({ key }) => key)];
  };
  expect(await carryOver()).toEqual([0, ["feed.note.frozen"]]);
  await teacher.api("POST", `/contests/${contest.slug}/unfreeze`);
  expect(await carryOver()).toEqual([1, []]);
});

it("ends the updates only after a thaw, though the Resolver may have the feed before", async () => {
  const stateOf = async ({ slug }) =>
    eventsOf((await teacher.get(`/contests/${slug}/event-feed`)).text).at(-1).data;
  const frozen = contestOn(site, { ...PAST, freezesAt: PAST.startsAt + MINUTE });
  expect(await stateOf(frozen)).toMatchObject({ finalized: expect.any(String), end_of_updates: null });
  await teacher.api("POST", `/contests/${frozen.slug}/unfreeze`);
  for (const contest of [frozen, contestOn(site, PAST)]) {
    const { end_of_updates: end, ...earlier } = await stateOf(contest);
    for (const time of Object.values(earlier).filter(Boolean))
      expect(Date.parse(end)).toBeGreaterThan(Date.parse(time));
  }
});

it.each([
  ["is not over", {}, "AC"],
  ["has no verdict", PAST, undefined],
])("does not call it final, and warns, when something %s", async (warning, times, verdict) => {
  const contest = contestOn(site, times);
  submit(enter(site, contest, student), contest.startsAt, { verdict });
  const { text: feed } = await teacher.get(`/contests/${contest.slug}/event-feed`);
  expect(eventsOf(feed).at(-1).data.finalized).toBeNull();
  const { body } = await teacher.api("GET", `/contests/${contest.slug}/export`);
  expect(body.warnings).toEqual([expect.stringContaining(warning)]);
});

/** Each team's total as ICPC Tools takes it: of each problem, the best score on a judgement type that is `solved`. */
function totalsByBest(feed) {
  const all = (type) => eventsOf(feed).flatMap((one) => (one.type === type ? one.data : []));
  const solving = all("judgement-types").flatMap(({ id, solved }) => (solved ? id : []));
  const counted = all("judgements").filter((one) => solving.includes(one.judgement_type_id));
  const scores = new Map(counted.map((one) => [one.submission_id, one.score]));
  const [submissions, problems] = [all("submissions"), all("problems")];
  return all("teams").map((team) =>
    problems.reduce((total, problem) => {
      const own = submissions.filter((one) => one.team_id === team.id && one.problem_id === problem.id);
      return total + Math.max(0, ...own.map(({ id }) => scores.get(id) ?? 0));
    }, 0),
  );
}

it.each([
  ["ioi", 100, [33.25, 100, 33.25]],
  ["oi", 33.25, [33.25, 33.25, 33.25]],
])(
  "gives other tools the %s total, and reads each submission's own result back",
  async (scoring, total, scores) => {
    const contest = contestOn(site, { ...PAST, scoring });
    const team = enter(site, contest, [], { teamName: "red" });
    for (const groups of [
      [33.25, 0],
      [0, 66.75],
      [33.25, 0],
    ])
      submit(team, PAST.startsAt, { verdict: "TLE", groups });
    const { text: feed } = await teacher.get(`/contests/${contest.slug}/event-feed`);
    expect(totalsByBest(feed)).toEqual([total]);
    expect(eventsOf(feed).flatMap(({ data }) => data.score ?? [])).toEqual(scores);
    const { runs } = await readFeed(Readable.from([Buffer.from(feed)]));
    expect(runs.map(({ verdict, score }) => `${verdict} ${score}`)).toEqual([
      "TLE 33.25",
      "TLE 66.75",
      "TLE 33.25",
    ]);
  },
);

const anyRun = fc.record({
  // Few moments, so that ties are common; some fall outside the contest or in extra time.
  ms: fc.constantFrom(-1, 0, 59_999, MINUTE, 6 * MINUTE, 10 * MINUTE - 1, 10 * MINUTE, 12 * MINUTE),
  problem: fc.constantFrom("sum", "plain"),
  verdict: fc.constantFrom(undefined, "AC", "WA", ...VERDICTS),
  groups: fc.constantFrom([0, 0], [33.25, 0], [0, 66.75]),
  voided: fc.constantFrom(false, false, false, true),
});
const anyTeam = fc.record({
  teamName: fc.constantFrom("red", "team-1", "紅 隊", 'a "b"\u2028c', "dot.", "x".repeat(40)),
  organization: fc.constantFrom(null, "North School", "north"),
  unranked: fc.constantFrom(false, false, true),
  extraMs: fc.constantFrom(0, 0, 1500, 5 * MINUTE),
  runs: fc.array(anyRun, { maxLength: 6, size: "max" }),
});

it.each(["icpc", "ioi", "oi"])(
  "imports its own export of an %s contest to the same standings",
  async (scoring) => {
    const settings = fc.record({
      penaltyMinutes: fc.nat(30),
      freezesAt: fc.constantFrom(null, PAST.startsAt, PAST.startsAt + 5 * MINUTE),
    });
    const comparable = (slug) => staffRows(slug).map(({ participantId: _id, key: _key, ...row }) => row);
    const property = fc.asyncProperty(
      settings,
      fc.array(anyTeam, { maxLength: 6 }),
      async (chosen, teams) => {
        const contest = site.db.transaction(() => {
          const made = contestOn(site, { ...PAST, ...chosen, scoring });
          for (const { runs, extraMs, ...team } of teams) {
            const id = enter(site, made, [], team);
            site.db.run("UPDATE participants SET extra_ms = ? WHERE id = ?", extraMs, id);
            for (const run of runs) submit(id, PAST.startsAt + run.ms, run);
          }
          return made;
        });
        const feed = await text((await exportFeed(site, OPERATOR, contest.slug, "en")).stream);
        const inOrderEntered = staffRows(contest.slug).toSorted((a, b) => a.participantId - b.participantId);
        if (scoring !== "icpc") expect(totalsByBest(feed)).toEqual(inOrderEntered.map(({ score }) => score));
        await load(scoring, feed);
        expect(comparable(scoring)).toEqual(comparable(contest.slug));
        expect(contestBySlug(site.db, scoring)).toMatchObject({
          ...PAST,
          scoring,
          freezesAt: chosen.freezesAt,
        });
      },
    );
    await fc.assert(property, { numRuns: 25 });
  },
);

it("answers a mangled feed with a refusal, or with a contest that can be ranked and exported", async () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, "", "t1", "__proto__", "contest", "-1:00:00", "999999:00:00", 1e300, [[]]),
  );
  const change = fc.tuple(fc.nat(SMALL.length - 1), fc.nat(9), junk);
  const outcomes = new Set();
  const property = fc.asyncProperty(
    fc.array(change, { maxLength: 3 }),
    fc.nat(6000),
    async (changes, length) => {
      const events = structuredClone(SMALL);
      for (const [line, place, value] of changes) {
        const name = Object.keys(SMALL[line].data)[place];
        if (name) Object.assign(Object(events[line].data), { [name]: value });
        else events[line][["type", "id", "op", "data"][place % 4]] = value;
      }
      const report = await load("mangled", Buffer.from(feedText(events)).subarray(0, 6000 - length)).catch(
        (error) => {
          if (error.name !== "Refusal") throw error;
        },
      );
      outcomes.add(report !== undefined);
      if (!report) return;
      expect(staffRows("mangled")).toHaveLength(report.teams);
      if (length % 4 === 0) await text((await exportFeed(site, OPERATOR, "mangled", "en")).stream);
    },
  );
  await fc.assert(property, { numRuns: 120 });
  expect(outcomes.size).toBe(2);
});
