import { isUtf8 } from "node:buffer";
import { type Message, message } from "../../message.js";

const LONGEST_CHARACTER = 4;

/** The character that starts at a byte, unless the bytes there are not UTF-8. */
export function characterAt(text: Buffer, at: number): string | undefined {
  for (let end = at + 1; end <= Math.min(at + LONGEST_CHARACTER, text.length); end++) {
    if (isUtf8(text.subarray(at, end))) return text.toString("utf8", at, end);
  }
  return undefined;
}

/** Moves a position inside a character back to that character's first byte. */
export function characterStart(text: Buffer, position: number): number {
  for (let at = position - 1; at >= 0 && at > position - LONGEST_CHARACTER; at--) {
    if (at + Buffer.byteLength(characterAt(text, at) ?? "") > position) return at;
  }
  return position;
}

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

/** Characters that are hard to see, or to tell from ASCII. The first row that matches names one. */
const CONFUSING: readonly (readonly [RegExp, string])[] = [
  [/\0/, "compare.character.nul"],
  [/[\u00a0\u2007\u202f]/, "compare.character.noBreakSpace"],
  [/\u3000/, "compare.character.fullWidthSpace"],
  [/\ufeff/, "compare.character.byteOrderMark"],
  [/[\u200b-\u200d\u2060]/, "compare.character.zeroWidth"],
  [/\p{Z}/u, "compare.character.otherSpace"],
  [/\p{Cc}/u, "compare.character.control"],
  [INVISIBLE, "compare.character.invisible"],
  [/[\uff10-\uff19]/, "compare.character.fullWidthDigit"],
  [/[\uff01-\uff5e\u3002]/, "compare.character.fullWidth"],
  [/\u2212/, "compare.character.minus"],
  [/[\u2010-\u2015]/, "compare.character.dash"],
  [/[\u2018\u2019\u201c\u201d]/, "compare.character.curlyQuote"],
  [
    /[\u0391\u0392\u0395-\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7\u03bf]/,
    "compare.character.greek",
  ],
  [
    /[\u0405\u0406\u0410\u0412\u0415\u041a\u041c-\u041e\u0420-\u0422\u0425\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0455\u0456]/,
    "compare.character.cyrillic",
  ],
];

export function isInvisible(character: string): boolean {
  return INVISIBLE.test(character);
}

/** What a confusing character is, in words. */
export function confusingName(character: string): Message | undefined {
  const row = CONFUSING.find(([pattern]) => pattern.test(character));
  return row && message(row[1]);
}

function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, "0");
}

export function codePointOf(character: string): string {
  return `U+${hex(character.codePointAt(0)!, 4)}`;
}

export function spellByte(byte: number): string {
  return `\\x${hex(byte, 2)}`;
}
