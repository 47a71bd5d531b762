import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { readRankHistories } from "../../src/actions/contests/rank-history.js";
import { readReveal } from "../../src/actions/contests/reveal.js";
import { readStandings } from "../../src/actions/contests/standings.js";
import { withSite } from "../../src/cli/site.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { setThawedAt, updateContest } from "../../src/store/contests/contests.js";
import { setVoided } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { judge, run } from "../support/runs.js";
import { serve } from "../support/site.js";

const START = Date.UTC(2030, 0, 1);
const at = (minutes) => START + minutes * MINUTE;

let served;
let site;
let now = START;
let students;
let teacher;

beforeAll(async () => {
  served = await serve({ now: () => now });
  site = served.site;
  students = [];
  for (let count = 0; count < 4; count++) students.push(await served.account());
  teacher = await served.account("instructor");
});

beforeEach(() => {
  now = at(110);
  // An earlier test's freeze would hide these students' results here too.
  site.db.run("DELETE FROM members");
});

/** Two hours long. Each player's `send` takes the minute on their own clock. */
function play(settings = {}, participants = [{}, {}, {}, {}]) {
  const contest = contestOn(site, { startsAt: START, endsAt: at(120), ...settings });
  const players = participants.map((participant, index) => {
    const { account } = students[index];
    const participantId = enter(site, contest, students[index], participant);
    const from = participant.virtualStart ?? START;
    const send = (minute, outcome, column) =>
      run(site, contest, { userId: account.id, participantId, column, at: from + minute * MINUTE, outcome });
    return { account, participantId, send };
  });
  const read = (actor, request) =>
    readStandings(site, actor, contest.slug, { page: 1, limit: 100, ...request });
  const rowOf = ({ participantId }, actor) =>
    read(actor).rows.find((row) => row.participantId === participantId);
  return { contest, players, read, rowOf, path: `/contests/${contest.slug}/standings` };
}

const ranksOf = ({ rows }) => rows.map(({ key, rank }) => `${rank} ${key}`);

describe("ICPC", () => {
  it("rounds down, charges for rejections alone, and ignores what follows a solve", () => {
    const { players, rowOf } = play();
    const outcomes = { 10.5: "WA", 12: "CE", 13: "JE", 25.99: "AC", 30: "WA", 31: undefined };
    for (const [minute, outcome] of Object.entries(outcomes)) players[0].send(Number(minute), outcome);
    players[0].send(5, "TLE", 1);
    expect(rowOf(players[0])).toMatchObject({
      solved: 1,
      penalty: 45,
      cells: [
        { tries: 2, pending: 0, solvedMinute: 25, firstSolve: true },
        { tries: 1, solvedMinute: null },
      ],
    });
  });

  it("shares ranks, and breaks a tie by the last solve", () => {
    const { players, read } = play();
    for (const [index, minutes] of [[10, 30], [30.5, 10], [20, 20], [5]].entries())
      for (const [column, minute] of minutes.entries()) players[index].send(minute, "AC", column);
    expect(ranksOf(read())).toEqual(["1 student3", "2 student1", "2 student2", "4 student4"]);
  });

  it("awards no first solve while an earlier run is pending, and follows a rejudge and a void", () => {
    const { players, read } = play();
    const first = () => read().rows.flatMap(({ key, cells }) => (cells[0].firstSolve ? key : []));
    const early = players[0].send(10);
    const late = players[1].send(11, "AC");
    expect(first()).toEqual([]);
    judge(site, early, "AC");
    expect(first()).toEqual(["student1"]);
    judge(site, early, "WA");
    expect(first()).toEqual(["student2"]);
    setVoided(site.db, late, true);
    expect(read().problems[0]).toMatchObject({ tries: 1, solves: 0 });
  });

  it("counts a run made a second before the end and judged after it, but none at the end", () => {
    const { players, rowOf } = play();
    const id = players[0].send(120 - 1 / 60);
    players[0].send(120, "AC", 1);
    now = at(200);
    judge(site, id, "AC");
    expect(rowOf(players[0])).toMatchObject({ solved: 1, penalty: 119 });
  });

  it("recomputes everyone when the start moves", () => {
    const { contest, players, read } = play({}, [{}, {}]);
    players[0].send(5, "AC");
    players[1].send(30, "AC");
    expect(read().rows.map(({ penalty }) => penalty)).toEqual([5, 30]);
    updateContest(site.db, contest.id, { ...contest, startsAt: at(10) });
    expect(read().rows).toMatchObject([{ key: "student2", penalty: 20 }, { solved: 0 }]);
  });

  it("lists a guest without a rank or a first solve", () => {
    const { players, read } = play({}, [{ unranked: true }, {}]);
    players[0].send(1, "AC");
    players[1].send(2, "AC");
    expect(ranksOf(read())).toEqual(["null student1", "1 student2"]);
    expect(read().rows.map(({ cells }) => cells[0].firstSolve)).toEqual([false, true]);
  });
});

