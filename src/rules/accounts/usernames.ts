import { Refusal } from "../refusal.js";

export const LONGEST_USERNAME = 40;

/** Marks belong to letters in many scripts. Characters that show nothing would let two names look alike. */
const USERNAME = new RegExp(
  `^(?!\\p{M})(?:(?!\\p{DI})[\\p{L}\\p{M}\\p{Nd}_.-]){1,${LONGEST_USERNAME}}$`,
  "u",
);

function tidy(typed: string): string {
  return typed.normalize("NFKC").trim();
}

/** Two names with the same key are the same account. */
export function usernameKey(typed: string): string {
  // The form of a Greek sigma depends on its place in the word.
  return tidy(typed).toLowerCase().replaceAll("ς", "σ");
}

export function isUsername(typed: string): boolean {
  const username = tidy(typed);
  // A browser would read these two as steps in the profile's path.
  return USERNAME.test(username) && username !== "." && username !== "..";
}

/** The name as it is stored and shown. */
export function checkedUsername(typed: string): string {
  if (!isUsername(typed)) throw new Refusal("invalid", "account.error.username", { most: LONGEST_USERNAME });
  return tidy(typed);
}
