import fc from "fast-check";
import { expect, it } from "vitest";
import { Calendar } from "../../src/rules/courses/calendar.js";
import { deadlinesOf } from "../../src/rules/courses/deadlines.js";
import { gradeOf, triesOf } from "../../src/rules/courses/grades.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const DUE = 10 * DAY;
const CLOSE = 15 * DAY;
const RUNS = { seed: 7, numRuns: 1500 };

function gradingOf({ extendedTo, ...settings } = {}) {
  const all = { opensAt: DAY, dueAt: DUE, graceMinutes: 60, cutOffAt: CLOSE, ...settings };
  return {
    penaltyPerDay: 10,
    tries: null,
    ways: "program",
    weight: 10,
    calendar: new Calendar("UTC"),
    ...all,
    deadlines: deadlinesOf(all, extendedTo),
  };
}

function result(outcome, versionAt = 0) {
  if (typeof outcome === "string") return { verdict: outcome, score: 0, versionAt };
  return { verdict: outcome === 100 ? "AC" : "WA", score: outcome, versionAt };
}

/** Each is [time, outcome, other fields]. */
function sent(...list) {
  return list.map(([createdAt, outcome, rest], index) => ({
    ...{ id: index + 1, createdAt, kind: "program", voided: false, queuedVersionAt: null },
    results: outcome === undefined ? [] : [result(outcome)],
    ...rest,
  }));
}

it.each([
  [DAY - 1, 0, 0],
  [DAY, 0, 10],
  [DUE + HOUR, 0, 10],
  [DUE + HOUR + 1, 1, 9],
  [DUE + DAY, 1, 9],
  [DUE + DAY + 1, 2, 8],
  [CLOSE, 5, 5],
  [CLOSE + 1, 0, 0],
])("a full score at %i is %i days late and earns %d", (at, daysLate, points) => {
  expect(gradeOf(gradingOf(), sent([at, 100]))).toMatchObject({ daysLate, points });
});

it.each([
  ["America/New_York", "2026-10-01T23:59-04:00", "2026-12-01T23:59-05:00", 61],
  ["America/New_York", "2026-10-31T23:59-04:00", "2026-11-01T23:59-05:00", 1],
  ["America/New_York", "2027-03-13T23:59-05:00", "2027-03-14T23:59-04:00", 1],
  ["America/New_York", "2027-03-13T02:30-05:00", "2027-03-14T03:30-04:00", 1],
  ["America/New_York", "2027-03-13T02:30-05:00", "2027-03-15T02:30-04:00", 2],
  ["Europe/London", "2027-03-20T12:00Z", "2027-11-01T12:00Z", 226],
  ["Australia/Lord_Howe", "2027-04-03T09:00+11:00", "2027-04-04T09:00+10:30", 1],
])("in %s, work due at %s is at %s just %i days late", (zone, due, dayEnd, days) => {
  const grading = gradingOf({ dueAt: Date.parse(due), cutOffAt: Infinity, calendar: new Calendar(zone) });
  const late = (after) => gradeOf(grading, sent([Date.parse(dayEnd) + after, 100])).daysLate;
  expect([-1, 0, 1].map(late)).toEqual([days, days, days + 1]);
});

it("never takes more than the score", () => {
  expect(gradeOf(gradingOf({ penaltyPerDay: 60 }), sent([CLOSE, 100]))).toMatchObject({
    penalty: 100,
    points: 0,
  });
});

it("counts the best after lateness, and of equals the earliest", () => {
  const grade = gradeOf(gradingOf(), sent([DUE, 80], [DUE + 2 * DAY, 100], [DUE + 3 * DAY, 100]));
  expect(grade).toMatchObject({ submissionId: 1, score: 80, points: 8, tries: 3 });
});

it("rounds half a hundredth up", () => {
  expect(gradeOf(gradingOf({ weight: 1 }), sent([DUE, 14.5])).points).toBe(0.15);
});

it("charges no try for a compile error, a judge error, or work that cannot count", () => {
  const work = sent(
    [0, 100],
    [DUE, "CE"],
    [DUE, "JE"],
    [DUE, 100, { voided: true }],
    [DUE, 100, { kind: "answers" }],
    [DUE, 40],
    [DUE, 100],
  );
  const grading = gradingOf({ tries: 1 });
  expect(triesOf(grading, work).map(({ excluded }) => excluded)).toEqual([
    "early",
    null,
    null,
    "voided",
    "way",
    null,
    "overLimit",
  ]);
  expect(gradeOf(grading, work)).toMatchObject({ submissionId: 6, tries: 1, judgeError: true });
});

it("keeps the try that a judge error gave back, once that is repaired", () => {
  const work = sent([DUE, "JE", { results: [result("JE"), result(30)] }], [DUE, 100]);
  expect(gradeOf(gradingOf({ tries: 1 }), work)).toMatchObject({ points: 10, tries: 1, judgeError: false });
});

