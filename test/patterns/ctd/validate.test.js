import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Budget } from "../../../src/patterns/ctd/fault.js";
import { longestMatch } from "../../../src/patterns/ctd/match.js";
import { readCtd } from "../../../src/patterns/ctd/read.js";
import { readRegex } from "../../../src/patterns/ctd/read-regex.js";
import { validateByCtd } from "../../../src/patterns/ctd/validate.js";
import { refusalOf } from "../../support/refusal.js";

function refusal(script, input = "") {
  const found = refusalOf(() =>
    validateByCtd(readCtd(Buffer.from(script), "a.ctd"), Buffer.from(input), "a.ctd"),
  );
  return found && { ...found, cause: found.cause?.key.replace("ctd.cause.", ""), ...found.cause?.values };
}

const ARRAY = "INT(1, 9, n) NEWLINE\nREPI(i, n, SPACE) INT(-5, 5, a[i]) END NEWLINE";
const ROWS = "WHILEI(i, !ISEOF) INT(0, 9, x[i]) SPACE INT(0, 9, y[i]) NEWLINE END";

describe("a script", () => {
  it.each([
    [ARRAY, "2\n-5 0\n"],
    [`\uFEFF${ARRAY.replace("\n", " # 個數\r\n")}`, "1\n5\n"],
    [`${ROWS} ASSERT(i == 2 && UNIQUE(x, y) && INARRAY(2.0, y))`, "1 2\n1 3\n"],
    ['WHILE(!MATCH("\\n"), STRING(", ")) REGEX("[[:upper:]]+") END NEWLINE', "AB, C\n"],
    ['IF(MATCH("-")) STRING("--") ELSE INT(0, 10^30, a) ASSERT(a % 7 == 1) END', `${10n ** 30n}`],
    ["FLOAT(0, 1) SPACE FLOATP(-1e3, 1e3, 2, 2, x, SCIENTIFIC) ASSERT(x == -125)", "1e-3 -1.25E+2"],
    ['REGEX("a|ab|abc", s) ASSERT(STRLEN(s) == 3 && s < "b")', "abc"],
    ['REGEX("[]\\\\a-]+\\.") STRING("\\101\\"")', ']\\-a.A"'],
    ['STRING("é") REGEX("[^\\n]{3}")', "é中"],
    ["SET(m[1, 2] = 1, m[2, 1] = 2, m[-1] = 3) ASSERT(m[1, 2] == 1 && UNIQUE(m))"],
    ["SET(a[0] = 1) ASSERT(INARRAY(1, a)) SET(a[0] = 2) ASSERT(!INARRAY(1, a))"],
    ["ASSERT(-7 / 2 == -3 && -7 % 2 == -1 && 1 / 2. == 0.5 && 0.1 + 0.2 == 0.3)"],
    ["ASSERT(-2^2 == -4 && 2^3^2 == 64 && (1 + 2) * 3 == 9 && 2^53 + 1 > 2^53)"],
    ["ASSERT(!1 == 1 && 1 == 2) ASSERT(!(1 == 1 || 1 == 1 && 1 == 2))"],
  ])("accepts what it describes: %s", (script, input) => {
    expect(refusal(script, input)).toBeUndefined();
  });

  it.each([
    [
      ARRAY,
      "2\n1 6\n",
      { line: 2, scriptLine: 2, cause: "namedRange", name: "a[1]", command: "INT(-5, 5, a[i])" },
    ],
    [ARRAY, "2\n1\n", { line: 2, cause: "lineEnds" }],
    [ARRAY, "2\n1  2\n", { line: 2, cause: "unexpected", found: " 2" }],
    [ARRAY, "1\n-0\n", { line: 2, cause: "unexpected", found: "-0" }],
    [ARRAY, "01\n", { line: 1, cause: "unexpected" }],
    [ARRAY, "1\n1", { line: 2, cause: "inputEnds" }],
    [ARRAY, "1\n1\n\n", { line: 3, cause: "emptyLine" }],
    [
      `${ARRAY} ASSERT(n > 0 && a[0] < n)`,
      "1\n3\n",
      { line: 2, cause: "untrueFor", values: "a[0] = 3, n = 1" },
    ],
    [
      `${ROWS} ASSERT(UNIQUE(x))`,
      "1 2\n1 3\n2 2\n",
      { line: 2, cause: "repeats", name: "x[1]", other: "x[0]" },
    ],
    ["INT(0, 2^63 - 1)", "9223372036854775808", { cause: "range" }],
    ["FLOAT(0, 0.3)", "0.30000000000000000001", { cause: "range" }],
    ["FLOAT(0, 9)", "1.", { cause: "unexpected" }],
    ["FLOATP(0, 9, 1, 2)", "1.234", { cause: "places" }],
    ["FLOAT(0, 99, x, FIXED)", "1e1", { cause: "unexpected", command: "EOF" }],
    ["INT(0, 9, n) SET(x = 1 / n)", "0", { cause: "byZero" }],
    ["SET(a[1] = 1) UNSET(a) ASSERT(a[1] == 1)", "", { cause: "undefined", name: "a[1]" }],
  ])("names the line and what is broken: %s on %j", (script, input, expected) => {
    expect(refusal(script, input)).toMatchObject({ key: "ctd.refused", line: 1, ...expected });
  });

  it.each([
    ["INT(1, 2)\nINTEGER(1)", 2, "unexpected"],
    ["\nREP(2)\nSPACE\n", 2, "unclosed"],
    ["SPACE\nEND", 2, "stray"],
    ["REP(1) ELSE END", 1, "stray"],
    ['SPACE\nSTRING("a)\n', 2, "unclosedQuote"],
    ['\n\nREGEX("[a-z")', 3, "regex"],
    ["ASSERT(1)", 1, "unexpected"],
    ["INT(1,", 1, "scriptEnds"],
    ["# nothing", 1, "scriptEnds"],
    [`ASSERT(${"(".repeat(50000)}`, 1, "tooDeep"],
    [`SET(a = 1${"+1".repeat(50000)})`, 1, "longFormula"],
  ])("is refused with its own line and cause: %#", (script, line, cause) => {
    expect(refusal(script)).toMatchObject({ key: "ctd.badScript", line, cause });
  });

  it.each([
    ["WHILE(1 == 1) END", "endless"],
    ['REGEX("((a?){99999}){99999}")', "endless"],
    ["SET(a = 9^(9^9))", "hugeNumber"],
    ["SET(a = 3) REP(99) SET(a = a * a) END", "hugeNumber"],
  ])("is stopped: %s", (script, cause) => {
    expect(refusal(script)).toMatchObject({ key: "ctd.stopped", cause });
  });
});

