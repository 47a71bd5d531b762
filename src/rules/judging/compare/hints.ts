import { isUtf8 } from "node:buffer";
import { type Message, message } from "../../message.js";
import type { Comparison } from "../../problems/problem.js";
import {
  characterAt,
  characterStart,
  codePointOf,
  confusingName,
  isInvisible,
  spellByte,
} from "./characters.js";
import { numberHint } from "./number-hints.js";
import { hasTolerance, type Mismatch, type TextSpan } from "./scan.js";
import { lowerCase } from "./tokens.js";

const LONGEST_NUMBER = 400;
const LOOKAHEAD_BYTES = 1024;

function tokenOf({ text, start, end }: TextSpan): Buffer {
  return text.subarray(start, end);
}

function differsOnlyInCase(expected: Buffer, actual: Buffer): boolean {
  if (expected.length !== actual.length) return false;
  for (let at = 0; at < expected.length; at++) {
    if (lowerCase(expected[at]!) !== lowerCase(actual[at]!)) return false;
  }
  return true;
}

/** Names the character at the very place of the difference, if it is easy to overlook. */
export function characterHint({ expected, actual }: Mismatch): Message | undefined {
  if (actual.differsAt === actual.end) return undefined;
  const at = characterStart(actual.text, actual.differsAt);
  const character = characterAt(actual.text, at);
  if (character === undefined) {
    // When the answer is not UTF-8 either, the encoding is not the fault.
    if (!isUtf8(expected.text)) return undefined;
    return message("compare.hint.invalidByte", { byte: spellByte(actual.text[at]!) });
  }
  const name = confusingName(character);
  if (!name) return undefined;
  const values = { code: codePointOf(character), name };
  if (character === "\0") return message("compare.hint.nul", values);
  if (isInvisible(character)) return message("compare.hint.invisible", values);
  const standsForAscii = expected.differsAt < expected.end && expected.text[expected.differsAt]! < 0x80;
  return standsForAscii ? message("compare.hint.lookAlike", values) : undefined;
}

function lineFrom({ text, start }: TextSpan): string {
  return text.toString("utf8", start, start + LOOKAHEAD_BYTES).split("\n", 1)[0]!;
}

/** Words followed by a colon, an equals sign or a question mark, where the answer has no such sign. */
function looksLikePrompt({ expected, actual }: Mismatch): boolean {
  return /\p{L}[\d\s[\]()#]*[:：=?？]/u.test(lineFrom(actual)) && !/[:：=?？]/.test(lineFrom(expected));
}

/** A prompt is printed with no line break, so the answer's line comes right after it. */
function followsPrompt({ expected, actual }: Mismatch): boolean {
  const [wanted, given] = [lineFrom(expected).trim(), lineFrom(actual).trim()];
  return given.endsWith(wanted) && /\p{L}{2}.*[\s:：?？>]$|^>+\s*$/u.test(given.slice(0, -wanted.length));
}

export function wrongNumberHint(mismatch: Mismatch, comparison: Comparison): Message | undefined {
  const [expected, actual] = [tokenOf(mismatch.expected), tokenOf(mismatch.actual)];
  if (Math.max(expected.length, actual.length) > LONGEST_NUMBER) return undefined;
  return numberHint(expected.toString(), actual.toString(), hasTolerance(comparison));
}

/** The likely cause of a wrong token. No hint quotes the answer, though most let a reader infer it. */
export function wrongTokenHint(mismatch: Mismatch, comparison: Comparison): Message | undefined {
  const expected = tokenOf(mismatch.expected);
  const actual = tokenOf(mismatch.actual);
  if (differsOnlyInCase(expected, actual)) return message("compare.hint.letterCase");
  return (
    characterHint(mismatch) ??
    wrongNumberHint(mismatch, comparison) ??
    (looksLikePrompt(mismatch) || followsPrompt(mismatch) ? message("compare.hint.prompt") : undefined)
  );
}