describe("IOI", () => {
  const third = 100 / 3;
  it.each([
    [
      "each group's best",
      [
        [30, 0],
        [0, 70],
      ],
      100,
    ],
    ["partial credit", [[30, 17.5], [10, 35], "CE"], 65],
    [
      "thirds",
      [
        [third, 0, 0],
        [0, third, third],
      ],
      100,
    ],
    [
      "nearly all",
      [
        [30, 0],
        [0, 69.999],
      ],
      99.99,
    ],
  ])("adds up %s", (_name, outcomes, score) => {
    const { players, rowOf } = play({ scoring: "ioi" });
    for (const [minute, outcome] of outcomes.entries()) players[0].send(minute, outcome);
    expect(rowOf(players[0])).toMatchObject({ score, solved: Number(score === 100), penalty: 0 });
  });
});

describe("OI", () => {
  it.each([
    [["AC", [40]], 40],
    [["AC", "CE"], 0],
    [["AC", "JE"], 100],
  ])("scores %j as %d", (outcomes, score) => {
    const { players, rowOf } = play({ scoring: "oi" });
    for (const [minute, outcome] of outcomes.entries()) players[0].send(minute, outcome);
    expect(rowOf(players[0], OPERATOR).score).toBe(score);
  });

  it("shows no result, even to its owner, until all extra time has run out", () => {
    const { players, read } = play({ scoring: "oi" }, [{}, {}]);
    site.db.run("UPDATE participants SET extra_ms = ? WHERE id = ?", 10 * MINUTE, players[0].participantId);
    players[1].send(5, "AC");
    now = at(125);
    const own = read(players[1].account);
    expect(ranksOf(own)).toEqual(["1 student1", "1 student2"]);
    expect(own).toMatchObject({ sealed: true, me: { row: { score: 0, cells: [{ pending: 1 }, {}] } } });
    now = at(130);
    expect(ranksOf(read())).toEqual(["1 student2", "2 student1"]);
  });
});

describe("a freeze", () => {
  function frozen() {
    const game = play({ freezesAt: at(60) }, [{}, {}]);
    game.players[0].send(59.99, "AC", 1);
    game.players[1].send(60, "CE");
    game.players[1].send(61, "AC");
    game.players[1].send(62, "AC", 1);
    return game;
  }

  it("shows every later run as pending, and its result to its owner and staff alone", async () => {
    const { path } = frozen();
    const { body } = await students[1].api("GET", path);
    expect(body).toMatchObject({
      frozen: true,
      problems: [{ tries: 0, solves: 0, pending: 2 }, { solves: 1 }],
    });
    expect(body.rows[1]).toMatchObject({
      user: "student2",
      solved: 0,
      cells: [{ pending: 2, firstSolve: false }, {}],
    });
    expect(body.me.row).toMatchObject({
      rank: 2,
      solved: 2,
      penalty: 123,
      cells: [{ firstSolve: false }, {}],
    });
    expect((await served.visitor().api("GET", path)).body).toEqual({ ...body, me: null });
    expect((await teacher.api("GET", `${path}?view=public`)).body).toEqual({ ...body, me: null });
    expect((await teacher.api("GET", path)).body.rows[0]).toMatchObject({
      rank: 1,
      user: "student2",
      solved: 2,
    });
  });

  it("ends in every view and export when it is lifted", async () => {
    const { contest, path } = frozen();
    const leaders = async () => [
      (await served.visitor().api("GET", path)).body.rows[0].user,
      (await served.visitor().api("GET", `${path}.csv`)).body.match(/student\d/)[0],
      (await served.visitor().get(`${path}.csv`)).text.match(/student\d/)[0],
      readRankHistories(site, undefined, contest.slug)[0].key,
    ];
    now = at(500);
    expect(await leaders()).toEqual(Array(4).fill("student1"));
    expect(() => readReveal(site, students[0].account, contest.slug)).toThrow();
    setThawedAt(site.db, contest.id, now);
    expect(await leaders()).toEqual(Array(4).fill("student2"));
    expect(readReveal(site, undefined, contest.slug).steps).toMatchObject([
      { column: 0, from: 1, to: 1 },
      { column: 1, from: 1, to: 0 },
    ]);
  });
});