describe("a regular expression", () => {
  it("is quick where backtracking would never end", () => {
    expect(refusal('REGEX("(a|aa)+b")', "a".repeat(300))).toMatchObject({ key: "ctd.refused" });
  });

  it("takes the longest start of the input that JavaScript's would match whole", () => {
    const { regex } = fc.letrec((tie) => ({
      regex: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("a", "b", ".", "[ab]", "[^a]"),
        fc.tuple(tie("regex"), fc.constantFrom("", "|"), tie("regex")).map((parts) => parts.join("")),
        fc
          .tuple(tie("regex"), fc.constantFrom("*", "+", "?", "{2}", "{1,2}", "{2,}"))
          .map(([of, sign]) => `(${of})${sign}`),
      ),
    }));
    const agrees = (source, text) => {
      const whole = new RegExp(`^(${source})$`);
      const ends = [...Array(text.length + 1).keys()].filter((end) => whole.test(text.slice(0, end)));
      expect(longestMatch(readRegex(source), Buffer.from(text), 0, new Budget(0))).toBe(ends.at(-1));
    };
    const texts = fc.string({ unit: fc.constantFrom(..."abc"), maxLength: 7 });
    fc.assert(fc.property(regex, texts, agrees), { seed: 1, numRuns: 1000 });
  });
});
