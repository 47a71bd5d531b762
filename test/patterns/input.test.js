import { describe, expect, test } from "vitest";
import { surveyorOf } from "../../src/kit/reach.js";
import { withGroup } from "../../src/patterns/groups.js";
import { parseInput, parseShape } from "../../src/patterns/input/parse.js";
import { writeInput } from "../../src/patterns/input/write.js";
import { printPattern } from "../../src/patterns/text/print.js";
import { readPattern } from "../../src/patterns/text/read.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { PATTERNS } from "../support/patterns.js";
import { refusalOf } from "../support/refusal.js";

const say = speakerOf("en");
const parse = (text, input, group) => parseInput(readPattern(text), Buffer.from(input), group);

function complaint(...args) {
  const { key, ...values } = refusalOf(() => parse(...args)) ?? {};
  return key && say({ key, values });
}

describe.each(Object.entries(PATTERNS))("%s", (_, { text, legal, illegal }) => {
  test("writes back what it parsed, however the file was saved", () => {
    for (const input of legal) {
      const values = parse(text, input);
      expect(writeInput(readPattern(text), values)).toBe(input);
      expect(parseShape(readPattern(text), Buffer.from(input))).toEqual(values);
      const saved = [input.replaceAll("\n", "\r\n"), `\ufeff${input}\n\n`, input.trimEnd()];
      if (!text.includes(" text ")) saved.push(input.replaceAll("\n", " \n\n").replaceAll(" ", " \t"));
      for (const variant of saved) expect(parse(text, variant)).toEqual(values);
    }
  });

  test("refuses with the line and the cause", () => {
    for (const [input, line, key] of illegal) {
      expect(
        refusalOf(() => parse(text, input)),
        input,
      ).toMatchObject({ key: `input.${key}`, line });
      expect(complaint(text, input)).toMatch(/^Line \d[^{]*$/);
    }
  });
});

test("gives a column for each name", () => {
  expect(parse(PATTERNS.cases.text, PATTERNS.cases.legal[0])).toEqual({ t: 2, n: [1, 2], a: [[7], [7, 9]] });
  expect(parse(PATTERNS.queries.text, PATTERNS.queries.legal[0])).toMatchObject({
    op: ["add", "undo", "sum"],
    x: [-7, null, null],
    r: [null, null, 2],
  });
  expect(parse(PATTERNS.hugeNumbers.text, "-5 9007199254740993\n120")).toEqual({
    a: -5,
    b: 9007199254740993n,
    c: "120",
  });
  expect(parse(PATTERNS.points.text, "1\n-1.50 3")).toEqual({ n: 1, x: ["-1.50"], y: ["3"] });
});

test("words its refusals", () => {
  expect(complaint(PATTERNS.triangle.text, "2\n1\n2 100")).toBe(
    "Line 3: a[2][2] is 100, but 0 ≤ a[2][2] ≤ 99 must hold.",
  );
  expect(complaint(PATTERNS.dag.text, "1 1\n1 1")).toBe(
    "Line 2 breaks the constraint: the directed edges (u, v) form no cycle.",
  );
});

test("a total runs over the lists that lie deeper than where it stands", () => {
  const text = "t: 1..9\nt times\n  a[2]: 1..9\n  2 lines of x: 1..sum(a)\nsum(a*a) <= 30\na <= max(x)";
  expect(complaint(text, "2\n1 1\n2 2\n3 4\n7 1")).toBeDefined();
  expect(complaint(text, "2\n1 1\n2\n2\n3 4\n7\n1")).toBeUndefined();
  expect(complaint(text, "2\n3 4\n7\n1\n1 1\n3\n2")).toContain("Line 6: x[2][1] is 3");
  expect(complaint(text, "2\n1 2\n2\n2\n3 5\n7\n1")).toContain("sum(a*a) <= 30");
  expect(complaint(text, "2\n1 1\n2\n2\n3 4\n3\n1")).toBe("Line 5 breaks the constraint: a <= max(x).");
});

test("products are exact beyond 53 bits", () => {
  const text = "a b: 1..10^18\na*b <= 10^18";
  expect(complaint(text, "1000000000 1000000000")).toBeUndefined();
  expect(complaint(text, "101 9900990099009901")).toContain("a*b <= 10^18");
});

test("the shape minds counts, but no bounds or rules", () => {
  const shape = (input) => parseShape(readPattern(PATTERNS.permutation.text), Buffer.from(input));
  expect(shape("2\n7 7")).toEqual({ n: 2, p: [7, 7] });
  expect(refusalOf(() => shape("2\n7"))?.key).toBe("input.lineEndsEarly");
  expect(refusalOf(() => shape("-2\n7"))?.key).toBe("input.badCount");
});

test("a loose pattern takes line breaks anywhere", () => {
  expect(parse(PATTERNS.wrapped.text, "2 1 5 3\n1\n2 3").a).toEqual([[5], [1, 2, 3]]);
});

test("lengths are in characters, and spaces past a text's length are forgiven", () => {
  expect(parse('s: word of "黑白😀" length 3', "黑😀白").s).toBe("黑😀白");
  expect(parse('s: text of "# " length 3', " #     \n").s).toBe(" # ");
});

test("a few bytes cannot ask for endless work", () => {
  expect(refusalOf(() => parse("n m: 0..10^18\nn lines of a[m]: 0..9", "1000000000000 0"))?.key).toBe(
    "input.emptyRows",
  );
  expect(refusalOf(() => parse("n: 0..9\n0 to 9 lines of a[n]: 0..9", "0\n5"))?.key).toBe("input.extraAtEnd");
});

describe("a group", () => {
  const { text } = PATTERNS.array;

  test("adds its limits", () => {
    expect(complaint(text, "2 1\n3 -1", "small")).toContain("0 ≤ a[2]");
    expect(complaint(text, "2 1\n3 -1", "ordered")).toContain("a never decreases");
    expect(complaint(text, "2 1\n3 -1", "other")).toBeUndefined();
  });

  test("becomes bounds, and rules within each case", () => {
    const pattern = readPattern(`${PATTERNS.cases.text}group 2b\n  1 < n < 9, t*t <= 4\n  a: sorted`);
    expect(printPattern(withGroup(pattern, "2b"))).toBe(
      "t: 1..10000\nt times\n  n: 2..8\n  a[n]: 1..10^9\n  a: distinct, sorted\nsum(n) <= 2*10^5\nt*t <= 4\n",
    );
  });

  test("is surveyed against its own bounds", () => {
    const { survey } = surveyorOf({ parse: (...args) => parseInput(readPattern(text), ...args) });
    expect(survey(Buffer.from("2 1\n3 4"), "small")).toContainEqual(
      expect.objectContaining({ name: "n", side: "max", bound: 100, nearest: 2 }),
    );
  });
});