it("replays a contest for a virtual participant, who changes nothing for others", () => {
  const { contest, players, read } = play({ freezesAt: at(60) }, [{}, {}, { virtualStart: at(1000) }]);
  const [early, late, visitor] = players;
  setThawedAt(site.db, contest.id, at(130));
  early.send(20, "AC");
  late.send(70, "AC");
  late.send(71, "AC", 1);
  now = at(1010);
  const official = read().revision;
  visitor.send(9, "AC");
  expect(ranksOf(read(visitor.account))).toEqual(["1 student3", "2 student1", "2 student2"]);
  now = at(1080);
  expect(ranksOf(read(visitor.account))).toEqual(["1 student3", "2 student1", "3 student2"]);
  expect(read(visitor.account)).toMatchObject({ frozen: true, replaying: true });
  now = at(1120);
  expect(ranksOf(read(visitor.account))).toEqual(["1 student2", "2 student3", "3 student1"]);
  expect(read().revision).toBe(official);
  expect(ranksOf(read(OPERATOR))).toEqual(["1 student2", "null student3", "2 student1"]);
});

it("names no problem before the start, except to staff", () => {
  const { players, read } = play();
  now = at(-1);
  expect(read(players[0].account)).toMatchObject({ problems: [], me: { row: { cells: [] } } });
  expect(read(OPERATOR).problems).toHaveLength(2);
});

it("pages and searches without changing ranks", async () => {
  const { players, path } = play({}, [{}, {}, { teamName: "Équipe 3", organization: "北一女中" }]);
  players[1].send(1, "AC");
  const get = async (query) => (await students[0].api("GET", `${path}?${query}`)).body;
  expect(await get("limit=2")).toMatchObject({
    rows: [{ rank: 1 }, { rank: 2 }],
    total: 3,
    nextPage: 2,
    me: { page: 2 },
  });
  for (const search of [" EQUIPE", "一女"])
    expect(await get(new URLSearchParams({ search }))).toMatchObject({
      rows: [{ rank: 2, user: "Équipe 3" }],
      total: 1,
    });
});

it("notices what another connection writes, and forgets what is rolled back", async () => {
  const { players, rowOf } = play();
  const id = players[0].send(1);
  const solveAndFail = () => {
    judge(site, id, "AC");
    throw new Error(`solved ${rowOf(players[0]).solved}`);
  };
  expect(rowOf(players[0]).cells[0].pending).toBe(1);
  expect(() => site.db.transaction(solveAndFail)).toThrow("solved 1");
  await withSite(served.dataFolder, (other) => judge(other, id, "WA"));
  expect(rowOf(players[0]).cells[0]).toMatchObject({ tries: 1, pending: 0, solvedMinute: null });
});

it("exports CSV that a spreadsheet reads as text, the same from the command line", async () => {
  const { contest, players, path } = play({}, [{ teamName: "=1+1", organization: '建中, "A"' }]);
  players[0].send(7, "AC");
  const csv = (await (await teacher.signIn()).get(`${path}.csv`)).text;
  expect(csv.split("\n")).toEqual([
    "\ufeffrank,user,name,organization,status,solved,penalty,score,A minute,A tries,A pending,B minute,B tries,B pending",
    `1,'=1+1,'=1+1,"建中, ""A""",official,1,7,100,7,1,0,,0,0`,
    "",
  ]);
  const command = async (...flags) =>
    (await assay(["contest", "standings", contest.slug, "--data", served.dataFolder, ...flags])).stdout;
  const [printed, json, table] = await Promise.all([command("--csv"), command("--json"), command()]);
  expect(printed).toBe(csv.slice(1));
  expect(JSON.parse(json).rows).toEqual((await teacher.api("GET", path)).body.rows);
  expect(table).toBe("Rank  Name  Solved  Penalty\n   1  =1+1       1        7\n");
});
