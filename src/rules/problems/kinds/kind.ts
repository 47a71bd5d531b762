import type { Ways } from "../../submissions/work.js";
import type { ProblemSpec } from "../problem.js";

/** A version, or a package that is yet to be built into one. */
export type Described = Partial<Record<keyof ProblemSpec, unknown>>;

/** Catalogue keys of the reasons why a kind does without something. It has whatever is left out. */
export interface Reasons {
  /** Searching for a failing input, and timing a slow program on larger ones. */
  readonly explaining?: string;
  readonly hardening?: string;
  /** A trial on a student's own input. */
  readonly ownInput?: string;
  readonly solver?: string;
  /** Named or handed-out files, in place of the standard streams. */
  readonly files?: string;
  readonly checkCommand?: string;
  readonly judgeCommand?: string;
}

/** How a kind's tests are run is in `judge/run-test.ts`, since rules run nothing. */
export interface ProblemKind {
  fits(problem: Described): boolean;
  /** The one kind of work that it takes, if its author has no choice. */
  readonly onlyWay?: Ways;
  /** Without this, it has no use for a time limit or for example solutions. */
  readonly runsPrograms: boolean;
  /** Everyone gets every scored test. Their outputs stand in for a program, so they follow each new version. */
  readonly handsOutTests: boolean;
  readonly personalInputs: boolean;
  /** A test's answer is an output, which a solver can write and which can be judged with no program running. */
  readonly judgesOutputs: boolean;
  /** A trial shows a dialogue in place of an output. */
  readonly dialogue: boolean;
  /** The switches for help change what its students see. */
  readonly takesHelp: boolean;
  readonly whyNo: Reasons;
  /** Catalogue keys, in place of what its page says of comparing outputs and of running programs. */
  readonly facts: { readonly comparing?: readonly string[]; readonly running?: readonly string[] };
  /** Catalogue keys of the form for answers. */
  readonly answerForm: Readonly<Record<"title" | "signIn" | "again" | "inputs" | "rules", string>>;
  /** The key under `tests.add` for what happens to a new test, unless that follows from the problem's programs. */
  readonly newTests?: string;
}
