import { letterAt } from "../letters.js";
import { Refusal } from "../refusal.js";
import { CONTEST_LIMITS } from "./contest.js";

export function normalLabel(typed: string): string {
  return typed.normalize("NFKC").trim().toUpperCase();
}

/** Fills each blank with the letter of its place, or else with the next that is free. */
export function completeLabels(typed: readonly string[]): string[] {
  const labels = typed.map(normalLabel);
  const taken = new Set<string>();
  for (const label of labels.filter(Boolean)) {
    if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(label) || label.length > CONTEST_LIMITS.labelLength)
      throw new Refusal("invalid", "contestSetup.error.label", { label, most: CONTEST_LIMITS.labelLength });
    if (taken.has(label)) throw new Refusal("invalid", "contestSetup.error.labelTwice", { label });
    taken.add(label);
  }
  return labels.map((label, index) => {
    if (label) return label;
    let place = index;
    while (taken.has(letterAt(place))) place++;
    taken.add(letterAt(place));
    return letterAt(place);
  });
}
