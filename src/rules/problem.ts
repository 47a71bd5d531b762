import type { Localized } from "./message.js";

/** The SHA-256 of a file, in hex: its name in the blob store. */
export type Digest = string;

export const VISIBILITIES = ["sample", "secret", "handout"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The group of a package's own samples. It is judged but scores nothing. */
export const SAMPLE_GROUP = "sample";
export const FULL_SCORE = 100;

export interface Group {
  readonly name: string;
  /** Won whole or not at all. The groups of a problem add up to FULL_SCORE. */
  readonly score: number;
  readonly label?: string | Localized;
  /** Earlier groups that must pass for this one to score. */
  readonly requires: readonly string[];
}

/** The flags of the ICPC default output validator. */
export interface Comparison {
  readonly caseSensitive: boolean;
  readonly spaceSensitive?: boolean;
  readonly absoluteTolerance?: number;
  readonly relativeTolerance?: number;
}

/** With a problem's module, this determines an input byte for byte. */
export interface Recipe {
  readonly generator: string;
  readonly size: number;
  readonly seed: number;
}

export interface TestFiles {
  readonly input: Digest;
  readonly answer: Digest;
  readonly inputBytes: number;
}

export interface TestCase extends TestFiles {
  /** Unique in its problem. Any text: it may hold spaces, `#` or Chinese, but no slash. */
  readonly name: string;
  readonly group: string;
  readonly visibility: Visibility;
  readonly recipe?: Recipe;
}

export interface GeneratorInfo {
  readonly name: string;
  readonly about: string | Localized;
}

/** A problem's compiled module, and what it says of itself. */
export interface ModuleInfo {
  readonly digest: Digest;
  readonly generators: readonly GeneratorInfo[];
  /** What a generator's size counts (`n`, say), and its range. */
  readonly size: { readonly meaning: string | Localized; readonly min: number; readonly max: number };
}

/** How one group's personal inputs are made; each student gets their own seeds. */
export interface PersonalGroup {
  readonly group: string;
  readonly inputs: readonly Omit<Recipe, "seed">[];
  /** A group whose answer is constant scores only once this other group is won too. */
  readonly countsWith?: string;
}

/** One version of a problem: all that judging needs, as plain JSON. */
export interface ProblemSpec {
  readonly timeLimitMs: number;
  readonly memoryLimitMiB: number;
  readonly outputLimitMiB: number;
  /** Programs read NAME.in and write NAME.out, in place of the standard streams. */
  readonly fileName?: string;
  readonly comparison: Comparison;
  /** In judging order, starting with SAMPLE_GROUP. */
  readonly groups: readonly Group[];
  /** The group with no further limit, where a new test goes by default. */
  readonly defaultGroup: string;
  /** In judging order: by group, then as the package lists them, then as they were added. */
  readonly tests: readonly TestCase[];
  readonly module?: ModuleInfo;
  readonly personal: readonly PersonalGroup[];
}

/** A Markdown text in each of its languages, with the files it refers to, by relative path. */
export interface Document {
  readonly markdown: Localized;
  readonly files: Readonly<Record<string, Digest>>;
}

/** What readers see of a problem. Changing it changes no verdict. */
export interface ProblemContent {
  readonly title: Localized;
  readonly tags: readonly string[];
  readonly source?: string;
  readonly statement: Document;
  readonly editorial: Document;
}
