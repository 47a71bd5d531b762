import type { Excerpt } from "../verdict.js";
import {
  characterAt,
  characterStart,
  codePointOf,
  confusingName,
  isInvisible,
  spellByte,
} from "./characters.js";
import type { TextSpan } from "./scan.js";
import { LINE_FEED } from "./tokens.js";

const TOKEN_BYTES = 48;
const CONTEXT_BYTES = 32;
const CUT = "…";
const SPACE_SIGNS: Readonly<Record<string, string>> = { " ": "␣", "\t": "\\t", "\r": "\\r", "\n": "\\n" };

function inContext(character: string): string {
  if (character === " " || character === "\t") return character;
  return isInvisible(character) ? `⟨${codePointOf(character)}⟩` : character;
}

function inToken(character: string): string {
  if (isInvisible(character)) return SPACE_SIGNS[character] ?? inContext(character);
  return confusingName(character) ? `${character}⟨${codePointOf(character)}⟩` : character;
}

/** Among Chinese words full-width signs are ordinary, so only one at the difference is pointed out. */
function spellToken({ text, differsAt }: TextSpan, from: number, to: number): string {
  if (!/\p{sc=Han}/u.test(text.toString("utf8", from, to))) return spell(text, from, to, inToken);
  const culprit = characterStart(text, differsAt);
  return spell(text, from, to, (character, at) => (at === culprit ? inToken : inContext)(character));
}

function spell(
  text: Buffer,
  from: number,
  to: number,
  show: (character: string, at: number) => string,
): string {
  let spelt = "";
  for (let at = from; at < to; ) {
    const character = characterAt(text, at);
    spelt += character === undefined ? spellByte(text[at]!) : show(character, at);
    at += character === undefined ? 1 : Buffer.byteLength(character);
  }
  return spelt;
}

function lineBefore(text: Buffer, end: number): string {
  const limit = characterStart(text, Math.max(0, end - CONTEXT_BYTES));
  const start = limit + text.subarray(limit, end).lastIndexOf(LINE_FEED) + 1;
  const whole = start === 0 || text[start - 1] === LINE_FEED;
  return (whole ? "" : CUT) + spell(text, start, end, inContext);
}

function lineAfter(text: Buffer, start: number): string {
  const limit = characterStart(text, Math.min(text.length, start + CONTEXT_BYTES));
  const endsLine = (at: number): boolean => at === text.length || text[at] === LINE_FEED || text[at] === 0x0d;
  let end = start;
  while (end < limit && !endsLine(end)) end++;
  return spell(text, start, end, inContext) + (endsLine(end) ? "" : CUT);
}

/** A span amid its line. Of a long span, only the part around the difference is kept. */
export function excerptOf(span: TextSpan): Excerpt {
  const { text, start, end, differsAt } = span;
  const fits = end - start <= TOKEN_BYTES;
  const from = fits ? start : characterStart(text, Math.max(start, differsAt - TOKEN_BYTES / 2));
  const to = characterStart(text, Math.min(end, from + TOKEN_BYTES));
  const endsLine = to > from && text[to - 1] === LINE_FEED;
  return {
    before: from > start ? "" : lineBefore(text, start),
    token: (from > start ? CUT : "") + spellToken(span, from, to) + (to < end ? CUT : ""),
    after: to < end || endsLine ? "" : lineAfter(text, end),
  };
}
