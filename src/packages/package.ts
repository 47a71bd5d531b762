import type { FileTree, TreeFile } from "../files/tree.js";
import type { Localized, Message } from "../rules/message.js";
import type { AuthorPrograms, Checker, Inclusions, Interactor, JuryProgram } from "../rules/problems/jury.js";
import type {
  ExampleSolution,
  Materials,
  ProblemSpec,
  Recipe,
  TestDisplay,
  TestSettings,
} from "../rules/problems/problem.js";
import type { UnitTestSettings } from "../rules/problems/unit-tests/settings.js";
import type { Heading } from "../statements/headings.js";
import type { PageText } from "../statements/page.js";

interface Placed extends TestSettings, TestDisplay<TreeFile> {
  /** Unique in its problem, with no slash. */
  readonly name: string;
  readonly group: string;
  /** Shown to students although it is in a scored group. Those of SAMPLE_GROUP always are. */
  readonly shown?: boolean;
  /** Handed out, to be answered. Every scored test of an output-only problem is. */
  readonly handout?: boolean;
}

/** Without an answer, the solver writes one. */
export interface StoredTest extends Placed {
  readonly input: TreeFile;
  readonly answer?: TreeFile;
}

export interface PlannedTest extends Placed {
  readonly recipe: Recipe;
}

/** Its input is what a program prints. Without an answer, the solver writes one. */
export interface ScriptedTest extends Placed {
  readonly command: {
    readonly program: JuryProgram<TreeFile>;
    readonly args: readonly string[];
    readonly stdin?: TreeFile;
    /** It prints this after the input, and then the answer. */
    readonly answerAfter?: string;
  };
  readonly answer?: TreeFile;
}

export type PackageTest = StoredTest | PlannedTest | ScriptedTest;

export interface DocumentPage {
  /** A language tag, such as `en`, `sv` or `zh-Hans`. */
  readonly language: string;
  readonly format: PageText["format"] | "pdf";
  /** Where a format keeps a text in pieces, each goes under a heading in the page's language. */
  readonly sections: readonly {
    readonly heading?: Heading;
    readonly file: TreeFile;
  }[];
}

/** A statement or editorial as its package has it. */
export interface DocumentSource {
  readonly pages: readonly DocumentPage[];
  /** The images and other files that the pages may name, by the path or URL that they use. */
  readonly files: ReadonlyMap<string, TreeFile>;
}

/** A time limit to be worked out: the slowest accepted solution's time, times `factor`, rounded up to a step. */
export interface InferredLimit {
  readonly factor: number;
  readonly stepMs: number;
}

/** Which tests these files hold is found out by running them on the solution. */
export interface PackagedUnitTests {
  readonly files: Readonly<Record<string, TreeFile>>;
  readonly solution: Readonly<Record<string, TreeFile>>;
  /** By what the package calls each test. */
  readonly settings: Readonly<Record<string, UnitTestSettings>>;
}

/** What building copies into a version. Another order would make a new version of every stored problem. */
export const JUDGING_FIELDS = [
  "memoryLimitMiB",
  "outputLimitMiB",
  "outputLimitStated",
  "codeLimitKiB",
  "rates",
  "fileName",
  "comparison",
  "checker",
  "interactor",
  "outputOnly",
  "included",
  "languages",
  "requiredFiles",
  "sourceRules",
  "libraries",
  "ignorePrompts",
  "functions",
] as const;

export type JudgingFields = Pick<ProblemSpec, (typeof JUDGING_FIELDS)[number]>;

/** What a package of any format says, checked, before any of its code has run or its tests have been read. */
export interface ProblemPackage
  extends Omit<JudgingFields, "checker" | "interactor" | "included">,
    Pick<ProblemSpec, "groups" | "personal">,
    Omit<Materials, "solutions"> {
  /** The name that its format suggests. */
  readonly slug: string;
  /** Its own judge hides it, so it comes in as a draft. */
  readonly hidden?: boolean;
  /** Assay wrote it. */
  readonly exported?: boolean;
  readonly title: Localized;
  readonly tags: readonly string[];
  readonly source?: string;
  readonly difficulty?: number;
  readonly statement: DocumentSource;
  readonly editorial?: DocumentSource;
  readonly attachments?: Readonly<Record<string, TreeFile>>;
  /** By a language's id, then by a file's name. */
  readonly starters?: Readonly<Record<string, Readonly<Record<string, TreeFile>>>>;
  /** The group with no further limit, if the package names one. */
  readonly unlimitedGroup?: string;
  readonly timeLimit: number | InferredLimit;
  readonly checker?: Checker<TreeFile>;
  readonly interactor?: Interactor<TreeFile>;
  readonly included?: Inclusions<TreeFile>;
  /** In judging order. */
  readonly tests: readonly PackageTest[];
  readonly unitTests?: PackagedUnitTests;
  /** The functions whose arguments are compared after a call, or whether all or none are. By default, the solver shows. */
  readonly checkArguments?: boolean | readonly string[];
  /** The groups that also get tests from its pattern. */
  readonly madeGroups?: readonly string[];
  /** The package's files, if `problem.ts` is among them. */
  readonly typed?: FileTree;
  readonly programs?: AuthorPrograms<TreeFile>;
  readonly solutions: readonly ExampleSolution<TreeFile>[];
  /** What was left out or assumed, and why. None of it can make a verdict wrong. */
  readonly skipped: readonly Message[];
}
