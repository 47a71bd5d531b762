import { randomInt } from "node:crypto";
import { Refusal } from "../refusal.js";
import { checkedUsername, isUsername, LONGEST_USERNAME } from "./usernames.js";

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

/** Without long runs of digits, so that trying one cannot tell whether a student number has an account. */
export function checkedNickname(typed: string): string {
  if (!isUsername(typed)) throw new Refusal("invalid", "privacy.error.nickname", { most: LONGEST_USERNAME });
  const nickname = checkedUsername(typed);
  if (/\p{Nd}{4}/u.test(nickname.replace(/[_.-]/g, ""))) throw new Refusal("invalid", "privacy.error.digits");
  return nickname;
}
