import { contentKey, type StoredSource } from "../submissions/work.js";

/** With fewer tokens of its own than this, a program could match another by chance. */
export const FEWEST_TOKENS = 40;
/** Only this many of a program's tokens are read: some 400 lines. */
export const MOST_TOKENS = 4000;
/** Code that no more students than this share is never discounted, so that a ring cannot hide itself. */
const LARGEST_RING = 10;
export const MOST_PAIRS = 200;

const MOST_PER_STUDENT = 10;
const MOST_PROGRAMS = 1000;

/** `names` are a language's id and extensions, by which a lexer is found for it. */
export interface Dialect {
  readonly names: readonly string[];
  readonly starter: string;
}

export interface Handed extends StoredSource {
  readonly submissionId: number;
  readonly userId: number;
  readonly language: string;
}

/** From one line to another, both included, counted from 1 through all the files of a program. */
export type Lines = readonly [first: number, last: number];

export interface Likeness {
  readonly submissionIds: readonly [number, number];
  /** From 0 to 1: how much of their own code the two share. */
  readonly similarity: number;
  /** Each has its lines in the one program and in the other. */
  readonly matches: readonly (readonly [Lines, Lines])[];
}

export interface SimilarityRanking {
  /** The most alike first, and at most one for any two students. */
  readonly pairs: readonly Likeness[];
  readonly pairsCompared: number;
  /** The similarity that half of all pairs stay within, and that three in four do. */
  readonly usual?: { readonly median: number; readonly high: number };
  /** Students who have no program long enough to tell. */
  readonly tooShort: readonly number[];
  /** Submissions of which only the start was read. */
  readonly cut: readonly number[];
}

/** How much a passage tells when `sharers` of a language's `students` have it: from 1 to nothing, once most do. */
export function rarity(sharers: number, students: number): number {
  if (sharers <= LARGEST_RING) return 1;
  const most = Math.max(LARGEST_RING, Math.floor(students / 2)) + 1;
  return Math.max(0, 1 - Math.log(sharers / LARGEST_RING) / Math.log(most / LARGEST_RING));
}

/**
 * Which of one student's programs, oldest first, to compare: the one that counts, the first, the last, then the
 * others while the size of the class allows. A copy is often sent as it is, and disguised afterwards.
 */
export function worthComparing<Program extends Handed>(
  programs: readonly Program[],
  countedId: number | undefined,
  students: number,
): Program[] {
  const counted = programs.find(({ submissionId }) => submissionId === countedId);
  const wanted = [counted, programs[0], programs.at(-1), ...programs];
  // A source that was sent again dates from when it was first sent.
  const firstSent = new Map(programs.toReversed().map((program) => [contentKey(program), program]));
  const distinct = new Set(
    wanted.flatMap((program) => (program && firstSent.get(contentKey(program))) ?? []),
  );
  const allowed = Math.min(MOST_PER_STUDENT, Math.floor(MOST_PROGRAMS / students));
  return [...distinct].slice(0, Math.max(1, allowed));
}

export function percentAlike(similarity: number): number {
  return Math.round(similarity * 100);
}
