import type { Digest } from "../digest.js";
import type { Verdict } from "../judging/verdict.js";
import type { Localized } from "../message.js";
import type {
  AuthorPrograms,
  Checker,
  Inclusions,
  Interactor,
  JuryProgram,
  Rates,
  RunTerms,
  SizeRange,
} from "./jury.js";
import type { Signature } from "./signature.js";
import type { SourceRules } from "./source-rules.js";
import type { UnitTests } from "./unit-tests/frameworks.js";

export type { Digest };

export const VISIBILITIES = ["sample", "secret", "handout"] as const;
type Visibility = (typeof VISIBILITIES)[number];

/** The group of a package's own samples. It is judged but scores nothing. */
export const SAMPLE_GROUP = "sample";
export const FULL_SCORE = 100;

export interface Group {
  readonly name: string;
  /** The groups of a problem add up to FULL_SCORE. */
  readonly score: number;
  /** `sum`: each test earns its share. `min`: the worst test's credit counts. Without it, all or nothing. */
  readonly aggregation?: "sum" | "min";
  readonly label?: string | Localized;
  /** Earlier groups that must pass for this one to score. */
  readonly requires: readonly string[];
  /**
   * What a group that requires this one asks of it, if not full marks: that its checker has `accepted` every test,
   * for any credit, or `any` one of them.
   */
  readonly metBy?: "accepted" | "any";
  /** In a group of no score: what failing it takes from a program that wins all the others. */
  readonly penalty?: number;
}

export const LINE_MODES = ["filled", "indented", "tokens", "trimmed", "exact", "strict"] as const;

