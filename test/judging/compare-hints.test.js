import { expect, test } from "vitest";
import { speakerOf } from "../../src/resources/catalogue.js";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { LOCALES } from "../../src/rules/message.js";

const speakers = Object.fromEntries(LOCALES.map((locale) => [locale, speakerOf(locale)]));
const check = (answer, output, rules = {}) =>
  compare(Buffer.from(answer), Buffer.from(output), { caseSensitive: true, ...rules });

function expectWordsInEveryLanguage({ summary, hint }) {
  for (const say of Object.values(speakers)) expect(say(summary) + say(hint)).not.toMatch(/compare\.|\{\{/);
}

test.each([
  ["Yes", "YES", "letterCase"],
  ["2 5", "2", "stopsEarly"],
  ["2", "", "empty"],
  ["2", "2 done", "extra"],
  ["11", "Enter two numbers: 11", "prompt"],
  ["11", "請輸入：11", "prompt"],
  ["11", "dp[3]=7\n11", "prompt"],
  ["9007199254740993", "9007199254740992", "rounded"],
  ["999999997000000001", "999999997000000000", "rounded"],
  ["999999997000000001", "999999996999999999", undefined],
  ["999999997000000001", "1e+18", "rounded"],
  ["999999997000000001", "9.99999997E17", "rounded"],
  ["1234567", "1.23457e+06", "rounded"],
  ["1400000000000000001", "1e+18", undefined],
  ["9007199254740992", "9007199254740993", "offByOne"],
  ["999999997000000001", String(BigInt.asIntN(32, 999999997000000001n)), "overflow32"],
  ["3000000000", "-1294967296", "overflow32"],
  ["5", "4294967301", undefined],
  ["-1", "4294967295", undefined],
  ["10000000000000000000", "-8446744073709551616", "overflow64"],
  ["11", "10", "offByOne"],
  ["0110", "0111", undefined],
  ["11", "11.0", "notation"],
  ["11", "011", "notation"],
  ["11", "+11", "notation"],
  ["0", "-0", "notation"],
  ["1000", "1,000", "notation"],
  ["1000", "1e3", "notation"],
  ["100", "1,00", undefined],
  ["0", "1e-99999999999", undefined],
  ["0.1", "0.10000000000000000001", undefined],
  ["11", "-11", undefined],
  ["11", "Impossible", undefined],
  ["Case 1: 5", "Cas 1: 5", undefined],
  ["0.5", "-nan", "notFinite"],
  ["0.5", "0.51", "tolerance", { absoluteTolerance: 1e-6 }],
  ["0.5", "half", undefined, { absoluteTolerance: 1e-6 }],
  ["1 2", "1  2", "spacing", { spaceSensitive: true }],
  ["是", "否", undefined],
  ["是，", "是！", undefined],
  ["是", [0xca, 0xc7], "invalidByte"],
  [[0xca, 0xc7], [0xb7, 0xf1], undefined],
])("%j against %j hints at %s", (answer, output, hint, rules) => {
  const difference = check(answer, output, rules);
  expect(difference.hint?.key).toBe(hint && `compare.hint.${hint}`);
  if (hint) expectWordsInEveryLanguage(difference);
});

test.each([
  ["2", "２", "２⟨U+FF12⟩", "U+FF12, a full-width digit"],
  ["a,b", "a，b", "a，⟨U+FF0C⟩b", "U+FF0C, a full-width letter or sign"],
  ["1 2", "1\u00a02", "1⟨U+00A0⟩2", "U+00A0, a no-break space"],
  ["1 2", "1\u30002", "1⟨U+3000⟩2", "U+3000, a full-width space"],
  ["1 2", "1\u20092", "1⟨U+2009⟩2", "U+2009, a special space"],
  ["12", "12\u200b", "12⟨U+200B⟩", "U+200B, a zero-width character"],
  ["1 2", "1 \ufeff2", "⟨U+FEFF⟩2", "U+FEFF, a byte order mark"],
  ["1", "\u202e1", "⟨U+202E⟩1", "U+202E, a formatting character"],
  ["1\n", "1\n\x1a", "⟨U+001A⟩", "U+001A, a control character"],
  ["-1", "−1", "−⟨U+2212⟩1", "U+2212, a mathematical minus sign"],
  ["-1", "–1", "–⟨U+2013⟩1", "U+2013, a typographic dash"],
  ["'", "’", "’⟨U+2019⟩", "U+2019, a curly quotation mark"],
  ["No", "N\u043e", "N\u043e⟨U+043E⟩", "U+043E, a Cyrillic letter"],
  ["No", "N\u03bf", "N\u03bf⟨U+03BF⟩", "U+03BF, a Greek letter"],
  ["42", Buffer.from("42", "utf16le"), "4⟨U+0000⟩2⟨U+0000⟩", "UTF-16"],
  ["42", [0x34, 0xff], "4\\xFF", "the byte \\xFF"],
])("%j against %j shows and names the character", (answer, output, shown, named) => {
  const difference = check(answer, output);
  expect(difference.actual.token).toBe(shown);
  expect(speakers.en(difference.hint)).toContain(named);
  expectWordsInEveryLanguage(difference);
});

test.each([
  ["11", "請輸入：11", "請輸入：11"],
  ["答案:11", "答案：11", "答案：⟨U+FF1A⟩11"],
])(
  "points out a full-width sign among Chinese words only where it is the fault: %s",
  (answer, output, token) => {
    expect(compare(Buffer.from(answer), Buffer.from(output), { caseSensitive: true }).actual.token).toBe(
      token,
    );
  },
);
