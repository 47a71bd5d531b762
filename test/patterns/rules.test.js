import { expect, test } from "vitest";
import { complaintOf, holds } from "../../src/patterns/constraints.js";
import { parseShape } from "../../src/patterns/input/parse.js";
import { RULE_NAMES } from "../../src/patterns/rules/table.js";
import { readPattern } from "../../src/patterns/text/read.js";
import { scopesIn } from "../../src/patterns/values.js";
import { speakerOf } from "../../src/resources/catalogue.js";

const LIST = "a[0 to 9]: 1..3\na";
const WORD = "s: word length 1..9\ns";
const PAIRS = "0 to 9 lines of u v: 1..3\nu v";
const GRID = "1 to 9 lines of g: word length 1..9\ng";

/** What the rule is about, inputs that keep it, and inputs that break it. A slash ends a line. */
const CASES = {
  distinct: [PAIRS, ["1 2/2 1", ""], ["1 2/2 1/1 2"]],
  "all equal": [LIST, ["2 2"], ["2 2 3"]],
  sorted: [WORD, ["aab"], ["aba"]],
  increasing: [PAIRS, ["1 2/1 3/2 1"], ["1 2/1 2"]],
  "reverse sorted": [LIST, ["10 9 9"], ["9 10"]],
  decreasing: [LIST, ["3 1"], ["3 3"]],
  permutation: [LIST, ["3 1 2"], ["1 2", "1 2 4", "1 2 2"]],
  disjoint: [PAIRS, ["5 6/1 4"], ["4 6/1 4", "1 9/2 3"]],
  "no clashes": ["0 to 9 lines of l r k: 1..9\nl r k", ["1 5 1/2 3 2/6 6 1"], ["1 5 1/2 3 2/5 6 1"]],
  "first letters": [`${WORD} on 1..3`, ["cac", "AB"], ["ad", "a!"]],
  "all first letters": [`${WORD} on 1..3`, ["cabc"], ["cac", "abd"]],
  even: [LIST, ["0 -2 100000000000000000000"], ["100000000000000000001"]],
  odd: [LIST, ["-3 1"], ["1 2"]],
  prime: [LIST, ["2 3 97 2305843009213693951"], ["1", "-7", "49", "4294967297"]],
  balanced: [WORD, ["(a[])"], ["(", ")(", "(]"]],
  "no leading zero": [WORD, ["0", "10"], ["01"]],
  "no loops": [PAIRS, ["1 2"], ["2 2", "1 4"]],
  "no repeats": [PAIRS, ["1 2/1 3/2 3"], ["1 2/2 1"]],
  connected: [PAIRS, ["1 2/3 2/1 2"], ["1 2/2 1", ""]],
  forest: [PAIRS, ["1 2"], ["1 2/2 3/1 3"]],
  tree: [PAIRS, ["1 2/3 2"], ["1 2", "1 2/2 1"]],
  "rooted tree": [PAIRS, ["2 1/2 3"], ["1 2/3 2"]],
  acyclic: [PAIRS, ["1 2/2 3/1 3"], ["1 2/2 3/3 1", "1 1"]],
  "strongly connected": [PAIRS, ["1 2/2 3/3 1"], ["1 2/2 3/1 3", "1 2/2 1", ""]],
  bipartite: [PAIRS, ["1 2/2 3/2 1"], ["1 2/2 3/1 3"]],
  parents: [LIST, ["3 1", "2 0 2", "1 1 2"], ["3 2", "2 3 1", "0 0 1", "1"]],
  symmetric: [GRID, ["ab/bc"], ["ab/cb", "ab"]],
  "zero diagonal": [GRID, ["01/10"], ["01/11"]],
  border: [GRID, ["###/#.#/###"], ["###/#../###", "###/#.#/#.#"]],
};

test.each(RULE_NAMES)("%s", (rule) => {
  const [about, keeping, breaking] = CASES[rule];
  const pattern = readPattern(`${about}: ${rule} ${rule === "border" ? '"#"' : ""}`);
  const constraint = pattern.items.at(-1);
  function keeps(input) {
    const values = parseShape(pattern, Buffer.from(input.replaceAll("/", "\n")));
    return scopesIn(pattern, values, []).every((scope) => holds(constraint, scope));
  }
  expect([...keeping, ...breaking].filter(keeps)).toEqual(keeping);
  expect(speakerOf("en")(complaintOf(constraint))).not.toContain("patternRule");
});
