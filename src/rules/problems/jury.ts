import type { Digest } from "../digest.js";
import type { Localized } from "../message.js";
import { rateOf } from "./dialects.js";
import type { Signature } from "./signature.js";

/** A program that a problem's author wrote. It runs only in the sandbox. */
export interface JuryProgram<File = Digest> {
  /** An id of the table of languages. */
  readonly language: string;
  /** The one of `files` that it starts at. */
  readonly main: string;
  /** By relative path. */
  readonly files: Readonly<Record<string, File>>;
  /** It solves a function problem, so a driver runs it: it reads a call of one of these, and prints the outcome. */
  readonly functions?: readonly Signature[];
}

/** Each has its own arguments and its own way to give a verdict: see docs/judging.md. */
export const CHECKER_CONVENTIONS = ["icpc", "testlib", "hustoj", "qduoj", "lemon", "syzoj"] as const;
export const SCORE_READINGS = ["absolute", "fraction", "either", "hydro", "dmoj", "uoj", "syzoj"] as const;

export interface Checker<File = Digest> {
  readonly convention: (typeof CHECKER_CONVENTIONS)[number];
  readonly program: JuryProgram<File>;
  readonly args: readonly string[];
  /**
   * What a number that it gives means: a part of the test's `points` (`absolute`), a part of 1 (`fraction`),
   * or that up to 1 and a percentage above (`either`). With a judge's name, it is called and read as that judge does.
   * Without it, as its convention has it.
   */
  readonly scores?: (typeof SCORE_READINGS)[number];
  /** What its package asks for, where that is more than every checker gets. */
  readonly timeLimitMs?: number;
  readonly outputMiB?: number;
}

/** An ICPC one gives the verdict. A testlib one may reject, and writes a file that is then checked as the output. */
export interface Interactor<File = Digest> extends Omit<Checker<File>, "convention"> {
  readonly convention: "icpc" | "testlib";
  /** Makes a testlib one give the verdict too, as Hydro's do. Its file is then not checked. */
  readonly decides?: boolean;
}

/** Reads an input from stdin. It accepts with exit status 42 (`icpc`) or 0 (`plain`). */
export interface InputValidator<File = Digest> {
  readonly convention: "icpc" | "plain";
  readonly program: JuryProgram<File>;
  readonly args: readonly string[];
  /** In place of `args`, by the name of a group. */
  readonly groupArgs?: Readonly<Record<string, readonly string[]>>;
}

/** What a generator's size counts (`n`, say), and its range. */
export interface SizeRange {
  readonly meaning: string | Localized;
  readonly min: number;
  readonly max: number;
}

/** A description of a problem's input, in the language of docs/patterns.md. */
export interface InputPattern {
  readonly text: string;
  /** Learned from the tests, and confirmed by nobody. It serves help alone, and is never in a stored version. */
  readonly unconfirmed?: true;
  /** The inputs of the samples, for generators to vary. */
  readonly samples?: readonly Digest[];
}

/** What a problem grants the programs that solve it, its author's among them. */
export interface RunTerms {
  /** The installed libraries that they may import. */
  readonly libraries?: readonly string[];
  /** Python's `input` does not print its prompt. */
  readonly ignorePrompts?: boolean;
}

/** A problem's terms, to be spread into its programs. A problem without any adds no field. */
export function termsOf({ libraries, ignorePrompts }: RunTerms): { terms?: RunTerms } {
  if (!libraries && !ignorePrompts) return {};
  return { terms: { ...(libraries && { libraries }), ...(ignorePrompts && { ignorePrompts }) } };
}

/** What stands in for a `problem.ts`, in any language. */
export interface AuthorPrograms<File = Digest> {
  readonly solver?: JuryProgram<File>;
  /** The solver reads NAME.in and writes NAME.out. */
  readonly solverFileName?: string;
  /** Those of their problem. */
  readonly terms?: RunTerms;
  /** All must accept an input. */
  readonly validators: readonly InputValidator<File>[];
  /** By name. Each gets a seed and a size as its arguments, and prints an input. */
  readonly generators: Readonly<Record<string, JuryProgram<File>>>;
  /** The sizes that the generators take. */
  readonly size?: SizeRange;
  /** It validates, generates, shrinks and draws, beside any validators and generators. */
  readonly pattern?: InputPattern;
  /** Further accepted programs, which read and write as the solver does. One that disagrees with it vetoes an input. */
  readonly jurors?: readonly JuryProgram[];
}

/** What is added to a submission in one language. */
export interface Inclusion<File = Digest> {
  /** Put beside the source before it is compiled. */
  readonly files?: Readonly<Record<string, File>>;
  /** The one of `files` that the program starts at, in place of the submission. */
  readonly main?: string;
  /** With `false`, sources among `files` are compiled only where the submission includes them. */
  readonly linked?: boolean;
  /** Joined to the source. */
  readonly before?: string;
  readonly after?: string;
  /** The problem's `requiredFiles`, of which a lone file takes the first in its language. Never stored. */
  readonly required?: readonly string[];
}

/** By a language's id, or `default` for every language that has none of its own or of its base. */
export type Inclusions<File = Digest> = Readonly<Record<string, Inclusion<File>>>;

/** What a problem's limits are multiplied by, by a language's id. `time` replaces the language's own factor. */
export type Rates = Readonly<Record<string, { readonly time?: number; readonly memory?: number }>>;

/** A language with the time factor that a problem gives it. */
export function atRate<Language extends { readonly id: string; readonly timeFactor: number }>(
  language: Language,
  { rates }: { readonly rates?: Rates },
): Language {
  return { ...language, timeFactor: rateOf(rates, language.id, "time") ?? language.timeFactor };
}
