import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { programResult, resultsThatHold, settledTests, TestPlan } from "../../src/rules/judging/programs.js";
import { answersResult, carriedOver, dealInputs, withCredits } from "../../src/rules/submissions/attempts.js";
import { forStudent } from "../../src/rules/submissions/disclosure.js";

const testOf = (name, group, terms) => ({
  name,
  group,
  visibility: "secret",
  input: name,
  answer: name,
  ...terms,
});
const specOf = (groups, tests, rest) => ({
  timeLimitMs: 1000,
  memoryLimitMiB: 256,
  comparison: { caseSensitive: true },
  personal: [],
  groups: groups.map((group) => ({ requires: [], ...group })),
  tests,
  ...rest,
});
const resultOf = ({ name, group }, credit) =>
  credit === 1 ? { name, group, verdict: "AC" } : { name, group, verdict: "WA", credit: credit || undefined };

/** Judges the tests in `order`, passing over those that no longer matter. */
function judged(spec, credits, order = [...spec.tests.keys()]) {
  const plan = new TestPlan(spec);
  const ran = [];
  for (const index of order) {
    if (!plan.isOpen(index)) continue;
    ran.push(resultOf(spec.tests[index], credits[index]));
    plan.record(index, ran.at(-1));
  }
  return { ran, result: programResult(spec, { tests: plan.results() }) };
}

const anyCredit = fc.oneof({ weight: 3, arbitrary: fc.constant(1) }, fc.constantFrom(0, 0.25, 0.5, 0.999999));
const anyGroup = fc.record({
  aggregation: fc.constantFrom(undefined, "sum", "min"),
  weight: fc.integer({ min: 1, max: 7 }),
  needs: fc.uniqueArray(fc.nat(3), { maxLength: 2 }),
  cases: fc.array(fc.tuple(anyCredit, fc.constantFrom(undefined, 2, 7)), { minLength: 1, maxLength: 5 }),
});
const anyRun = fc.array(anyGroup, { minLength: 1, maxLength: 4 }).chain((drawn) => {
  const total = drawn.reduce((sum, { weight }) => sum + weight, 0);
  const groups = drawn.map(({ aggregation, weight, needs }, at) => ({
    name: `g${at}`,
    aggregation,
    score: (100 * weight) / total,
    requires: needs.filter((other) => other < at).map((other) => `g${other}`),
  }));
  const tests = drawn.flatMap(({ cases }, at) =>
    cases.map(([, points], n) => testOf(`t${at}-${n}`, `g${at}`, { points })),
  );
  return fc.record({
    spec: fc.constant(specOf(groups, tests)),
    credits: fc.constant(drawn.flatMap(({ cases }) => cases.map(([credit]) => credit))),
    order: fc.shuffledSubarray([...tests.keys()], { minLength: tests.length }),
  });
});

/** The score by its definition, from the credit of every test. */
function definedScore({ groups, tests }, credits) {
  const own = (name) =>
    tests.flatMap(({ group, points = 1 }, at) => (group === name ? [[credits[at], points]] : []));
  const sound = (name) =>
    own(name).every(([credit]) => credit === 1) &&
    groups.find((group) => group.name === name).requires.every(sound);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  return sum(
    groups.map(({ name, score, aggregation, requires }) => {
      const least = Math.min(...own(name).map(([credit]) => credit));
      const mean =
        sum(own(name).map(([credit, points]) => credit * points)) /
        sum(own(name).map(([, points]) => points));
      return requires.every(sound)
        ? score * ({ sum: mean, min: least }[aggregation] ?? Math.floor(least))
        : 0;
    }),
  );
}

