import type { Dialect, Handed, Ranking } from "../../rules/courses/similarity.js";
import type { Workshop } from "../workshop.js";
import type { Fingerprints } from "./fingerprints.js";
import type { Specimen } from "./weigh.js";

/** Small enough that judging, which shares the threads, never waits long for one. */
const BATCH = 20;

export interface ClassWork {
  readonly programs: readonly Handed[];
  /** By language id. */
  readonly dialects: Readonly<Record<string, Dialect>>;
  /** Code that the whole class was given, in whatever language. */
  readonly given: readonly string[];
}

/** Ranks a class's programs on one of the pool's threads at a time. `progress` hears how many have been read. */
export async function compareClass(
  workshop: Workshop,
  { programs, dialects, given }: ClassWork,
  progress: (done: number) => void,
): Promise<Ranking> {
  const specimens: Specimen[] = [];
  const discounted: Fingerprints[] = [];
  for (const [language, { names, starter }] of Object.entries(dialects)) {
    discounted.push(...(await workshop.fingerprint([starter, ...given], names)));
    const waiting = programs.filter((program) => program.language === language);
    while (waiting.length > 0) {
      const batch = waiting.splice(0, BATCH);
      const sources = await Promise.all(batch.map(({ source }) => workshop.blobs.read(source)));
      const prints = await workshop.fingerprint(sources.map(String), names);
      for (const [index, program] of batch.entries()) {
        const print = prints[index];
        if (print) specimens.push({ ...program, ...print });
      }
      progress(specimens.length);
    }
  }
  return workshop.rankSimilar(specimens, discounted);
}
