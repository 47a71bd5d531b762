import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withoutBom } from "../../src/files/text.js";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { comparisonFromFlags } from "../../src/rules/judging/compare/flags.js";

const EXACT = { caseSensitive: true };
const flagged = (flags) => comparisonFromFlags(flags.split(" ").filter(Boolean));
const check = (answer, output, comparison = EXACT) =>
  compare(Buffer.from(answer), Buffer.from(output), comparison);

describe("verdicts", () => {
  test.each([
    ["1 2\n3\n", "1 2 \n3", "", true],
    ["1 2\n3\n", "1 2\r\n3\r\n", "", true],
    ["1 2\n3\n", "\n\t1\v2\f3", "", true],
    ["", "", "", true],
    ["", " \r\n", "", true],
    ["1 2", "12", "", false],
    ["12", "1 2", "", false],
    ["9007199254740993", "9007199254740992", "", false],
    ["Yes", "yES", "", true],
    ["Yes", "yES", "case_sensitive", false],
    ["É", "é", "", false],
    ["[", "{", "", false],
    ["1", "1.0", "", false],
    ["0", "-0", "", false],
    ["0", "-0", "float_tolerance 1e-6", true],
    ["0.5", "nan", "float_tolerance 1e-6", false],
    ["0.5", "inf", "float_tolerance 1e-6", false],
    ["0.5", "1e999", "float_relative_tolerance 1e308", false],
    ["16", "0x10", "float_tolerance 1e-6", false],
    ["inf", "INF", "float_tolerance 1e-6", true],
    ["0.5 5 x", ".5 5. x", "float_tolerance 0", true],
    ["1000", "1000.5", "float_absolute_tolerance 0.001", false],
    ["1000", "1000.5", "float_relative_tolerance 0.001", true],
    ["0", "0.0005", "float_relative_tolerance 0.001", false],
    ["0 1000", "0.0005 1000.5", "float_tolerance 0.001", true],
    ["1 2\n", "1 2", "space_change_sensitive", false],
    ["1 2\n", " 1 2\n", "space_change_sensitive", false],
    ["1 a\n", "1.00 A\n", "space_change_sensitive float_tolerance 0.1", true],
  ])("%j against %j with %j: %s", (answer, output, flags, right) => {
    expect(check(answer, output, flagged(flags)) === undefined).toBe(right);
  });

  test.each(["utf8", "utf16le"])("an output in %s with a byte order mark is right", (encoding) => {
    expect(check("42\n", withoutBom(Buffer.from("\ufeff42\r\n", encoding)))).toBeUndefined();
  });

  test("bytes that would decode alike still differ", () => {
    expect(check([0xca, 0xc7], [0xb7, 0xf1]).summary.values).toEqual({
      line: 1,
      expected: "\\xCA\\xC7",
      actual: "\\xB7\\xF1",
    });
  });

  test("a decimal has the same value however it is written", () => {
    const decimal = fc.stringMatching(/^-?\d{1,10}\.\d{0,10}$/);
    fc.assert(
      fc.property(decimal, (text) => {
        expect(check(text, `${text}e0`, flagged("float_tolerance 0"))).toBeUndefined();
      }),
      { numRuns: 2000 },
    );
  });

  test("only the viewed part of an array counts", () => {
    const bytes = new TextEncoder().encode("9 1 8");
    expect(compare(bytes.subarray(2, 3), bytes.subarray(1, 4), EXACT)).toBeUndefined();
  });

  test("agrees with splitting both texts and comparing piece by piece", () => {
    const isNumber = (token) => /^[-\d.e]+$/i.test(token) && Number.isFinite(Number(token));
    const tokens = (text) => text.match(/\S+/g) ?? [];
    const gaps = (text) => text.split(/\S+/).join("|");
    function model(answer, output, rules) {
      const given = tokens(output);
      const same = (a, b) => {
        if (rules.absoluteTolerance && isNumber(a)) {
          return isNumber(b) && Math.abs(a - b) <= rules.absoluteTolerance;
        }
        return rules.caseSensitive ? a === b : a.toLowerCase() === b.toLowerCase();
      };
      return (
        tokens(answer).length === given.length &&
        tokens(answer).every((token, at) => same(token, given[at])) &&
        (!rules.spaceSensitive || gaps(answer) === gaps(output))
      );
    }
    const piece = fc.constantFrom("", " ", "\n", "\r\n", "0", "1", "2", ".", "-", "e", "E", "a", "A", "是");
    const alike = fc.constantFrom([" ", "\n"], ["\n", " \r\n"], ["a", "A"], ["1", "2"], ["1 ", "1.0 "]);
    const same = piece.map((text) => [text, text]);
    const pairs = fc.array(fc.oneof(same, same, same, alike, fc.tuple(piece, piece)));
    const rules = fc.record({
      caseSensitive: fc.boolean(),
      spaceSensitive: fc.boolean(),
      absoluteTolerance: fc.constantFrom(undefined, 1),
    });
    fc.assert(
      fc.property(pairs, rules, (pieces, comparison) => {
        const [answer, output] = [0, 1].map((side) => pieces.map((pair) => pair[side]).join(""));
        expect(check(answer, output, comparison) === undefined).toBe(model(answer, output, comparison));
      }),
      { numRuns: 10_000 },
    );
  });
});

