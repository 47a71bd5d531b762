import { Readable } from "node:stream";
import { readFeed } from "../../src/feeds/read.js";

export const event = (type, data) => ({ type, id: data.id ?? null, data });

export const contestEvent = (fields) =>
  event("contest", {
    id: "cup",
    name: "School Cup",
    start_time: "2024-03-02T09:00:00.000-05",
    duration: "2:00:00",
    scoreboard_freeze_duration: "0:30:00.000",
    penalty_time: 20,
    ...fields,
  });

/** Two problems and two teams, `t1` and `t2`. It takes up nine lines. */
export const OPENING = [
  contestEvent(),
  event("judgement-types", { id: "AC", solved: true, penalty: false }),
  event("judgement-types", { id: "WA", solved: false, penalty: true }),
  event("judgement-types", { id: "CE", solved: false, penalty: false }),
  event("problems", { id: "pears", label: "B", name: "Pears", ordinal: 1 }),
  event("problems", { id: "apples", label: "A", name: "Apples", ordinal: 0 }),
  event("organizations", { id: "o1", name: "NS", formal_name: "North School" }),
  event("teams", { id: "t1", name: "one", display_name: "第一隊", organization_id: "o1" }),
  event("teams", { id: "t2", name: "Team 2" }),
];

export const judgement = (id, submission, verdict, fields) =>
  event("judgements", { id, submission_id: submission, judgement_type_id: verdict, ...fields });

/** A submission, and its judgement `j${id}` if it has a verdict. */
export function tried(id, team, time, verdict, { problem = "apples", ...fields } = {}) {
  const data = { id, team_id: team, problem_id: problem, language_id: "c", contest_time: time };
  return [event("submissions", data), ...(verdict ? [judgement(`j${id}`, id, verdict, fields)] : [])];
}

/** t1 solves A for 45; t2 solves it in the freeze for 100, and has an unjudged try on B. */
export const SMALL = [
  ...OPENING,
  ...tried("1", "t1", "0:10:30", "WA"),
  ...tried("2", "t1", "0:12:00", "CE"),
  ...tried("3", "t1", "0:25:59.999", "AC"),
  ...tried("4", "t2", "1:40:00", "AC"),
  ...tried("5", "t2", "1:59:59", undefined, { problem: "pears" }),
];

/** A string among the events is a line as it stands. */
export const feedText = (events) =>
  events.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join("");

export const readBytes = (...chunks) => readFeed(Readable.from(chunks.map((chunk) => Buffer.from(chunk))));
export const readEvents = (events) => readBytes(feedText(events));
