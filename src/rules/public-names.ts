import { randomInt } from "node:crypto";
import { Refusal } from "./refusal.js";
import { checkedUsername, isUsername, LONGEST_USERNAME, usernameKey } from "./usernames.js";

/** No digits, which could spell a student number, and no vowels, which could spell a word. */
const LETTERS = "bcdfghjkmnpqrstvwxz";

function spelled(number: number, length: number): string {
  const base = LETTERS.length;
  return Array.from({ length }, (_, place) => LETTERS[Math.floor(number / base ** place) % base]).join("");
}

/** One of 3 × 10^11, so two never meet in practice. */
export function freshNickname(): string {
  return `user-${spelled(randomInt(2 ** 47), 9)}`;
}

/** A student's name on one course's leaderboard. `seed` must be secret. */
export function courseAlias(seed: number): string {
  return `anon-${spelled(seed, 7)}`;
}

/** Without case, accents or punctuation. */
function bareWordsOf(text: string): string[] {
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

/** Without long runs of digits, so that trying one cannot tell whether a student number has an account. */
export function checkedNickname(typed: string): string {
  if (!isUsername(typed)) throw new Refusal("invalid", "privacy.error.nickname", { most: LONGEST_USERNAME });
  const nickname = checkedUsername(typed);
  if (/\p{Nd}{4}/u.test(bareWordsOf(nickname).join(""))) throw new Refusal("invalid", "privacy.error.digits");
  return nickname;
}
