import { Refusal } from "./refusal.js";

export function isSlug(text: string): boolean {
  return /^[a-z0-9][a-z0-9_-]{0,63}$/.test(text);
}

const LONGEST_STEM = 58;

/** The suggestion, numbered if it is taken. */
export function freeSlug(suggestion: string, isTaken: (slug: string) => boolean): string {
  const stem = suggestion.slice(0, LONGEST_STEM);
  let free = stem;
  for (let copy = 2; isTaken(free); copy++) free = `${stem}-${copy}`;
  return free;
}

/** A slug as someone typed it; none if they left it blank. */
export function typedSlug(typed: string | undefined): string | undefined {
  const slug = typed?.trim().toLowerCase() || undefined;
  if (slug && !isSlug(slug)) throw new Refusal("invalid", "problem.badSlug");
  return slug;
}
