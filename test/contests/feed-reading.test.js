import { expect, it } from "vitest";
import { readFeed } from "../../src/feeds/read.js";
import { MIB } from "../../src/rules/limits.js";
import {
  contestEvent,
  event,
  feedText,
  judgement,
  OPENING,
  readBytes,
  readEvents,
  SMALL,
  tried,
} from "../support/feeds.js";

const START = Date.UTC(2024, 2, 2, 14);
const clean = await readEvents(SMALL);
const after = (...events) => readEvents([...OPENING, ...events.flat()]);
const verdictsAfter = async (...events) => (await after(...events)).runs.map(({ verdict }) => verdict);

it("reads the settings, problems, teams and runs", () => {
  expect(clean).toMatchObject({
    settings: {
      title: "School Cup",
      scoring: "icpc",
      startsAt: START,
      endsAt: START + 7_200_000,
      freezesAt: START + 5_400_000,
      penaltyMinutes: 20,
    },
    problems: [
      { label: "A", title: "Apples" },
      { label: "B", title: "Pears" },
    ],
    teams: [
      { key: "t1", name: "第一隊", organization: "North School" },
      { key: "t2", name: "Team 2", organization: null },
    ],
    notes: [{ key: "feed.note.unjudged", values: { count: 1 } }],
  });
  expect(
    clean.runs.map(({ team, problem, elapsedMs, verdict }) => [team, problem, elapsedMs, verdict]),
  ).toEqual([
    [0, 0, 630_000, "WA"],
    [0, 0, 720_000, "CE"],
    [0, 0, 1_559_999, "AC"],
    [1, 0, 6_000_000, "AC"],
    [1, 1, 7_199_000, null],
  ]);
});

const text = feedText(SMALL);
const oldForm = (op, { type, data }) => ({
  type: type === "contest" ? "contests" : type,
  id: "t1",
  op,
  data,
});
const dataOf = (type) => SMALL.filter((one) => one.type === type).map(({ data }) => data);
const extraTeam = event("teams", { id: "t3" });
const restated = (fields) => feedText([...SMALL, contestEvent(fields)]);

it.each(
  Object.entries({
    "a BOM and CRLF": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le"),
    "keep-alive lines": `\n${text.replaceAll("\n", "\n \n\n")}`,
    "no final newline": text.trimEnd(),
    "the 2020-03 form": feedText([
      ...[...SMALL, extraTeam].map((one) => oldForm("create", one)),
      oldForm("delete", extraTeam),
    ]),
    "a deletion": feedText([...SMALL, extraTeam, { ...extraTeam, data: null }]),
    "a faulty object that is mended": feedText([contestEvent({ duration: "soon" }), ...SMALL]),
    "whole collections": feedText([
      extraTeam,
      ...SMALL,
      ...["teams", "judgements"].map((type) => event(type, dataOf(type))),
    ]),
    "events out of order": feedText([...SMALL.slice(9).reverse(), ...OPENING]),
    "replaced problems that were never deleted": feedText([
      event("problems", { id: "x", label: "A" }),
      ...SMALL,
      event("problems", { id: "y", label: "B" }),
    ]),
    "other events": feedText([...SMALL, event("runs", { id: "r" }), { type: "map-info" }]),
    "a penalty as a time": restated({ penalty_time: "0:20:00.000" }),
    "a zone with minutes": restated({ start_time: "2024-03-02T19:30:00+05:30" }),
    "a zone without a colon": restated({ start_time: "2024-03-02T22:00:00+0800" }),
    "a start in the state alone":
      restated({ start_time: null }) + feedText([event("state", { started: "2024-03-02T14:00:00Z" })]),
  }),
)("gives the same with %s", async (_name, bytes) => {
  expect(await readBytes(bytes)).toEqual(clean);
});

it("gives the same however the bytes arrive", async () => {
  const bytes = Buffer.from(text.replaceAll("\n", "\r\n"));
  expect(await readBytes(...[...bytes].map((byte) => [byte]))).toEqual(clean);
});

it("leaves out a cut-off last line, and says so", async () => {
  const feed = await readBytes(text, '{"type":"judgements","id":"j5","da');
  expect(feed.runs).toEqual(clean.runs);
  expect(feed.notes[0]).toEqual({ key: "feed.note.cutOff", values: { line: 19 } });
});

const at = (minute) => ({ start_time: `2024-03-02T15:${minute}:00Z` });

