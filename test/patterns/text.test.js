import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseInput } from "../../src/patterns/input/parse.js";
import { printPattern } from "../../src/patterns/text/print.js";
import { readPattern } from "../../src/patterns/text/read.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { shipped } from "../../src/resources/paths.js";
import { PATTERNS } from "../support/patterns.js";
import { refusalOf } from "../support/refusal.js";

const say = speakerOf("en");
const tidy = (text) => printPattern(readPattern(text));

test.each(Object.entries(PATTERNS))("%s is printed as it was written, and is plain JSON", (_, { text }) => {
  expect(tidy(text)).toBe(text);
  expect(JSON.parse(JSON.stringify(readPattern(text)))).toStrictEqual(readPattern(text));
});

test.each([
  ["\ufeff# sizes\r\nn：１～２×10⁵，m: 1...1e9 // both\r\n\r\nn ≤ m", "n: 1..2*10^5  m: 1..10^9\nn <= m"],
  [
    "n, m: 1..1_000\na【2n】: −2.5e3..2**31-1, distinct",
    "n: 1..1000  m: 1..1000\na[2*n]: -2500..2^31-1\na: distinct",
  ],
  ["n m: 0..9\n1 ≤ n, m ≤ 5", "n: 0..9  m: 0..9\n1 <= n\n1 <= m\nn <= 5\nm <= 5"],
  [
    "T: 1..5\nT cases:\n\ts: word of “a-c+-*#”, length 3",
    'T: 1..5\nT lines of s: word of "#*+-abc" length 3',
  ],
  ["n: 1..9\nn lines of x: 1..9, distinct", "n: 1..9\nn lines of x: 1..9\nx: distinct"],
  [
    "n: 1..9\nn-1 lines of u v: 1..n\ngraph u v: tree",
    "n: 1..9\nn-1 lines of u: 1..n  v: 1..n\ngraph u v on 1..n: tree",
  ],
  ["op: one of\n  1 x: 1..9\n  2", 'op: one of\n  "1"  x: 1..9\n  "2"'],
  [
    "count: 1..9  length: 1..count  word: word length length",
    "count: 1..9  length: 1..count  word: word length length",
  ],
  ['1 to 9 lines of x: 1..9 until "0"', '1 to 9 lines of x: 1..9 until "0"'],
])("forgives the spelling of %j", (text, printed) => {
  expect(tidy(text)).toBe(`${printed}\n`);
});

test.each([
  ["# nothing", 1, "empty"],
  ["n: 1..9\na[m]: 1..9", 2, "unknownName"],
  ["n: 1..9\nn: 1..9", 2, "nameTwice"],
  ["constructor: 1..9", 1, "reservedName"],
  ["n m", 1, "endsEarly"],
  ["n: int", 1, "unexpected"],
  ["n: 1..100,000", 1, "unexpected"],
  ["n: 9..1", 1, "emptyRange"],
  ["x: 0..1.5", 1, "needsPlaces"],
  ["n: 1..9^9^9", 1, "badNumber"],
  [`n: 1..${"(".repeat(5000)}`, 1, "longFormula"],
  ["(".repeat(5000), 1, "tooDeep"],
  [`${"2 lines of ".repeat(500)}x: 1`, 1, "tooDeep"],
  ['s: word of "ab length 3', 1, "unclosedQuote"],
  ["n: 1..9\na[1..n]: 1..9", 2, "rangeAsCount"],
  ["n: 1..9\na[n][n]: 1..9", 2, "matrix"],
  ["n: 1..9\n  m: 1..9", 2, "strayIndent"],
  ["2 times\n    a: 1\n  b: 1", 3, "unevenIndent"],
  ["n: 1..9\nn times\nx: 1..9", 2, "emptyLoop"],
  ["1 to 9 lines of x: 1..9\ny: 1..9", 1, "endsInput"],
  ["s: text length 1..9  n: 1..9", 1, "endsLine"],
  ["a[3]: 1..9\nx: 1..a", 2, "manyValues"],
  ["a[3]: 1..9\nb[4]: 1..9\na <= b", 3, "manyValues"],
  ["3 times\n  x: 1..9\n  x: distinct", 3, "needsList"],
  ["a[3]: 1..9\na: distnct", 2, "unexpected"],
  ["a[3]: 1..9\na: tree", 2, "ruleMisfit"],
  ["s: word length 3\na[s]: 1..9", 2, "notNumber"],
  ["x: 1..row", 1, "outsideLoop"],
  ['op: one of\n  "a" x: 1..9\n  "b" y: 1..x', 3, "otherOption"],
  ["n: 1..9\ngroup a: n <= 5\ngroup a: n <= 6", 3, "groupTwice"],
])("refuses bad pattern %#", (text, line, key) => {
  const refusal = refusalOf(() => readPattern(text));
  expect(refusal).toMatchObject({ line, cause: { key: `patternText.${key}` } });
  expect(say(refusal.cause)).not.toMatch(/patternText|\{\{/);
});

test("refuses a long pattern unread", () => {
  expect(refusalOf(() => readPattern("#".repeat(20_001)))?.key).toBe("patternText.tooLong");
});

test("every formula is printed so that it reads the same", () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("n", "3", "-2", "200000", "-1000000007", "2147483647", "-1e18", "0.5"),
      fc
        .tuple(tie("formula"), fc.constantFrom(..."+-*/%^"), tie("formula"))
        .map(([a, op, b]) => `(${a})${op}(${b})`),
      tie("formula").map((inner) => `-(${inner})`),
    ),
  }));
  const roundTrips = fc.property(formula, (written) => {
    const text = `n: 1..9\nn <= ${written}`;
    fc.pre(!refusalOf(() => readPattern(text)));
    expect(readPattern(tidy(text))).toEqual(readPattern(text));
  });
  fc.assert(roundTrips, { seed: 1, numRuns: 300 });
});

test("a mangled pattern is refused, or else prints and parses without a fault", () => {
  const examples = Object.values(PATTERNS);
  const words = examples.flatMap(({ text }) => text.match(/\w+|"[^"]*"|\s+|\.\.|./g));
  const survives = fc.property(
    fc.constantFrom(...examples),
    fc.nat(),
    fc.nat(),
    fc.boolean(),
    (example, at, word, own) => {
      const pieces = example.text.match(/\w+|"[^"]*"|\s+|\.\.|./g);
      const from = own ? pieces : words;
      const text = pieces.with(at % pieces.length, from[word % from.length]).join("");
      if (refusalOf(() => readPattern(text))) return;
      expect(readPattern(tidy(text))).toEqual(readPattern(text));
      refusalOf(() => parseInput(readPattern(text), Buffer.from(example.legal[0])));
    },
  );
  fc.assert(survives, { seed: 1, numRuns: 3000 });
});

test("every pattern in the manual can be read", () => {
  const blocks = [...readFileSync(shipped("docs", "patterns.md"), "utf8").matchAll(/```pattern\n(.*?)```/gs)];
  expect(blocks.length).toBeGreaterThan(5);
  expect(blocks.map(([, text]) => refusalOf(() => readPattern(text))).filter(Boolean)).toEqual([]);
});
