import { Refusal } from "./refusal.js";

export function isSlug(text: string): boolean {
  return /^[a-z0-9][a-z0-9_-]{0,63}$/.test(text);
}

/** A slug as someone typed it; none if they left it blank. */
export function typedSlug(typed: string | undefined): string | undefined {
  const slug = typed?.trim().toLowerCase() || undefined;
  if (slug && !isSlug(slug)) throw new Refusal("invalid", "problem.badSlug");
  return slug;
}
