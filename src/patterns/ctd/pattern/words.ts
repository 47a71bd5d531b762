import type { FieldType } from "../../model.js";
import { alphabetOf } from "../../text/alphabet.js";
import type { Regex } from "../read-regex.js";
import { type Piece, piecesOfText, Unfit } from "./pieces.js";

const MOST_WORDS = 30;
/** In place of a greatest length, until an ASSERT gives one. */
export const UNBOUNDED = Number.MAX_SAFE_INTEGER;

const signsOf = (has: Uint8Array): string[] =>
  [...has.keys()].flatMap((code) => (has[code] ? String.fromCharCode(code) : []));

/** All that it matches, if that is little. */
function wordsOf(regex: Regex): string[] | undefined {
  let words: string[] | undefined;
  if (regex.kind === "set") words = signsOf(regex.has);
  else if (regex.kind === "either" || regex.kind === "row") {
    words = regex.kind === "row" ? [""] : [];
    for (const part of regex.parts) {
      const more = wordsOf(part);
      if (!more || words.length > MOST_WORDS) return undefined;
      words =
        regex.kind === "row" ? words.flatMap((start) => more.map((end) => start + end)) : [...words, ...more];
    }
  }
  return words && words.length <= MOST_WORDS ? [...new Set(words)] : undefined;
}

interface Extent {
  readonly signs: string;
  readonly min: number;
  readonly max: number;
}

function extentOf(regex: Regex): Extent {
  if (regex.kind === "set") return { signs: signsOf(regex.has).join(""), min: 1, max: 1 };
  if (regex.kind === "repeat") {
    const { signs, min, max } = extentOf(regex.of);
    return { signs, min: min * regex.min, max: max * regex.max };
  }
  if (!("parts" in regex)) throw new Unfit();
  const parts = regex.parts.map(extentOf);
  const signs = alphabetOf(parts.map((part) => part.signs).join(""));
  const [mins, maxes] = [parts.map(({ min }) => min), parts.map(({ max }) => max)];
  const sum = (all: number[]): number => all.reduce((total, one) => total + one, 0);
  return regex.kind === "row"
    ? { signs, min: sum(mins), max: sum(maxes) }
    : { signs, min: Math.min(...mins), max: Math.max(...maxes) };
}

function stringOf({ signs, min, max }: Extent): FieldType {
  if (/[^ -~]/.test(signs) || !(max > 0)) throw new Unfit();
  return { kind: signs.includes(" ") ? "text" : "word", alphabet: signs, min, max: Math.min(max, UNBOUNDED) };
}

/** Whether it matches 0 with another digit after it. */
function padsWithZero(regex: Regex): boolean {
  if (regex.kind === "either") return regex.parts.some(padsWithZero);
  const first = regex.kind === "row" ? regex.parts[0]! : regex;
  const { signs, min } = extentOf(first);
  return extentOf(regex).max > 1 && (signs.includes("0") || min === 0);
}

/** `field` names a new value. Mixed digits are taken as one number, and the interpreter refuses what that adds. */
export function piecesOfRegex(regex: Regex, field: (type: FieldType) => Piece & { name: string }): Piece[] {
  const words = wordsOf(regex);
  if (words?.length === 1) return piecesOfText(words[0]!);
  if (regex.kind === "set" || (regex.kind === "repeat" && regex.of.kind === "set"))
    return [field(stringOf(extentOf(regex)))];
  if (words?.every((word) => /^[!-~]+$/.test(word))) return [field({ kind: "enum", words })];
  const extent = extentOf(regex);
  if (/^\d+$/.test(extent.signs)) {
    const number = field(stringOf(extent));
    return padsWithZero(regex)
      ? [number]
      : [number, { kind: "rule", rule: "no leading zero", names: [number.name] }];
  }
  if (regex.kind === "row") return regex.parts.flatMap((part) => piecesOfRegex(part, field));
  if (regex.kind === "repeat" && wordsOf(regex.of)?.every(({ length }) => length === 1))
    return [field(stringOf(extent))];
  throw new Unfit();
}
