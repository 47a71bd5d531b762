import { randomInt } from "node:crypto";
import { usernameKey } from "./usernames.js";

/** No digits, which could spell a student number, and no vowels, which could spell a word. */
const LETTERS = "bcdfghjkmnpqrstvwxz";

/** `random(below)` gives an integer from 0. */
export function neutralName(prefix: string, length: number, random: (below: number) => number): string {
  return `${prefix}-${Array.from({ length }, () => LETTERS[random(LETTERS.length)]).join("")}`;
}

/** One of 3 × 10^11, so two never meet in practice. */
export function freshNickname(): string {
  return neutralName("user", 9, randomInt);
}

/** Without case, accents or punctuation. */
export function bareWordsOf(text: string): string[] {
  const unaccented = usernameKey(text).normalize("NFD").replace(/\p{M}/gu, "");
  return unaccented.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether a name holds the student number, or every word of the real name in any order. */
export function givesAway(name: string, studentNumber: string | null, realName: string | null): boolean {
  const bare = bareWordsOf(name).join("");
  const number = bareWordsOf(studentNumber ?? "")
    .join("")
    .replace(/^0+(?=.{3})/, "");
  const words = bareWordsOf(realName ?? "");
  return (
    (number !== "" && bare.includes(number)) ||
    (words.length > 0 && words.every((word) => bare.includes(word)))
  );
}