describe("a program's score", () => {
  it("is what the groups define, in whatever order tests finish, and 100 only when all are right", () => {
    fc.assert(
      fc.property(anyRun, ({ spec, credits, order }) => {
        const { result } = judged(spec, credits, order);
        expect(result).toEqual(judged(spec, credits).result);
        expect(Math.abs(result.score - definedScore(spec, credits))).toBeLessThan(0.0101);
        const right = credits.every((credit) => credit === 1);
        expect([result.score === 100, result.verdict === "AC"]).toEqual([right, right]);
      }),
      { numRuns: 400 },
    );
  });

  it("shows, while it is judged, only tests that the result will hold", () => {
    fc.assert(
      fc.property(anyRun, fc.nat(20), ({ spec, credits, order }, count) => {
        const { ran, result } = judged(spec, credits, order);
        expect(result.tests).toEqual(expect.arrayContaining(settledTests(spec, ran.slice(0, count))));
        expect(settledTests(spec, ran)).toEqual(result.tests);
      }),
    );
  });

  it.each([
    [undefined, 2, 0],
    ["min", 3, 0],
    ["sum", 4, 62.5],
  ])("with aggregation %s runs %i tests", (aggregation, count, score) => {
    const spec = specOf(
      [{ name: "g", score: 100, aggregation }],
      ["a", "b", "c", "d"].map((name) => testOf(name, "g")),
    );
    const { result } = judged(spec, [1, 0.5, 0, 1]);
    expect([result.tests.length, result.score]).toEqual([count, score]);
  });

  it("is partly right only if no test earns nothing", () => {
    const spec = specOf(
      [{ name: "g", score: 100, aggregation: "sum" }],
      [testOf("a", "g"), testOf("b", "g")],
    );
    expect(judged(spec, [0.5, 1]).result).toMatchObject({ verdict: "WA", partial: true, score: 75 });
    const tests = [resultOf(spec.tests[0], 0.5), { name: "b", group: "g", verdict: "TLE" }];
    expect(programResult(spec, { tests })).toMatchObject({ verdict: "TLE", partial: undefined, score: 25 });
  });

  it("tells a student a secret test's credit in whole percent, and none of the checker's words", () => {
    const tests = [testOf("open", "g", { visibility: "sample" }), testOf("hidden", "g")];
    const spec = specOf([{ name: "g", score: 100, aggregation: "sum" }], tests);
    const report = { tests: tests.map((test) => ({ ...resultOf(test, 0.123456), feedback: "expected 7" })) };
    expect(forStudent(programResult(spec, report), { kind: "program" }, spec)).toMatchObject({
      groups: [{ score: 12.35 }],
      tests: [
        { credit: 0.123456, feedback: "expected 7" },
        expect.not.objectContaining({ feedback: "expected 7" }),
      ],
    });
    expect(forStudent(programResult(spec, report), { kind: "program" }, spec).tests[1].credit).toBe(0.12);
  });
});

describe("an earlier result", () => {
  const checker = { convention: "icpc", program: { files: { "a.py": "1" } }, args: [] };
  const tests = [testOf("a", "g"), testOf("b", "g")];
  const was = specOf([{ name: "g", score: 100 }], tests, { checker });
  const held = (change) =>
    resultsThatHold(
      tests.map((test) => resultOf(test, 1)),
      was,
      { ...was, ...change },
    ).map(({ name }) => name);

  it.each([
    { checker: { ...checker, program: { files: { "a.py": "2" } } } },
    { checker: { ...checker, args: ["x"] } },
    { checker: undefined },
    { interactor: checker },
    { included: { default: { before: "x" } } },
  ])("holds for no test after %j", (change) => expect(held(change)).toEqual([]));

  it.each([
    { points: 2 },
    { timeLimitMs: 5 },
    { memoryLimitMiB: 5 },
    { checkerArgs: ["x"] },
    { comparison: {} },
  ])("holds for all but the test that gets %j", (terms) =>
    expect(held({ tests: [{ ...tests[0], ...terms }, tests[1]] })).toEqual(["b"]),
  );
});

describe("an output-only attempt", () => {
  it("scores the best output for each input, as one program with those outputs would", () => {
    fc.assert(
      fc.property(anyRun, ({ spec, credits, order }) => {
        const handedOut = { ...spec, outputOnly: true };
        const rounds = [credits, order.map((index) => credits[index])];
        const sent = rounds.map((round) => spec.tests.map((test, at) => resultOf(test, round[at])));
        const inputs = sent.reduce(withCredits, dealInputs(handedOut));
        const best = credits.map((credit, at) => Math.max(credit, rounds[1][at]));
        expect(answersResult(handedOut, inputs, sent[1]).score).toBe(judged(spec, best).result.score);
      }),
    );
  });

  it("keeps in a new version only the credit of inputs that are judged as before", () => {
    const tests = [testOf("a", "g"), testOf("b", "g")];
    const was = specOf([{ name: "g", score: 100, aggregation: "sum" }], tests, { outputOnly: true });
    const inputs = withCredits(
      dealInputs(was),
      tests.map((test) => resultOf(test, 0.5)),
    );
    const credits = (change) => carriedOver(inputs, was, { ...was, ...change }).map(({ credit }) => credit);
    expect(credits({ tests: [tests[0], { ...tests[1], answer: "new" }, testOf("c", "g")] })).toEqual([
      0.5,
      undefined,
      undefined,
    ]);
    expect(credits({ checker: { convention: "icpc", args: [] } })).toEqual([undefined, undefined]);
  });
});