it.each([
  ["the last", "AC", [judgement("a", "1", "WA"), judgement("b", "1", "AC")]],
  [
    "the last, though the first is sent again",
    "AC",
    [judgement("a", "1", "WA"), judgement("b", "1", "AC"), judgement("a", "1", "WA")],
  ],
  ["the one begun last", "AC", [judgement("b", "1", "AC", at(20)), judgement("a", "1", "WA", at(10))]],
  ["the current", "WA", [judgement("a", "1", "WA"), judgement("b", "1", "AC", { current: false })]],
  ["the one marked current", "WA", [judgement("a", "1", "WA", { current: true }), judgement("b", "1", "AC")]],
  ["the last that finished", "WA", [judgement("a", "1", "WA"), judgement("b", "1", null)]],
  [
    "none while the current is unfinished",
    null,
    [judgement("a", "1", "WA", { current: false }), judgement("b", "1")],
  ],
  [
    "the one left after a deletion",
    "WA",
    [judgement("a", "1", "WA"), judgement("b", "1", "AC"), { type: "judgements", id: "b", data: null }],
  ],
])("of several judgements counts %s", async (_name, verdict, judgements) => {
  expect(await verdictsAfter(tried("1", "t1", "0:01:00"), judgements)).toEqual([verdict]);
});

it.each([
  ["CE", false, true, "WA"],
  ["WA", false, false, "CE"],
  ["APE", true, false, "AC"],
  ["AC", false, true, "WA"],
  ["RTE", false, true, "RE"],
  ["RE", false, true, "WA"],
  ["JE", false, false, "JE"],
  ["CE", false, undefined, "CE"],
])("takes type %s with solved %s and penalty %s as %s", async (id, solved, penalty, verdict) => {
  const type = event("judgement-types", { id, solved, penalty });
  expect(await verdictsAfter(type, tried("1", "t1", "0:01:00", id))).toEqual([verdict]);
});

it("leaves out hidden teams, strays and runs outside the contest, and counts them", async () => {
  const { teams, runs, notes } = await after(
    judgement("lost", "absent", "AC"),
    event("groups", { id: "jury", hidden: true }),
    event("teams", { id: "t2", hidden: true }),
    event("teams", { id: "t3", group_ids: ["all", "jury"] }),
    ["t2", "t3", "t9"].flatMap((team) => tried(team, team, "0:01:00", "AC")),
    ["-0:00:00.001", "0:00:00", "2:00:00"].flatMap((time, id) => tried(id, "t1", time, "AC")),
  );
  expect(teams.map(({ key }) => key)).toEqual(["t1"]);
  expect(runs.map(({ elapsedMs }) => elapsedMs)).toEqual([0]);
  expect(notes.map(({ key, values }) => `${key} ${values.count}`)).toEqual([
    "feed.note.hiddenTeams 2",
    "feed.note.strays 1",
    "feed.note.orphans 1",
    "feed.note.outside 2",
  ]);
});

const SCORED = contestEvent({ scoreboard_type: "score", penalty_time: undefined });

it("keeps the points of a rejection in a contest of scores, where nothing has a penalty", async () => {
  const type = event("judgement-types", { id: "WA", solved: false, penalty: false });
  const { settings, runs } = await after(SCORED, type, tried("1", "t1", "0:01:00", "WA", { score: 30 }));
  expect([settings.scoring, runs[0].verdict, runs[0].score]).toEqual(["ioi", "WA", 30]);
});

it.each([
  ["notEvent", { line: 10 }, ['{"type":"teams"', extraTeam]],
  ["notEvent", { line: 10 }, ["<contest>"]],
  ["badField", { line: 10, field: "contest_time", value: '"12"' }, tried("1", "t1", "12")],
  ["badField", { line: 10, field: "start_time" }, [contestEvent({ start_time: "2024-03-02T09:00:00" })]],
  ["missingField", { line: 10, field: "duration" }, [contestEvent({ duration: undefined })]],
  ["missingField", { line: 10, field: "id" }, [event("teams", { name: "x" })]],
  ["unknownVerdict", { line: 11, type: "ZZ" }, tried("1", "t1", "0:01:00", "ZZ")],
  [
    "sameLabel",
    { line: 10, label: "A" },
    [
      event("problems", { id: "x", label: "A" }),
      ...["x", "apples"].flatMap((problem) => tried(problem, "t1", "0:01:00", "WA", { problem })),
    ],
  ],
  ["scoreboardType", { line: 10, type: "golf" }, [contestEvent({ scoreboard_type: "golf" })]],
  ["noScore", { line: 12 }, [SCORED, ...tried("1", "t1", "0:01:00", "AC")]],
  ["highScore", { line: 12 }, [SCORED, ...tried("1", "t1", "0:01:00", "AC", { score: 250 })]],
  ["noStart", { line: 10 }, [contestEvent({ start_time: null })]],
  ["noProblems", undefined, [event("problems", [])]],
  ["noContest", undefined, [{ type: "contest", id: null, data: null }]],
])("refuses with %s %j", async (key, values, events) => {
  await expect(after(events)).rejects.toMatchObject({
    reason: { key: `feed.error.${key}`, ...(values && { values }) },
  });
});

it("refuses another encoding, and a line without an end", async () => {
  const latin = Buffer.from(feedText([event("teams", { id: "t3", name: "é" })]), "latin1");
  await expect(readBytes(text, latin)).rejects.toThrow('feed.error.notUtf8 {"line":19}');
  const chunk = Buffer.alloc(MIB, "x");
  async function* endless() {
    for (;;) yield chunk;
  }
  await expect(readFeed(endless())).rejects.toThrow("feed.error.longLine");
});
