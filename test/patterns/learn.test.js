import { describe, expect, test } from "vitest";
import { Random } from "../../src/kit/random.js";
import { parseInput } from "../../src/patterns/input/parse.js";
import { roundUp } from "../../src/patterns/learn/facts/rounding.js";
import { learnPattern } from "../../src/patterns/learn/learn.js";
import { variablesOf } from "../../src/patterns/learn/statement/limits.js";
import { printPattern } from "../../src/patterns/text/print.js";
import { PATTERNS } from "../support/patterns.js";

const SIZES = [2, 3, 4, 5, 8, 13, 21, 30, 47, 64, 100, 100];
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const linesOf = (lines) => `${lines.map((line) => [line].flat().join(" ")).join("\n")}\n`;
const testsOf = (texts) => texts.map((text, at) => ({ bytes: Buffer.from(text), sample: at === 0 }));
const learned = (texts, options) => learnPattern(testsOf(texts), options);
const textOf = (texts, options) => printPattern(learned(texts, options)).trimEnd();

function made(make, sizes = SIZES) {
  const random = new Random("learn");
  return sizes.map((n) => linesOf(make(n, random)));
}

function fits(pattern, text, group) {
  try {
    return Boolean(parseInput(pattern, Buffer.from(text), group));
  } catch {
    return false;
  }
}

function treeOf(n, random) {
  const labels = random.shuffled(many(n, (vertex) => vertex + 1));
  const edges = many(n - 1, (edge) => random.shuffled([labels[edge + 1], labels[random.int(0, edge)]]));
  return random.shuffled(edges);
}

function graphOf(n, random) {
  const edges = new Map(treeOf(n, random).map((edge) => [edge.toSorted().join(), edge]));
  for (const edge of many(n, () => random.distinct(2, 1, n))) edges.set(edge.toSorted().join(), edge);
  return random.shuffled([...edges.values()]);
}

const wordOf = (length, letters, random) => many(length, () => random.pick([...letters])).join("");
const array = (n, random) => [n, many(n, () => random.int(1, 100))];
const ARRAY = "n: 2..100\na[n]: 1..100";

