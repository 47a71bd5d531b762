import type { JuryRun, ProgramSource } from "../../languages/types.js";
import type { Usage } from "../../rules/judging/verdict.js";
import type { Checker } from "../../rules/problems/jury.js";
import type { TestCase } from "../../rules/problems/problem.js";

/** What the files are called in a checker's working folder. SYZOJ's checkers open them by these names. */
export const INPUT = "input";
export const ANSWER = "answer";
export const OUTPUT = "user_out";

/** What a test is worth. An input that is no test has no group. */
export type Stakes = Partial<Pick<TestCase, "group" | "points">>;

/** What is known of the program that wrote an output. */
export type CheckedProgram = Partial<ProgramSource> & Usage;

/** How a checker or interactor ended. */
export type Ending = Pick<JuryRun, "exceeded" | "exitCode" | "signal" | "stderr" | "kept"> &
  Partial<Pick<JuryRun, "output">>;

const SCALES = ["absolute", "fraction", "either"] as const;
type Scale = (typeof SCALES)[number];

/** Nothing where `scores` names a judge. */
export function scaleOf(scores: Checker["scores"]): Scale | undefined {
  return SCALES.find((scale) => scale === scores);
}

export interface Score {
  /** As the checker wrote it. */
  readonly text: string;
  /** A number is the score that means full marks. */
  readonly scale: Scale | number;
}

/** What a checker meant. `scored` leaves the verdict to the score; `failed` is its own report of a fault. */
export interface CheckerOutcome {
  readonly status: "accepted" | "rejected" | "scored" | "failed" | "crashed" | "twoScores" | "unknown";
  readonly score?: Score;
  readonly words: string;
  /** For the judges alone. */
  readonly staffWords?: string;
}

export interface Convention {
  /** The checker's own arguments follow these. */
  args(stakes: Stakes): string[];
  /** Its own arguments, if it has any, replace those. */
  readonly takesOwnArgs?: boolean;
  /** In place of INPUT, ANSWER and OUTPUT. With `source`, it gets the submission's source too. */
  readonly names?: Readonly<Partial<Record<"input" | "answer" | "output" | "source", string>>>;
  /** Dying of a signal is a rejection, not a fault. */
  readonly rejectsByCrashing?: boolean;
  /** The output comes on stdin, not as the file OUTPUT. */
  readonly readsStdin?: boolean;
  /** The files that it may write. */
  readonly keep?: readonly string[];
  read(ending: Ending, scores: Scale | undefined, stakes: Stakes): CheckerOutcome;
}

/** Lemon's checkers read it as an integer. */
export function fullScore({ points = 0 }: Stakes): number {
  return Number.isInteger(points) && points > 0 ? points : 100;
}

export function keptText({ kept }: Ending, name: string): string | undefined {
  return kept.get(name)?.toString().trim();
}

export function printedText({ output }: Ending): string {
  return output?.head.toString().trim() ?? "";
}

export function joined(...texts: (string | undefined)[]): string {
  return [...new Set(texts.map((text) => text?.trim()).filter(Boolean))].join("\n");
}
