import { FEWEST_TOKENS, type Handed, rarity } from "../rules/courses/similarity.js";
import { type Fingerprints, PASSAGE } from "./fingerprints.js";

export interface Specimen extends Fingerprints, Pick<Handed, "submissionId" | "userId"> {}

export interface Weighed extends Specimen {
  /** At each index, the total weight of the tokens before it. */
  readonly before: Float64Array;
  readonly weight: number;
}

/** How many students have each key. A student's specimens must be next to each other. */
function countStudents<Key>(
  specimens: readonly Specimen[],
  keysOf: (specimen: Specimen) => Iterable<Key>,
): Map<Key, number> {
  const counts = new Map<Key, number>();
  const counted = new Set<Key>();
  for (const [index, specimen] of specimens.entries()) {
    if (specimen.userId !== specimens[index - 1]?.userId) counted.clear();
    for (const key of keysOf(specimen)) {
      if (!counted.has(key)) counts.set(key, (counts.get(key) ?? 0) + 1);
      counted.add(key);
    }
  }
  return counts;
}

/**
 * A token weighs as much as the commonest passage that it is in, and nothing in code that was given out.
 * Programs that are then too short to tell are left out.
 */
export function weigh(specimens: readonly Specimen[], given: readonly Fingerprints[]): Weighed[] {
  const byStudent = specimens.toSorted((one, other) => one.userId - other.userId);
  const students = countStudents(byStudent, ({ family }) => [family]);
  const sharers = countStudents(byStudent, ({ hashes }) => hashes);
  const givenOut = new Set(given.flatMap(({ hashes }) => [...hashes]));
  return byStudent
    .map((specimen) => {
      const weights = new Float64Array(specimen.lines.length).fill(1);
      const classSize = students.get(specimen.family) ?? 0;
      specimen.hashes.forEach((hash, start) => {
        const weight = givenOut.has(hash) ? 0 : rarity(sharers.get(hash) ?? 0, classSize);
        for (let index = start; weight < 1 && index < start + PASSAGE; index++)
          weights[index] = Math.min(weights[index] ?? 0, weight);
      });
      const before = new Float64Array(weights.length + 1);
      for (let index = 0; index < weights.length; index++)
        before[index + 1] = (before[index] ?? 0) + (weights[index] ?? 0);
      return { ...specimen, before, weight: before.at(-1) ?? 0 };
    })
    .filter(({ weight }) => weight >= FEWEST_TOKENS);
}

export function weightOf({ before }: Weighed, start: number, end: number): number {
  return (before[end] ?? 0) - (before[start] ?? 0);
}