/** How the tests are made, small inputs that must be legal, and others that must not. */
const TEXTBOOK = {
  "a sorted list and k up to n": [
    (n, random) => [[n, random.int(1, n)], many(n, () => random.int(-50, 50)).sort((a, b) => a - b)],
    ["2 1\n-3 -3\n", "3 3\n0 4 9\n"],
    ["2 3\n1 2\n", "2 1\n2 1\n", "1 1\n5\n"],
  ],
  "a permutation": [
    (n, random) => [n, random.shuffled(many(n, (at) => at + 1))],
    ["3\n2 3 1\n"],
    ["2\n1 1\n", "2\n0 1\n"],
  ],
  "a tree": [(n, random) => [n, ...treeOf(n, random)], ["3\n2 1\n2 3\n"], ["4\n1 2\n2 3\n3 1\n", "2\n1 3\n"]],
  "a connected graph with weights": [
    (n, random) => {
      const edges = graphOf(n, random);
      return [[n, edges.length], ...edges.map((edge) => [...edge, random.int(1, 1000)])];
    },
    ["3 3\n1 2 500\n2 3 1\n3 1 7\n"],
    ["4 3\n1 2 1\n2 3 1\n3 1 1\n", "2 2\n1 2 1\n2 1 1\n", "2 1\n1 2 0\n"],
  ],
  "parents that come earlier": [
    (n, random) => [n, many(n - 1, (at) => random.int(1, at + 1))],
    ["4\n1 1 3\n"],
    ["3\n2 1\n"],
  ],
  "a maze with one start": [
    (n, random) => {
      const width = random.int(2, 30);
      const cells = [...wordOf(n * width, "..#", random)].with(random.int(0, n * width - 1), "S");
      return [[n, width], ...many(n, (row) => cells.slice(row * width, (row + 1) * width).join(""))];
    },
    ["2 3\n.S#\n#..\n"],
    ["2 3\n..#\n#..\n", "2 3\nS.\n..\n", "2 3\nS.x\n...\n"],
  ],
  "a matrix of distances": [
    (n) => [n, ...many(n, (y) => many(n, (x) => (x === y ? 0 : ((x * y + x + y) % 9) + 1)))],
    ["2\n0 4\n4 0\n"],
    ["2\n0 4\n5 0\n", "2\n1 4\n4 0\n"],
  ],
  "a triangle": [
    (n, random) => [n, ...many(n, (row) => many(row + 1, () => random.int(0, 99)))],
    ["2\n7\n3 8\n"],
    ["2\n7 1\n3 8\n"],
  ],
  "counted cases": [
    (n, random) => [n, ...many(n, () => array(random.int(1, 9), random)).flat()],
    ["1\n1\n70\n", "2\n2\n5 5\n1\n3\n"],
    ["2\n1\n7\n"],
  ],
  "cases up to a marker": [
    (n, random) => [
      ...many(n, () => random.int(1, 6)).flatMap((k) => [
        [k, random.int(1, 50)],
        ...many(k, () => random.int(1, 50)),
      ]),
      [0, 0],
    ],
    ["1 9\n4\n0 0\n"],
    ["1 9\n4\n"],
  ],
  "cases up to the end": [
    (n, random) => many(n, () => array(random.int(1, 9), random)).flat(),
    ["2\n5 6\n"],
    ["2\n5\n"],
  ],
  "rows with their own length, which may be none": [
    (n, random) => [
      n,
      ...many(n, () => random.int(0, 6)).map((k) => [k, ...many(k, () => random.int(1, n))]),
    ],
    ["2\n0\n2 1 1\n"],
    ["2\n1 3\n0\n", "2\n2 1\n0\n"],
  ],
  "lists that may be empty": [
    (n, random) => [n, ...many(n, () => array(random.int(0, 7), random)).flat()],
    ["2\n0\n\n1\n5\n"],
    ["1\n2\n5\n"],
  ],
  queries: [
    (n, random) => [
      [n, n + 3],
      many(n, () => random.int(0, 999)),
      ...many(n + 3, () => {
        const left = random.int(1, n);
        return random.chance(0.5) ? [1, left, random.int(0, 999)] : [2, left, random.int(left, n)];
      }),
    ],
    ["2 2\n5 6\n1 2 900\n2 1 2\n"],
    ["2 1\n5 6\n2 2 1\n", "2 1\n5 6\n2 1 3\n", "2 1\n5 6\n3 1 2\n"],
  ],
  "tokens with parts": [
    (n, random) => [
      n,
      ...many(n, () => [
        `${random.int(-20, 20)}/${random.int(1, 20)}`,
        `${random.pick([..."ABCD"])}${random.int(1, 8)}`,
        (random.int(-500, 500) / 100).toFixed(2),
      ]),
    ],
    ["2\n-15/12 A3 -1.50\n0/1 D8 2.25\n"],
    ["2\n1/0 A3 1.50\n1/1 A1 1.50\n", "2\n1/1 E3 1.50\n1/1 A1 1.50\n", "2\n1/1 A3 1.5\n1/1 A1 1.50\n"],
  ],
  "names around a sign": [
    (n, random) => {
      const name = () => wordOf(random.int(1, 4), "ABCDE", random);
      return [n, ...many(n, () => [...many(random.int(0, 4), name), "->", name()])];
    },
    ["2\n-> A\nA BC -> D\n"],
    ["2\n->A\n-> B\n", "2\nA ->\n-> B\n", "2\n-> A B\n-> B\n"],
  ],
  "notes, of which some are sharp": [
    (n, random) => [n, many(n, () => random.pick(["C", "C#", "D", "D#", "E"]) + random.int(1, 8))],
    ["2\nC#4 E1\n"],
    ["2\nE#4 E1\n", "2\nC0 E1\n", "2\n4C E1\n"],
  ],
  "intervals around zero that share no point within a row": [
    (n, random) => {
      const rows = [1, 2].flatMap((row) => {
        const ends = random.distinct(2 * Math.ceil(n / 2), -n, n).sort((a, b) => a - b);
        return many(ends.length / 2, (at) => [ends[2 * at], ends[2 * at + 1], row]);
      });
      return [[n, rows.length], ...random.shuffled(rows)];
    },
    ["2 2\n-2 1 1\n0 2 2\n"],
    ["2 2\n-3 1 1\n0 2 2\n", "2 2\n-2 1 1\n0 2 1\n"],
  ],
  "a word of the first k letters": [
    (n, random) => {
      const letters = "abcdefg".slice(0, 2 + (n % 6));
      return [[n + 9, letters.length], letters + wordOf(n + 9 - letters.length, letters, random)];
    },
    ["4 3\ncaba\n"],
    ["4 3\ncada\n", "4 3\nbaba\n"],
  ],
  "a binary string of a stated length": [
    (n, random) => [n, `1${wordOf(n - 1, "01", random)}`],
    ["3\n101\n"],
    ["3\n10\n", "3\n121\n"],
  ],
  "numbers between commas": [
    (n, random) => [many(n, () => random.int(-9, 9)).join(",")],
    ["3,-1,0\n"],
    ["3,,1\n"],
  ],
};

test.each(Object.entries(TEXTBOOK))("it learns %s", (_, [make, legal, illegal]) => {
  const texts = made(make);
  const pattern = learned(texts);
  const text = printPattern(pattern);
  expect(
    [...texts, ...legal].filter((input) => !fits(pattern, input)),
    text,
  ).toEqual([]);
  expect(
    illegal.filter((input) => fits(pattern, input)),
    text,
  ).toEqual([]);
});

test.each(Object.entries(PATTERNS))("what it learns from the inputs of %s reads them", (_, { legal }) => {
  const pattern = learned(legal);
  expect(legal.filter((input) => !fits(pattern, input))).toEqual([]);
});

