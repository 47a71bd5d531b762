import { codeIn } from "../../../judge/sources.js";
import type { WorkPool } from "../../../pool/work-pool.js";
import type { Dialect, Handed, SimilarityRanking } from "../../../rules/courses/similarity.js";
import { joined } from "../../../rules/submissions/code-files.js";
import type { Fingerprints } from "../../../similarity/fingerprints.js";
import type { Specimen } from "../../../similarity/weigh.js";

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
  pool: WorkPool,
  { programs, dialects, given }: ClassWork,
  progress: (done: number) => void,
): Promise<SimilarityRanking> {
  const specimens: Specimen[] = [];
  const discounted: Fingerprints[] = [];
  for (const [language, { names, starter }] of Object.entries(dialects)) {
    discounted.push(...(await pool.fingerprint([starter, ...given], names)));
    const waiting = programs.filter((program) => program.language === language);
    while (waiting.length > 0) {
      const batch = waiting.splice(0, BATCH);
      const sources = await Promise.all(batch.map((program) => codeIn(pool.blobs, program)));
      const prints = await pool.fingerprint(sources.map(joined), names);
      for (const [index, program] of batch.entries()) {
        const print = prints[index];
        if (print) specimens.push({ ...program, ...print });
      }
      progress(specimens.length);
    }
  }
  return pool.rankSimilar(specimens, discounted);
}
