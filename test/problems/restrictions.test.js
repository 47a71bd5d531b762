import { expect, test } from "vitest";
import { DEFAULT_HELP } from "../../src/rules/judging/help.js";
import { combineRestrictions } from "../../src/rules/problems/restrictions.js";

const own = { hidden: true, ways: "both", help: DEFAULT_HELP, versionId: 1 };

test.each([
  [[], true],
  [["public"], false],
  [["public", "secret"], true],
  [["secret", "granted"], false],
])("a draft of which sources say %j is hidden: %s", (sights, hidden) => {
  const sources = sights.map((sight) => ({ sight }));
  expect(combineRestrictions(own, sources).hidden).toBe(hidden);
  expect(combineRestrictions({ ...own, hidden: false }, sources).hidden).toBe(false);
});

test.each([
  ["both", ["both", "program"], "program"],
  ["answers", ["program"], "answers"],
  ["program", ["both"], "program"],
  ["both", ["answers", "program"], "answers"],
])("a problem that takes %s, under %j, takes %s", (ways, given, left) => {
  const sources = given.map((each) => ({ ways: each }));
  expect(combineRestrictions({ ...own, ways }, sources).ways).toBe(left);
});

test("the strictest source wins", () => {
  const sources = [
    { languages: ["c", "java"], help: { ...DEFAULT_HELP, growth: false, secretTests: true } },
    { languages: ["python3", "c"], help: { ...DEFAULT_HELP, secretTests: true }, versionId: 7, sealed: true },
  ];
  expect(combineRestrictions(own, sources)).toMatchObject({
    languages: ["c"],
    help: { counterexamples: true, growth: false, secretTests: false },
    versionId: 7,
    sealed: true,
  });
});