it("is pending only for a result that would count", () => {
  const pending = (...work) => gradeOf(gradingOf(), sent(work)).pending;
  expect(pending(DUE)).toBe(true);
  expect(pending(CLOSE + 1)).toBe(false);
  expect(pending(DUE, 100, { queuedVersionAt: CLOSE })).toBe(true);
  expect(pending(DUE, 100, { queuedVersionAt: CLOSE + 1 })).toBe(false);
  expect(pending(DUE, "JE", { queuedVersionAt: CLOSE + 1 })).toBe(true);
});

it("follows the tests until the student's own close, or a regrade", () => {
  const work = sent([DUE, 100, { results: [result(100), result(70, CLOSE), result(40, CLOSE + 1)] }]);
  expect(gradeOf(gradingOf(), work).points).toBe(7);
  expect(gradeOf(gradingOf({ extendedTo: CLOSE + DAY }), work).points).toBe(4);
  expect(gradeOf(gradingOf({ regradedAt: CLOSE + 1 }), work).points).toBe(4);
});

const moment = fc
  .tuple(fc.integer({ min: 0, max: 18 }), fc.constantFrom(-1, 0, 1, HOUR, HOUR + 1))
  .map(([day, ms]) => day * DAY + ms);
const outcome = fc.oneof(fc.integer({ min: 0, max: 100 }), fc.constantFrom(100, "CE", "JE"));
const ascending = (list) => list.toSorted((one, other) => one[0] - other[0]);
// A judge error never replaces an earlier result.
const history = fc.array(fc.tuple(moment, outcome), { maxLength: 3 }).map((list) =>
  ascending(list)
    .map(([versionAt, one]) => result(one, versionAt))
    .filter(({ verdict }, index) => index === 0 || verdict !== "JE"),
);
const rare = (usual, other) => fc.constantFrom(usual, usual, usual, other);
const extras = fc.record({ results: history, voided: rare(false, true), kind: rare("program", "answers") });
const submissions = fc
  .array(fc.tuple(moment, fc.constant(undefined), extras), { maxLength: 7 })
  .map((list) => sent(...ascending(list)));
const settings = fc.record({
  graceMinutes: fc.constantFrom(0, 60, 2000),
  cutOffAt: fc.constantFrom(null, CLOSE),
  penaltyPerDay: fc.constantFrom(0, 10, 35, 100),
  tries: fc.constantFrom(null, 1, 3),
  ways: fc.constantFrom("program", "both"),
  weight: fc.integer({ min: 1, max: 30 }),
  extendedTo: fc.option(moment, { nil: undefined }),
  regradedAt: fc.option(moment),
});

/** The rule as the manual words it, in whole numbers. */
function oracle(
  { graceMinutes, cutOffAt, penaltyPerDay, tries, ways, weight, extendedTo, regradedAt },
  work,
) {
  const due = Math.max(extendedTo ?? 0, DUE);
  const free = due + graceMinutes * 60_000;
  const close = Math.max(cutOffAt ?? 0, free);
  const candidates = [];
  let used = 0;
  for (const { id, createdAt, kind, voided, results } of work) {
    if (createdAt < DAY || createdAt > close || voided || ![kind, "both"].includes(ways) || used === tries)
      continue;
    const sound = results.filter(({ verdict }) => verdict !== "JE");
    const until = Math.max(close, regradedAt ?? 0, sound[0]?.versionAt ?? 0);
    const last = sound.findLast(({ versionAt }) => versionAt <= until);
    if (results[0]?.verdict !== "JE" && last?.verdict !== "CE") used++;
    let kept = 100;
    if (createdAt > free)
      for (let day = due; day < createdAt; day += DAY) kept = Math.max(0, kept - penaltyPerDay);
    if (last) candidates.push({ id, worth: last.score * kept, compiled: last.verdict !== "CE" });
  }
  const [best] = candidates.sort((one, other) => other.worth - one.worth || other.compiled - one.compiled);
  return {
    submissionId: best?.id ?? null,
    points: Math.floor(((best?.worth ?? 0) * weight + 50) / 100) / 100,
    tries: used,
  };
}

it("agrees with a naive reading of the rule", () => {
  let earning = 0;
  fc.assert(
    fc.property(settings, submissions, (chosen, work) => {
      const expected = oracle(chosen, work);
      if (expected.points > 0) earning++;
      expect(gradeOf(gradingOf(chosen), work)).toMatchObject(expected);
    }),
    RUNS,
  );
  expect(earning).toBeGreaterThan(RUNS.numRuns / 4);
});

it("never lowers a grade for one more submission", () => {
  fc.assert(
    fc.property(settings, submissions, (chosen, work) => {
      const grading = gradingOf(chosen);
      expect(gradeOf(grading, work).points).toBeGreaterThanOrEqual(
        gradeOf(grading, work.slice(0, -1)).points,
      );
    }),
    RUNS,
  );
});
