import { expect, it } from "vitest";
import { defineProblem } from "../../src/kit/define.js";
import { combined, gapsOf } from "../../src/rules/problems/tests/reach.js";

const module = defineProblem({
  limits: { n: 100 },
  groups: { small: { label: "n ≤ 10", limits: { n: 10 } } },
  read(reader, limits) {
    const n = reader.int("n", 1, limits.n);
    const k = reader.int("k", 1, n);
    const odd = reader.int("odd", 1, 8);
    reader.require(odd % 2 === 1, "odd is odd");
    return [n, k, odd];
  },
  write: (values) => values.join(" "),
  generators: {},
});

const survey = (inputs, group) =>
  combined(inputs.flatMap((input) => module.survey(Buffer.from(input), group)));

it("finds a fixed bound that no test reaches, but none that depends on a value or cannot be reached", () => {
  expect(gapsOf(survey(["1 1 1", "50 2 7"]), [])).toEqual([
    { name: "n", side: "max", bound: 100, nearest: 50 },
  ]);
  expect(gapsOf(survey(["1 1 1", "100 2 7"]), [])).toEqual([]);
});

it("learns from other inputs that a bound only looked fixed", () => {
  const names = (witnesses) => gapsOf(survey(["100 1 1"]), survey(witnesses)).map(({ name }) => name);
  expect([names([]), names(["5 1 1"])]).toEqual([["n", "k"], ["n"]]);
});

it("takes a group's bounds, and ignores an input that breaks them", () => {
  expect(gapsOf(survey(["1 1 1", "9 9 1", "50 1 1"], "small"), [])).toEqual([
    { name: "n", side: "max", bound: 10, nearest: 9 },
  ]);
});
