import fc from "fast-check";
import { expect, test } from "vitest";
import { speakerOf } from "../../src/resources/catalogue.js";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { comparisonFromFlags, flagsOf } from "../../src/rules/judging/compare/flags.js";
import { stockComparison } from "../../src/rules/judging/compare/stock.js";
import { LOCALES } from "../../src/rules/message.js";

const MODES = ["tokens", "trimmed", "exact"];
const check = (answer, output, comparison) =>
  compare(Buffer.from(answer, "latin1"), Buffer.from(output, "latin1"), comparison);
const byLines = (answer, output, lines) => check(answer, output, { caseSensitive: true, lines });

test.each([
  ["1 2\n3\n", "1 2\r\n3", MODES],
  ["1 2\n3\n", "1 2\n3\n\n \n", MODES],
  ["", " \n\n", MODES],
  ["\xff \xfe\n", "\xff \xfe", MODES],
  ["1 2\n3\n", "1 2 \n3\t\n", ["tokens", "trimmed"]],
  ["1\n\n2\n", "1\n  \n2\n", ["tokens", "trimmed"]],
  ["1 2\n", "1  2\n", ["tokens"]],
  [" *\n***\n", "*\n***\n", ["tokens"]],
  ["1 2\n3\n", "1 2 3\n", []],
  ["1\n", "\n1\n", []],
  ["\xff\n", "\xfe\n", []],
])("%j is matched by %j under %j", (answer, output, modes) => {
  expect(MODES.filter((lines) => !byLines(answer, output, lines))).toEqual(modes);
});

test.each([
  ["1\n2\n3\n", "1\n2 3\n", "missingBreak", "Line 2: the line should have ended, but goes on with “3”."],
  ["1 2\n", "1\n2\n", "extraBreak", "Line 1: expected “2”, but the line has ended."],
  ["1\n\n2\n", "1\n2\n", "missingBlank", "Line 2: expected a blank line, but found “2”."],
  ["1\n2\n", "1\n\n2\n", "extraBlank", "Line 2: expected “2”, but the line is blank."],
  ["a\n *\n", "a\n*\n", "spaces", "Line 2: the spaces differ from the answer's."],
  ["1 2\n", "1 2 \n", "spacesAtEnd", "Line 1: the spaces at the end of the line differ from the answer's."],
])("%j against %j is a case of %s", (answer, output, kind, words) => {
  const { summary, hint } = byLines(answer, output, "exact");
  expect(speakerOf("en")(summary)).toBe(words);
  expect(hint.key).toBe(`compare.hint.${kind}`);
  for (const say of LOCALES.map(speakerOf)) expect(say(summary) + say(hint)).not.toMatch(/compare\.|\{\{/);
});

test("a wrong value keeps its own hint, and comes before a fault of layout", () => {
  expect(byLines("1\n2\nYes\n", "1 2\nYES\n", "tokens").hint.key).toBe("compare.hint.letterCase");
});

test("comparing by lines agrees with splitting both texts into lines", () => {
  const TIDY = {
    tokens: (line) => line.trim().split(/\s+/).join(" "),
    trimmed: (line) => line.trimEnd(),
    exact: (line) => line,
  };
  function linesOf(text, mode) {
    const lines = text.toLowerCase().replaceAll("1.00", "1").split(/\r?\n/);
    while (lines.at(-1)?.trim() === "") lines.pop();
    return lines.map(TIDY[mode]).join("\n");
  }
  const gap = fc.constantFrom(
    " ",
    " ",
    "\n",
    "\n",
    "\r\n",
    "  ",
    "\t",
    " \n",
    "\n\n",
    "\n ",
    "\r",
    "\r\r\n",
    "\n \n",
  );
  const pairOf = (item) =>
    fc.oneof({ arbitrary: item.map((one) => [one, one]), weight: 3 }, fc.tuple(item, item));
  const token = fc.constantFrom(["ab", "ab"], ["ab", "Ab"], ["ab", "aB"], ["1", "1.00"], ["1.00", "1"]);
  const edge = pairOf(fc.oneof(fc.constant(""), gap));
  const pieces = fc.tuple(edge, fc.array(fc.tuple(token, pairOf(gap)), { maxLength: 4 }), token, edge);
  const outcomes = new Set();
  fc.assert(
    fc.property(pieces, fc.constantFrom(...MODES), ([first, middle, ...last], lines) => {
      const [answer, output] = [0, 1].map((side) =>
        [first, ...middle.flat(), ...last].map((pair) => pair[side]).join(""),
      );
      const right = !check(answer, output, { caseSensitive: false, absoluteTolerance: 0, lines });
      expect(right).toBe(linesOf(answer, lines) === linesOf(output, lines));
      outcomes.add(`${lines} ${right}`);
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(outcomes.size).toBe(2 * MODES.length);
});

test.each([
  ["std::wcmp.cpp", "a b\n", "a\nb", "A b"],
  ["ncmp", "7 -1\n", "7\n-1", "07 -1"],
  ["nyesno.cpp", "YES\nNO\n", "yes No", "yes"],
  ["lcmp", "a b\nc\n", "a  b \nc", "a b c"],
  ["fcmp", "a b\n", "a b\r\n", "a b \n"],
  ["rcmp4", "1000 0\n", "1000.09 0.00009", "1000.2 0"],
  ["rncmp", "1000\n", "1000.00001", "1000.001"],
])("the stock checker %s", (name, answer, right, wrong) => {
  expect(check(answer, right, stockComparison(name))).toBeUndefined();
  expect(check(answer, wrong, stockComparison(name))).toBeDefined();
});

test.each(["uncmp", "std::casewcmp.cpp", "pointscmp", "constructor"])("%s is no comparison", (name) => {
  expect(stockComparison(name)).toBeUndefined();
});

test("flags give back the comparison that they were made from", () => {
  const tolerance = fc.constantFrom(0, 1e-9, 0.5);
  const comparisons = fc.record(
    {
      caseSensitive: fc.boolean(),
      spaceSensitive: fc.constant(true),
      absoluteTolerance: tolerance,
      relativeTolerance: tolerance,
    },
    { requiredKeys: ["caseSensitive"] },
  );
  fc.assert(
    fc.property(comparisons, (comparison) => {
      expect(comparisonFromFlags(flagsOf(comparison))).toEqual(comparison);
    }),
    { seed: 1 },
  );
});
