import type { Digest, TestSettings } from "../problems/problem.js";

/** An output, with the input that it answered as that was when it was sent. */
export interface Answer extends TestSettings {
  readonly name: string;
  readonly group: string;
  readonly round: number;
  /** Shared by all students, so its answer is never shown to them. */
  readonly handout: boolean;
  readonly input: Digest;
  readonly answer: Digest;
  readonly output: Digest;
  /** The answer to the input that this one replaced. */
  readonly formerAnswer?: Digest;
}

export interface AnswersWork {
  readonly kind: "answers";
  readonly answers: readonly Answer[];
}

export interface StoredSource {
  /** The main file. */
  readonly source: Digest;
  /** Its name, if there are other files or the problem required that name. */
  readonly main?: string;
  /** The others, by their paths. Never empty. */
  readonly files?: Readonly<Record<string, Digest>>;
}

export interface ProgramWork extends StoredSource {
  readonly kind: "program";
  readonly language: string;
}

/** The main file first, and the others by name. A file that has no name is called `unnamed`. */
export function storedFilesOf({ source, main, files = {} }: StoredSource, unnamed = ""): [string, Digest][] {
  return [
    [main ?? unnamed, source],
    ...Object.entries(files).sort(([one], [other]) => (one < other ? -1 : 1)),
  ];
}

/** Equal for two programs whose files hold the same bytes, whatever they are called. */
export function contentKey({ source, files = {} }: StoredSource): string {
  return [source, ...Object.values(files).sort()].join();
}

/** What a submission hands in. */
export type Work = AnswersWork | ProgramWork;

/** Which kinds of work a problem takes and counts. */
export const WAYS = ["both", "program", "answers"] as const;
export type Ways = (typeof WAYS)[number];

export function takes(ways: Ways, kind: Work["kind"]): boolean {
  return ways === "both" || ways === kind;
}

export function shareAWay(one: Ways, other: Ways): boolean {
  return one === "both" || takes(other, one);
}

export function answersOf(work: Work): readonly Answer[] {
  return work.kind === "answers" ? work.answers : [];
}