/** The flags of the ICPC default output validator, `lines` and `numbersOnly`. */
export interface Comparison {
  /** Line breaks matter, but not blank lines at the end. Within a line, `tokens` ignores all spacing, `trimmed` that at its end, and `exact` none. `strict` is `exact`, and counts those blank lines too. `filled` is `tokens` with no blank line counted; `indented` also minds whether a line starts with a space. */
  readonly lines?: (typeof LINE_MODES)[number];
  readonly caseSensitive: boolean;
  readonly spaceSensitive?: boolean;
  /** Only the numbers count, by their values, unless the answer has none. */
  readonly numbersOnly?: boolean;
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

/** What a package may set for one test alone. */
export interface TestSettings {
  /** Its weight in a `sum` group, and what a checker's absolute score is a part of. By default, 1. */
  readonly points?: number;
  readonly timeLimitMs?: number;
  readonly memoryLimitMiB?: number;
  readonly comparison?: Comparison;
  /** In place of the checker's or interactor's own. */
  readonly checkerArgs?: readonly string[];
}

/** What students see of a test. It changes no verdict. */
export interface TestDisplay<File = Digest> {
  /** What students know it by, such as "an even length". */
  readonly title?: string | Localized;
  /** Of a unit test that is secret until the student's deadline has passed. Even its title waits. */
  readonly afterDeadline?: true;
  /** In place of the files that it is judged by. */
  readonly display?: Readonly<Partial<Record<"input" | "answer" | "inputDownload" | "answerDownload", File>>>;
  /** Whether a student who fails it is shown how. By default, only for a sample. */
  readonly fullFeedback?: boolean;
  /** Goes with that feedback. */
  readonly hint?: string;
}

export interface TestCase extends TestFiles, TestSettings, TestDisplay {
  /** Unique in its problem. Any text: it may hold spaces, `#` or Chinese, but no slash. */
  readonly name: string;
  readonly group: string;
  readonly visibility: Visibility;
  readonly recipe?: Recipe;
}

interface GeneratorInfo {
  readonly name: string;
  readonly about: string | Localized;
}

/** A problem's own code, and what it says of itself: a compiled `problem.ts`, or else `programs`. */
export interface ModuleInfo {
  /** Of the compiled script, or of a text that names `confined` or `programs`. */
  readonly digest: Digest;
  /** A stranger's script, which runs only in the sandbox. */
  readonly confined?: JuryProgram;
  readonly programs?: AuthorPrograms;
  readonly generators: readonly GeneratorInfo[];
  readonly size: SizeRange;
}

/** How one group's personal inputs are made; each student gets their own seeds. */
export interface PersonalGroup {
  readonly group: string;
  readonly inputs: readonly Omit<Recipe, "seed">[];
  /** A group whose answer is constant scores only once this other group is won too. */
  readonly countsWith?: string;
}

/** One version of a problem: all that judging needs, as plain JSON. */
export interface ProblemSpec extends RunTerms {
  readonly timeLimitMs: number;
  readonly memoryLimitMiB: number;
  /** Unless it was stated, the least: see `outputLimitFor`. */
  readonly outputLimitMiB: number;
  readonly outputLimitStated?: boolean;
  /** The longest source that it takes. */
  readonly codeLimitKiB?: number;
  /** Limits of some languages, as multiples of the problem's. */
  readonly rates?: Rates;
  /** Programs read NAME.in and write NAME.out, in place of the standard streams. */
  readonly fileName?: string;
  /** Used unless there is a checker, or an interactor that gives the verdict. */
  readonly comparison: Comparison;
  readonly checker?: Checker;
  readonly interactor?: Interactor;
  /** Its tests are handed out, and no program is taken. */
  readonly outputOnly?: boolean;
  /** Students write these. Each test's input is a call, and its answer the outcome, both as text. */
  readonly functions?: readonly Signature[];
  readonly unitTests?: UnitTests;
  readonly included?: Inclusions;
  /** The ids of the only languages that it takes. */
  readonly languages?: readonly string[];
  /** The names that a submission's files must have. One with a language's extension binds only that language. */
  readonly requiredFiles?: readonly string[];
  /** What a program's source must and must not contain. */
  readonly sourceRules?: SourceRules;
  /** In judging order, starting with SAMPLE_GROUP. */
  readonly groups: readonly Group[];
  /** The group with no further limit, where a new test goes by default. */
  readonly defaultGroup: string;
  /** Its author named it. Otherwise it is a first guess, and `unlimitedGroup` has the last word. */
  readonly defaultGroupChosen?: boolean;
  /** In judging order: by group, then as the package lists them, then as they were added. */
  readonly tests: readonly TestCase[];
  readonly module?: ModuleInfo;
  readonly personal: readonly PersonalGroup[];
  /** `personal` holds only the plans that an author chose; `withEdits` plans the other groups from their tests. */
  readonly plansPersonal?: boolean;
  /** It is in no version, as `withEdits` leaves it out. */
  readonly chosenHere?: SiteChoices;
}

/** The parts of a problem's module that were chosen on the site, and so are carried over to its next package. */
export interface SiteChoices {
  readonly pattern?: true;
  readonly solver?: true;
  /** Names the state of the folder that they were laid over. */
  readonly over?: string;
}

/** A Markdown text in each of its languages, with the files it refers to, by relative path. */
export interface Document {
  readonly markdown: Localized;
  readonly files: Readonly<Record<string, Digest>>;
  /** For each language that has a PDF, its name in `files`. */
  readonly pdfs?: Localized;
}

/** What readers see of a problem. Changing it changes no verdict. */
export interface ProblemContent {
  readonly title: Localized;
  readonly tags: readonly string[];
  readonly source?: string;
  /** What its package says. The setting of that name follows when this changes. */
  readonly difficulty?: number;
  readonly statement: Document;
  readonly editorial: Document;
  /** For anyone to download, by name. */
  readonly attachments?: Readonly<Record<string, Digest>>;
  /** What the editor opens with: by a language's id, then by a file's name. */
  readonly starters?: Readonly<Record<string, Readonly<Record<string, Digest>>>>;
}

/** What an example solution must get. */
export interface Expectation {
  readonly permitted?: readonly Verdict[];
  /** At least one test must get one of these. */
  readonly required?: readonly Verdict[];
  readonly score?: { readonly min: number; readonly max: number };
}

/** One more promise of a solution, which may be about some tests only. */
export interface FurtherExpectation extends Expectation {
  /** As its package names those tests. */
  readonly about?: string;
  /** By default, all. A score is that of their groups. */
  readonly tests?: readonly string[];
  /** What the checker must tell the judges on one of them. */
  readonly message?: string;
}

/** A program that a problem's author wrote to be right, or to be wrong in a stated way. */
export interface ExampleSolution<File = Digest> extends Expectation {
  /** Its path under submissions/. */
  readonly name: string;
  /** Such as `accepted`. It gives the promise, unless it states its own. */
  readonly folder: string;
  readonly program: JuryProgram<File>;
  readonly further?: readonly FurtherExpectation[];
  /** Whether the time limit must leave room for it, or on which tests. By default, if it is in `accepted`. */
  readonly timed?: boolean | readonly string[];
  /** It must be too slow even for this multiple of the time limit. */
  readonly slowBy?: number;
}

/** What a problem keeps for its staff and for export. It changes no verdict. */
export interface Materials {
  readonly solutions: readonly ExampleSolution[];
  /** Its author wants none of them to stand in for a solver. */
  readonly noStandIn?: true;
  /** A function problem's two lists of calls as they were typed, with their comments. */
  readonly typedCalls?: { readonly samples?: Digest; readonly secret?: Digest };
  readonly uuid?: string;
  /** Keys of `problem.yaml` that say whose it is, such as `credits` and `license`. */
  readonly rights?: Readonly<Record<string, unknown>>;
}

/** All of a problem, with every file that it names in the blobs. */
export interface BuiltProblem {
  readonly content: ProblemContent;
  readonly spec: ProblemSpec;
  readonly materials: Materials;
}

/** A problem as one test is judged by it. */
export function specFor(spec: ProblemSpec, test: TestSettings): ProblemSpec {
  const { checker, interactor } = spec;
  const args = test.checkerArgs && { args: test.checkerArgs };
  return {
    ...spec,
    timeLimitMs: test.timeLimitMs ?? spec.timeLimitMs,
    memoryLimitMiB: test.memoryLimitMiB ?? spec.memoryLimitMiB,
    comparison: test.comparison ?? spec.comparison,
    checker: checker && { ...checker, ...args },
    interactor: interactor && { ...interactor, ...args },
  };
}

/** A test's file as students read it, or as they download it. */
export function shownFile(
  test: Pick<TestCase, "input" | "answer" | "display">,
  file: "input" | "answer",
  download = false,
): Digest {
  return (download ? test.display?.[`${file}Download`] : undefined) ?? test.display?.[file] ?? test[file];
}

/** Whether a problem can work out the answer to a new input. */
export function hasSolver(module: ModuleInfo | undefined): module is ModuleInfo {
  return module !== undefined && (!module.programs || module.programs.solver !== undefined);
}
