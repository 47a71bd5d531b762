import { expect, test } from "vitest";
import { resultsThatHold } from "../../src/rules/judging/programs.js";
import { judgesAlike } from "../../src/rules/problems/states.js";

const TEST = { name: "a", group: "g", input: "in", answer: "ans" };
const SPEC = { timeLimitMs: 1, outputLimitMiB: 8, fileName: "f", groups: [{ name: "g" }], tests: [TEST] };
const holds = (now) => resultsThatHold([{ name: "a", verdict: "AC" }], SPEC, now).length === 1;

test("a field that nobody has listed makes programs run again", () => {
  for (const change of [{ novel: 1 }, { tests: [{ ...TEST, novel: 1 }] }])
    expect([holds({ ...SPEC, ...change }), judgesAlike(SPEC, { ...SPEC, ...change })]).toEqual([
      false,
      false,
    ]);
  expect(judgesAlike(SPEC, { ...SPEC, groups: [{ name: "g", novel: 1 }] })).toBe(false);
});

test("the order of fields, and what bears on no run, do not", () => {
  const reordered = Object.fromEntries(Object.entries(SPEC).reverse());
  expect([holds(reordered), judgesAlike(SPEC, reordered)]).toEqual([true, true]);
  expect(
    holds({ ...SPEC, defaultGroup: "h", personal: [{}], tests: [{ ...TEST, name: "b", hint: "x" }] }),
  ).toBe(true);
});
