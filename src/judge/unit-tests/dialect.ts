import type { Inclusion } from "../../rules/problems/jury.js";
import type { FrameworkId, UnitTests } from "../../rules/problems/unit-tests/frameworks.js";

/** Code, by its file's name. */
export type Texts = ReadonlyMap<string, string>;

/** Where a runner says that a test is. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

export type BodyFinder = (line: number) => Span | undefined;

/** What the frameworks of one language have in common. */
export interface Dialect {
  /** Matches the names of its source files. */
  readonly code: RegExp;
  /** Its runner can give many tests a fresh start in one process. */
  readonly batches: boolean;
  /** Which framework a file's tests are written for, if it has any. Refuses one that is known not to run. */
  frameworkOf(file: string, text: string, all: Texts): FrameworkId | undefined;
  /** The files that the tests use and do not have, the likeliest name for the solution's main file first. */
  missing(tests: Texts, solution: string): string[];
  /** Those of a solution's files that students must hand in too. */
  required(tests: Texts, solution: Texts): string[];
  /** For a runner that gives no file and line. */
  placeOf?(owner: string, member: string, tests: Texts): Place | undefined;
  /** For a file, the part that only the test at a line needs, if it can be taken out. */
  bodies(text: string, all: Texts): Promise<BodyFinder>;
  /** What stands in for such a part. */
  readonly blank: string;
  /** Whether a file would take the place of the framework, or of one of the instructor's. */
  intrudes(name: string, given: readonly string[]): boolean;
  /** The instructor's code with its runner. */
  inclusion(tests: Texts, unitTests: UnitTests<unknown>, required: readonly string[]): Inclusion<string>;
}

/** A file's name, or that of its outermost folder, up to the first dot. */
export function stemOf(name: string): string {
  return name.split(/[/.]/)[0] ?? "";
}

export function matchesIn(texts: Iterable<string>, pattern: RegExp): string[] {
  return [...texts].flatMap((text) => Array.from(text.matchAll(pattern), ([, found = ""]) => found));
}

export function startOfLine(text: string, line: number): number {
  return text.split("\n", line - 1).reduce((offset, { length }) => offset + length + 1, 0);
}

/** How often a name stands as a word in these texts. */
export function mentions(name: string, texts: Iterable<string>): number {
  return matchesIn(texts, /([\p{L}\p{N}_$]+)/gu).filter((word) => word === name).length;
}

/** Test files are usually named after what they test. */
export function likeliestFirst(names: readonly string[], tests: Texts): string[] {
  const titles = [...tests.keys()].join(" ").toLowerCase();
  const isNamed = (name: string): number => Number(titles.includes(stemOf(name).toLowerCase()));
  return [...new Set(names)].sort((one, other) => isNamed(other) - isNamed(one));
}