describe("first-year inputs", () => {
  test("a few numbers get no rules by chance", () => {
    const texts = ["2 6 8\n", "8 2 6\n", "6 8 2\n", "0 0 0\n", "-1 5 5\n", "9 9 -4\n"];
    expect(fits(learned(texts), "0 0 0\n")).toBe(true);
    expect(textOf(texts)).toMatch(/^a: \S+ {2}b: \S+ {2}c: \S+$/);
  });

  test("thresholds that always fall must do so", () => {
    const pattern = learned(many(8, (at) => `${at % 2 ? "90 80 70" : "80 70 60"} ${50 + 6 * at}\n`));
    expect(["9 5 2 70\n", "5 9 2 70\n", "9 5 5 70\n"].map((text) => fits(pattern, text))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("a line of text keeps its spaces", () => {
    const pattern = learned(["hello world\n", "a\n", "The quick  brown fox, again.\n", "one two three\n"]);
    expect(fits(pattern, "to be, or\n")).toBe(true);
    expect(fits(pattern, "two\nlines\n")).toBe(false);
  });
});

describe("untidy tests", () => {
  const tidy = made(array);

  test("CRLF, a byte order mark, stray blanks and repeats change nothing", () => {
    const untidy = tidy.map((text) => `\ufeff${text.replaceAll("\n", " \r\n")}\r\n`);
    expect([textOf(tidy), textOf([...untidy, ...untidy])]).toEqual([ARRAY, ARRAY]);
  });

  test.each([
    ["long lists", /((?:\d+ ){9}\d+) /g, "$1\n", tidy],
    ["all lists", /(\d+ \d+) /g, "$1\n", tidy.slice(1)],
  ])("%s may be wrapped", (_, long, wrapped, texts) => {
    const pattern = learned(texts.map((text) => text.replace(long, wrapped)));
    expect(fits(pattern, "3\n4 5 6\n")).toBe(true);
    expect(fits(pattern, "3\n4 5\n")).toBe(false);
  });

  test("one malformed test is passed over", () => {
    expect(textOf([...tidy, "5\n1 2 3\n"])).toBe(ARRAY);
  });

  test("lines that nothing explains give no pattern", () => {
    const noise = (n, random) => [
      1000 + n,
      ...many(n + 5, () => many(random.int(1, 7), () => random.int(100, 999))),
    ];
    expect([learned(made(noise)), learned([]), learned([""])]).toEqual([undefined, undefined, undefined]);
  });
});

describe("bounds", () => {
  test("counts go below those seen, but values gain no zero", () => {
    const pattern = learned(made(array, [40, 70, 100]));
    expect(["2\n1 1\n", "1\n1\n", "2\n0 1\n"].map((text) => fits(pattern, text))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("the statement gives the least count and the names, in any language", () => {
    const statement =
      "## 输入格式\n整数 $N$ 和 $h_i$。\n## 数据范围\n$3 \\le N \\le 100$,$1 \\leq h_i \\leq 10^2$";
    expect(textOf(made(array, [40, 70, 100]), { statement })).toBe("N: 3..100\nh[N]: 1..100");
  });

  test("limits are read however they are written", () => {
    const variables = variablesOf(
      "Input\n1 ≤ k <= n ≤ 2×10⁵, and -1\\,000 \\leq\n x_{i}, y_{i} < 10^{9} + 7.",
    );
    expect(variables.map(({ name, least, most }) => [name, least[0], most[0]])).toEqual([
      ["k", 1, 200_000],
      ["n", 1, 200_000],
      ["x", -1000, 1_000_000_006],
      ["y", -1000, 1_000_000_006],
    ]);
  });

  test("a pattern holds no number or word of a secret test", () => {
    const text = textOf(["5 ab\n", "73519 swordfish\n", "8264 swordfish\n"]);
    expect(text).not.toMatch(/73519|8264|swordfish/);
  });

  test.each([
    [7, 7],
    [99_871, 100_000],
    [140, 140],
    [2_147_480_000, 2 ** 31 - 1],
    [1_000_000_005, 1_000_000_006],
    [9_210_000_000_000_000_000n, 2n ** 63n - 1n],
  ])("%s is rounded to %s", (seen, bound) => {
    expect(roundUp(seen)).toBe(bound);
  });

  test("each group gets its own limits", () => {
    const tests = testsOf(made(array)).map((one, at) => ({ ...one, group: at < 5 ? "small" : "large" }));
    const pattern = learnPattern(tests);
    const nine = linesOf([9, many(9, () => 50)]);
    expect(["small", "large"].map((group) => fits(pattern, nine, group))).toEqual([false, true]);
  });
});

test("the order of the tests does not matter", () => {
  const tests = testsOf(made(TEXTBOOK.queries[0]));
  expect(learnPattern(tests.toReversed())).toEqual(learnPattern(tests));
});
