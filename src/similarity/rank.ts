// Two programs are as alike as the weight of their tokens that lie in passages which both have, over their whole
// weight. Order does not matter, so moved functions still match, and a line put in costs little more than itself.
import { MOST_PAIRS, type SimilarityRanking } from "../rules/courses/similarity.js";
import { type Fingerprints, PASSAGE } from "./fingerprints.js";
import { matchesOf } from "./matches.js";
import { type Specimen, type Weighed, weigh, weightOf } from "./weigh.js";

/** Fewer pairs, those of five students, show nothing of what is usual. */
const FEWEST_FOR_USUAL = 10;

interface Pair {
  readonly one: Weighed;
  readonly other: Weighed;
  readonly similarity: number;
}

/** For each program, the weight of it that is found in each other program. */
function overlapsOf(programs: readonly Weighed[]): Float32Array[] {
  const holders = new Map<number, number[]>();
  for (const [index, program] of programs.entries())
    program.hashes.forEach((hash, start) => {
      if (weightOf(program, start, start + PASSAGE) === 0) return;
      const known = holders.get(hash);
      if (!known) holders.set(hash, [index]);
      else if (known.at(-1) !== index) known.push(index);
    });
  return programs.map((program) => {
    const found = new Float32Array(programs.length);
    const coveredTo = new Int32Array(programs.length);
    program.hashes.forEach((hash, start) => {
      const end = start + PASSAGE;
      for (const other of holders.get(hash) ?? []) {
        found[other] = (found[other] ?? 0) + weightOf(program, Math.max(start, coveredTo[other] ?? 0), end);
        coveredTo[other] = end;
      }
    });
    return found;
  });
}

/** For every two students who wrote in one language, their most alike programs. `programs` are in students' order. */
function pairsOf(programs: readonly Weighed[]): Pair[] {
  const overlaps = overlapsOf(programs);
  const pairs: Pair[] = [];
  const best = new Map<number, Pair>();
  for (const [here, one] of programs.entries()) {
    programs.forEach((other, there) => {
      if (other.userId <= one.userId || other.family !== one.family) return;
      const shared = Math.min(overlaps[here]?.[there] ?? 0, overlaps[there]?.[here] ?? 0);
      const similarity = Math.min(1, shared / Math.sqrt(one.weight * other.weight));
      if (similarity > (best.get(other.userId)?.similarity ?? -1))
        best.set(other.userId, { one, other, similarity });
    });
    if (programs[here + 1]?.userId === one.userId) continue;
    pairs.push(...best.values());
    best.clear();
  }
  return pairs.sort((a, b) => b.similarity - a.similarity);
}

export function rank(specimens: readonly Specimen[], given: readonly Fingerprints[]): SimilarityRanking {
  const programs = weigh(specimens, given);
  const pairs = pairsOf(programs);
  const longEnough = new Set(programs.map(({ userId }) => userId));
  const exceededBy = (share: number): number => pairs[Math.floor(pairs.length * share)]?.similarity ?? 0;
  return {
    pairs: pairs
      .slice(0, MOST_PAIRS)
      .filter(({ similarity }) => similarity > 0)
      .map(({ one, other, similarity }) => ({
        submissionIds: [one.submissionId, other.submissionId],
        similarity,
        matches: matchesOf(one, other),
      })),
    pairsCompared: pairs.length,
    usual:
      pairs.length >= FEWEST_FOR_USUAL ? { median: exceededBy(1 / 2), high: exceededBy(1 / 4) } : undefined,
    tooShort: [...new Set(specimens.map(({ userId }) => userId))].filter((id) => !longEnough.has(id)),
    cut: specimens.filter(({ cut }) => cut).map(({ submissionId }) => submissionId),
  };
}
