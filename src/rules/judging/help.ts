import { type Localized, type Message, message } from "../message.js";
import type { Digest, ProblemSpec, Recipe } from "../problems/problem.js";
import type { Result, TestResult } from "./verdict.js";

/** The kinds of help that an instructor can switch, and where each starts. */
export const DEFAULT_HELP = {
  /** The smallest input that breaks a program. */
  counterexamples: true,
  /** The line at fault on that input. */
  crashLines: true,
  /** How a slow program's time grows. */
  growth: true,
  drawings: true,
  /** A counterexample may be a secret test, or be shrunk from one, and a failed one may be downloaded. */
  secretTests: false,
  /** Run shows the answer to an own input even before the problem is solved. */
  runShowsAnswers: false,
};

export type Help = Readonly<typeof DEFAULT_HELP>;
export const HELP_KINDS = Object.keys(DEFAULT_HELP) as (keyof Help)[];

/** An input up to this length is small enough to read. */
export const SMALL_BYTES = 2048;

/** A legal input on which a program fails. */
export interface Counterexample
  extends Pick<TestResult, "verdict" | "credit" | "difference" | "call" | "feedback" | "note" | "log"> {
  readonly input: string;
  readonly expected: string;
  /** A checker judges the problem, so `expected` is only one of the right outputs. */
  readonly checked?: boolean;
  /** Only a pattern that was learned from the tests says that the input is legal. */
  readonly guessed?: boolean;
  /** The start of what the program printed. */
  readonly actual: string;
}

/** A generated input that breaks a program, where no small one was found. It is kept as its recipe. */
export interface LargeInput extends Omit<Counterexample, "input" | "expected" | "actual"> {
  readonly recipe: Recipe;
  /** Its own, which a pattern's generator may have missed by a little. */
  readonly size: number;
  /** The greatest size that passed. Unset unless size was shown to be the cause. */
  readonly rightUpTo?: number;
  /** What the size counts, and what the generator makes. */
  readonly meaning: string | Localized;
  readonly shape: string | Localized;
  readonly input: Digest;
  readonly inputBytes: number;
  /** What an instructor reads of it, if a student reports it. */
  readonly excerpt?: string;
  /** Set once a site has made the files. */
  readonly answer?: Digest;
}

/** What a program does on some inputs. Both are short digests, which are only ever compared. */
export type Behaviour = Readonly<Record<string, string>>;
export const PASSED = "";

/** Where a sanitizer stopped a program, or where it died. */
export interface CrashSite {
  /** Set if the program has several files. */
  readonly file?: string;
  /** In the student's source, from 1. */
  readonly line: number;
  /** That line's text. */
  readonly code: string;
  readonly cause: Message;
  /** The start of the sanitizer's own report. */
  readonly report: string;
  /** It was read from the program's own trace, which is then the report. */
  readonly traced?: true;
}

export interface GrowthPoint {
  readonly size: number;
  readonly programMs: number;
  /** The program was stopped at `programMs`, so it takes longer. */
  readonly stopped: boolean;
  readonly referenceMs: number;
}

export interface Growth {
  /** By rising size. */
  readonly points: readonly GrowthPoint[];
  /** What this program may take, its language's allowance included. */
  readonly allowedMs: number;
  /** The growth in words, or that the points show none. */
  readonly finding: Message;
}

/** Why a program failed, as far as could be found. */
export interface Explanation {
  readonly counterexample?: Counterexample;
  /** Why a search gave no counterexample. */
  readonly whyNone?: Message;
  readonly largeInput?: LargeInput;
  readonly crashSite?: CrashSite;
  readonly growth?: Growth;
  /** The generated input that the counterexample was shrunk from. */
  readonly origin?: Recipe;
  /** On the problem's earlier counterexamples. */
  readonly behaviour?: Behaviour;
  /** When a site stored it. */
  readonly foundAt?: number;
}

/** The failures that a counterexample can show. */
export function wrongTests({ tests }: Result): TestResult[] {
  return tests.filter(({ verdict }) => verdict === "WA" || verdict === "RE");
}

/** For each finding that blames an input's size, the words that only say how far the search got. */
const WITHOUT_BLAMING_SIZE: Readonly<Record<string, string>> = {
  "search.failsWhenLarge": "search.onlyLarge",
  "search.passesWhenSmall": "search.nothingFound",
};

/** Withdraws a finding that blames size if the program is known to fail a test that is not large. */
export function besideResult(explanation: Explanation, result: Result, { tests }: ProblemSpec): Explanation {
  const { whyNone } = explanation;
  const key = whyNone && WITHOUT_BLAMING_SIZE[whyNone.key];
  if (!key) return explanation;
  const failed = new Set(wrongTests(result).map(({ name }) => name));
  const sizes = tests.filter(({ name }) => failed.has(name)).map(({ inputBytes }) => inputBytes);
  // A number and its space take two bytes at least.
  const small = Math.max(SMALL_BYTES, 2 * Number(whyNone.values?.numbers ?? 0) - 2);
  const allLarge = sizes.length > 0 && sizes.every((bytes) => bytes > small);
  return allLarge ? explanation : { ...explanation, whyNone: message(key, whyNone.values) };
}

export function wasTooSlow({ tests }: Result): boolean {
  return tests.some(({ verdict }) => verdict === "TLE");
}

/** Whether a kind of help that is on applies to this result. */
export function promisesHelp(help: Help, result: Result | undefined): boolean {
  if (!result) return false;
  return (help.counterexamples && wrongTests(result).length > 0) || (help.growth && wasTooSlow(result));
}

/** What the switches let a student see now, whatever they were when it was found. */
export function allowedPart(explanation: Explanation, fromTests: boolean, help: Help): Explanation {
  const { counterexample, whyNone, largeInput, crashSite, growth } = explanation;
  const searchShown = help.counterexamples && (help.secretTests || !fromTests);
  return {
    ...(searchShown && { counterexample, whyNone, largeInput, ...(help.crashLines && { crashSite }) }),
    ...(help.growth && { growth }),
  };
}