describe("the place of a difference", () => {
  test.each([
    ["2 5", "2 5 1", "compare.extra", { line: 1, actual: "1" }],
    ["", "\n7", "compare.extra", { line: 2, actual: "7" }],
    ["2 5\n", "2\n", "compare.missing", { line: 1, expected: "5" }],
    ["2\n5\n", "2\n\n\n", "compare.missing", { line: 2, expected: "5" }],
    ["2 5\n", " \n", "compare.empty", { expected: "2" }],
    ["1 123", "\r\n1\r\n12", "compare.wrong", { line: 3, expected: "123", actual: "12" }],
  ])("%j against %j", (answer, output, key, values) => {
    expect(check(answer, output).summary).toEqual({ key, values });
  });

  test("each token is shown amid its own line", () => {
    expect(check("0\n1 25 3\n4\n", "0\r\n1  26 3\r\n4\r\n")).toMatchObject({
      line: 2,
      expected: { before: "1 ", token: "25", after: " 3" },
      actual: { before: "1  ", token: "26", after: " 3" },
    });
    expect(check("2 5\n", "2\n").actual).toEqual({ before: "2", token: "", after: "" });
  });

  test("wrong spacing is made visible", () => {
    expect(check("1\n2\n", "1 \r\n2\n", flagged("space_change_sensitive"))).toMatchObject({
      line: 1,
      summary: { key: "compare.spacing" },
      expected: { token: "\\n" },
      actual: { before: "1", token: "␣\\r\\n", after: "" },
    });
  });

  test.each([
    ["token", "7"],
    ["line", "7 "],
  ])("a huge %s is cut around the difference", (_, unit) => {
    const half = Buffer.alloc(4 * 1024 * 1024, unit);
    const [answer, output] = ["A", "B"].map((middle) => Buffer.concat([half, Buffer.from(middle), half]));
    const difference = compare(answer, output, flagged("float_tolerance 1e-6"));
    expect(difference.expected.token).toContain("A");
    expect(difference.actual.token).toContain("B");
    expect(JSON.stringify(difference).length).toBeLessThan(1000);
  });

  test("a huge output that is wrong throughout is reported at its first line", () => {
    expect(check(Buffer.alloc(1 << 23, "1\n"), Buffer.alloc(1 << 23, "5\n")).line).toBe(1);
  });

  test("no cut hides the difference or splits a character", () => {
    const filler = fc.string({ unit: fc.constantFrom("x", "é", "是", "😀"), maxLength: 60, size: "max" });
    fc.assert(
      fc.property(filler, filler, filler, filler, (left, head, tail, right) => {
        const { before, token, after } = check(
          `${left} ${head}😀${tail}`,
          `${left} ${head}😁${tail} ${right}`,
        ).actual;
        expect(token).toContain("😁");
        expect(before + token + after).toMatch(/^…?[xé是😀😁 ]+…?$/u);
      }),
      { numRuns: 500 },
    );
  });
});

describe("flags", () => {
  test("letter case is ignored unless a flag says otherwise", () => {
    expect(flagged("")).toEqual({ caseSensitive: false });
    expect(flagged("float_relative_tolerance 1E-9 case_sensitive float_absolute_tolerance .5")).toEqual({
      caseSensitive: true,
      relativeTolerance: 1e-9,
      absoluteTolerance: 0.5,
    });
  });

  test.each([
    ["constructor", "unknown"],
    ["float_tolerance", "badNumber"],
    ["float_tolerance -1", "badNumber"],
    ["float_tolerance Infinity", "badNumber"],
    ["float_tolerance 1 float_absolute_tolerance 2", "repeated"],
  ])("%j is refused", (flags, reason) => {
    expect(() => flagged(flags)).toThrow(`compare.flags.${reason}`);
  });
});
