import { expect, it } from "vitest";
import { textOfScripts } from "../../../src/patterns/ctd/pattern/combine.js";
import { patternOfCtd } from "../../../src/patterns/ctd/pattern/convert.js";
import { readCtd } from "../../../src/patterns/ctd/read.js";
import { readPattern } from "../../../src/patterns/text/read.js";

const converted = (script) => patternOfCtd(readCtd(Buffer.from(script), "a.ctd"));
const N = "INT(1, 99, n) NEWLINE";
const LIST = "n: 1..99\nx[n]: 0..9";

it.each([
  [`${N} REP(n, SPACE) INT(0, 9, x) END NEWLINE`, LIST],
  [`${N} INT(0, 9) REP(n - 1) SPACE INT(0, 9, x) END NEWLINE`, LIST],
  [`${N} REPI(i, n) IF(i > 0) SPACE END INT(0, 9, x) END NEWLINE`, LIST],
  [`${N} REPI(i, n) INT(0, 9, x) IF(i < n - 1) SPACE ELSE NEWLINE END END`, LIST],
  [
    `SET(top = 3^2) ${N} REPI(i, n, SPACE) INT(0, top, x[i]) END NEWLINE ASSERT(UNIQUE(x))`,
    `${LIST}\nx: distinct`,
  ],
  [
    `${N} REPI(i, n, SPACE) INT(0, 9, x[i]) IF(i > 0) ASSERT(x[i] >= x[i-1]) END END NEWLINE`,
    `${LIST}\nx: sorted`,
  ],
  [`${N} SET(p = -1) REP(n, SPACE) INT(p + 1, 9, x) SET(p = x) END NEWLINE`, `${LIST}\nx: increasing`],
  [
    `${N} REPI(i, n, SPACE) INT(0, 9, x[i]) END NEWLINE REPI(j, n) ASSERT(x[j] != j + 1) END`,
    `${LIST}\nx != index`,
  ],
  [
    `${N} REPI(i, n, NEWLINE) INT(0, i, k) REP(k) SPACE INT(1, n, v) END END NEWLINE`,
    "n: 1..99\nn lines of k: 0..row-1  v[k]: 1..n",
  ],
  [`${N} REP(n) REP(n) REGEX("[.#]", g) END NEWLINE END`, 'n: 1..99\nn lines of g: word of "#." length n'],
  [
    `${N} REGEX("[a-c]+", s) ASSERT(n == STRLEN(s) && n % 2 == 0) NEWLINE`,
    'n: 1..99\ns: word of "abc" length n\nn: even',
  ],
  [
    'REGEX("0|[1-9][0-9]{0,49}", s) SPACE REGEX("no|yes", t) NEWLINE',
    's: word of "0-9" length 1..50  t: "no" or "yes"\ns: no leading zero',
  ],
  [
    'FLOATP(-1, 0.5, 1, 3, x) STRING("/") INT(0, 10^20, y) NEWLINE',
    '{x: -1..0.5 with 1..3 decimals "/" y: 0..10^20}',
  ],
  ["WHILEI(i, !ISEOF) INT(0, 9, x) NEWLINE END ASSERT(i <= 50)", "1 to 50 lines of x: 0..9"],
  [
    `${N} SET(s = 0) REP(n) INT(1, 9, k) NEWLINE SET(s = s + k) END ASSERT(s <= 20)`,
    "n: 1..99\nn lines of k: 1..9\nsum(k) <= 20",
  ],
  [
    `${N} REP(n) INT(1, 2, t) IF(t == 1) SPACE INT(1, n, x) END NEWLINE END`,
    'n: 1..99\nn lines of t: one of\n  "1" x: 1..n\n  "2"',
  ],
  [
    `${N} REP(n) IF(MATCH("p")) STRING("pop") ELSE STRING("add ") INT(1, n, x) END NEWLINE END`,
    'n: 1..99\nn lines of op: one of\n  "pop"\n  "add" x: 1..n',
  ],
])("%s", (script, text) => {
  expect(converted(script)?.pattern).toEqual(readPattern(text));
});

it("leaves to the interpreter what a pattern cannot say", () => {
  const pattern = readPattern("n: 1..99");
  expect(converted(N)).toEqual({ pattern, isLooser: false });
  expect(converted(`${N} ASSERT(n < 5 || n > 9)`)).toEqual({ pattern, isLooser: true });
});

it.each([
  "WHILE(!ISEOF) INT(0, 9) NEWLINE END",
  'REGEX("[a-z]+") NEWLINE',
  'REGEX("[^\\n]{1,9}") NEWLINE',
  `${N} IF(n > 5) INT(0, 9) NEWLINE END`,
  `${N} REP(n) INT(0, 9) SPACE END NEWLINE`,
  'IF(MATCH("a")) STRING("a") END '.repeat(60),
])("gives none where the tests tell more: %#", (script) => {
  expect(converted(script)).toBeUndefined();
});

it("joins a script's bounds with the rules of the tests", () => {
  const script = Buffer.from(
    `${N} REP(n - 1) INT(1, n, u) SPACE INT(1, n, v) SPACE INT(0, 999, w) NEWLINE END`,
  );
  const learned =
    "k: 3..3\nk-1 lines of a: 1..k  b: a..k  c: 5..7\ngraph a b on 1..k: tree\nc: distinct\ngroup small: k <= 3";
  const joined = (input, isAlone) => textOfScripts([script], [Buffer.from(input)], learned, isAlone);
  const start = "n: 1..99\nn-1 lines of u: 1..n  v: 1..n  w: 0..999\ngraph u v on 1..n: tree\n";
  expect(joined("3\n1 2 5\n1 3 7\n", true)).toBe(`${start}group small: n <= 3\n`);
  expect(joined("3\n1 2 5\n1 3 7\n", false)).toMatch(
    /w: 0..999\n +v >= u\ngraph u v on 1..n: tree\nw: distinct\n/,
  );
  expect(joined("100\n", true)).toBeUndefined();
});
