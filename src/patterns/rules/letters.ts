import type { LetterRule } from "../model.js";
import { firstWhere, type RuleDefinition } from "./definition.js";

/** 1 for a and A, and NaN for what is no letter. */
export function placeOf(letter: string): number {
  return /[a-z]/i.test(letter) ? letter.charCodeAt(0) % 32 : Number.NaN;
}

function lettered(needsAll: boolean): RuleDefinition {
  return {
    levels: 0,
    names: [1, 1],
    takes: "strings",
    ranged: true,
    breach: ({ columns: [texts = []], min, max }) =>
      firstWhere(texts.length, (at) => {
        const places = new Set([...new Set(texts[at] as string)].map(placeOf));
        const isWithin = [...places].every((place) => place >= min && place <= max);
        return !isWithin || (needsAll && places.size !== max - min + 1);
      }),
  };
}

export const LETTER_RULES: Readonly<Record<LetterRule, RuleDefinition>> = {
  "first letters": lettered(false),
  "all first letters": lettered(true),
};
