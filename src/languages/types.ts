import type { Message } from "../rules/message.js";
import type { Inclusion, RunTerms } from "../rules/problems/jury.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import type { Command, Measurement, Output, Partner, SandboxStatus, Turn } from "../sandbox/types.js";

export interface LanguageInfo {
  readonly id: string;
  readonly name: string;
  /** With their dots. The first names a downloaded source, and picks the editor's grammar. */
  readonly extensions: readonly string[];
  /** A program that a student can start from. */
  readonly starter: string;
  /** It may take a problem's time limit times `timeFactor`, plus `extraMs`. */
  readonly timeFactor: number;
  readonly extraMs: number;
  /** Allowed beyond a problem's memory limit, for its runtime. */
  readonly extraMemoryMiB: number;
}

export interface LibraryStatus {
  readonly name: string;
  readonly available: boolean;
  readonly version?: string;
  /** Why it is not available, and how to get it. */
  readonly obstacle?: Message;
}

export interface LanguageStatus extends LanguageInfo {
  /** Undefined until its self-test has run or been put off. */
  readonly available?: boolean;
  readonly version?: string;
  /** How it is compiled and run, as a student would type it. */
  readonly commands: readonly string[];
  /** Those that the admin listed, which are looked for with its self-test. Undefined in a language that takes none. */
  readonly libraries?: readonly LibraryStatus[];
  /** Why it is not available, and how to get it. */
  readonly obstacle?: Message;
}

export interface RunnerStatus {
  readonly sandbox: SandboxStatus;
  readonly languages: readonly LanguageStatus[];
}

export type RunLimits = Pick<
  ProblemSpec,
  "timeLimitMs" | "memoryLimitMiB" | "outputLimitMiB" | "fileName" | "rates" | keyof RunTerms
>;

export interface Execution {
  /** Undefined when it ended normally, so that its output decides. */
  readonly verdict?: "TLE" | "MLE" | "OLE" | "RE" | "WA";
  /** In plain words from a fixed list. It holds nothing that the program chose, so it is safe to show for a secret test. */
  readonly cause?: Message;
  readonly timeMs: number;
  /** From its start to its end, without the wait for a supervisor. */
  readonly wallMs: number;
  readonly memoryKiB: number;
  readonly output: Output;
  /** What it wrote to stderr, and how it ended, in at most 4 KiB. Only for an input that the reader may see. */
  readonly log: string;
}

export interface ProgramSource<Code extends Source = Buffer> {
  readonly language: string;
  readonly source: Code;
}

/** What one process made of some calls. */
export interface Batch {
  /** Of the first calls, and at least one. They share one log. */
  readonly executions: readonly Execution[];
  /** There is one, and it is as `run` would have given it. */
  readonly alone: boolean;
}

export interface Program {
  /** What it was built from, for a checker that reads it. */
  readonly origin?: ProgramSource;
  /** `input` is a file's path. The language's time allowance is applied here. */
  run(input: string, limits: RunLimits, turn?: Turn): Promise<Execution>;
  /**
   * Only of a function problem's program: makes many calls, given as text, in few processes.
   * A process can read all its calls, so show a student only what `run` gives.
   * Once `enough` holds for one, it stops, and gives those up to that one.
   */
  runMany?(
    calls: readonly string[],
    limits: RunLimits,
    turn?: Turn,
    enough?: (execution: Execution, index: number) => boolean,
  ): Promise<Execution[]>;
  /** As `runMany`, with only those calls that one process gets through. */
  runBatch?(calls: readonly string[], limits: RunLimits, turn?: Turn): Promise<Batch>;
  /** Runs it with an interactor, which is its only input and output. */
  converse(interactor: Interlocutor, limits: RunLimits, turn?: Turn): Promise<Conversation>;
  /** Deletes its files. */
  discard(): Promise<void>;
}

export interface Compilation {
  /** Undefined for a compile error. */
  readonly program?: Program;
  /** The compiler's errors or warnings, in at most 16 KiB. */
  readonly log: string;
  /** Set when the compiler was stopped at a limit, or when the error has a well-known cause. */
  readonly cause?: Message;
}

/** A source made of several files, by their paths. It starts at `main`. */
export interface SourceFiles {
  readonly main: string;
  readonly files: ReadonlyMap<string, Buffer>;
}

/** A lone file needs no name. */
export type Source = Buffer | SourceFiles;

/** One run of a program that a problem's author wrote. */
export interface JuryCall
  extends RunTerms,
    Partial<Pick<Command, "env" | "stdin" | "files" | "outputFile" | "keep">> {
  readonly args: readonly string[];
  readonly timeLimitMs: number;
  readonly outputBytes: number;
}

/** The caller deletes `output.path`, if it is set. */
export interface JuryRun extends Pick<Measurement, "exceeded" | "exitCode" | "signal" | "cpuMs"> {
  readonly output: Output;
  /** It did not write `outputFile`. */
  readonly outputMissing?: boolean;
  /** Without this machine's paths, in at most 4 KiB. */
  readonly stderr: string;
  /** Those of `keep` that it wrote. */
  readonly kept: ReadonlyMap<string, Buffer>;
}

/** An author's program, ready to talk with a submission. */
export interface Interlocutor {
  readonly command: Partner;
  read(run: Measurement): JuryRun;
}

export interface Conversation {
  /** The submission's. Its output is empty. */
  readonly execution: Execution;
  readonly run: JuryRun;
  readonly interactorFirst: boolean;
  readonly transcript?: Output;
}

/** A checker, interactor, validator, generator or reference solver, compiled. */
export interface JuryExecutable {
  /** Of a function problem's solver, which can make many calls at once. */
  readonly program?: Program;
  run(call: JuryCall, turn?: Turn): Promise<JuryRun>;
  asInteractor(call: JuryCall, terms: Pick<Partner, "passing" | "transcribed">): Interlocutor;
  discard(): Promise<void>;
}

export interface JuryTerms extends Turn {
  /** With its language's sanitizers. It does not compile if there are none. */
  readonly sanitized?: boolean;
}

/** Without `executable`, `log` holds the compiler's errors. */
export interface JuryCompilation {
  readonly executable?: JuryExecutable;
  readonly log: string;
}

/** Compiles and runs submitted code, confined. Its own failures are thrown. */
export interface Compiler {
  /** How many commands it runs at once. */
  readonly slots: number;
  compile(language: string, source: Source, turn?: Turn, inclusion?: Inclusion<Buffer>): Promise<Compilation>;
  compileJury(language: string, sources: SourceFiles, terms?: JuryTerms): Promise<JuryCompilation>;
  /**
   * Builds a program with its language's sanitizers, runs it on the file `input` and gives its stderr.
   * Nothing if the language has none, or they do not work here.
   */
  runSanitized?(
    language: string,
    source: Source,
    input: string,
    limits: RunLimits,
    turn?: Turn,
    inclusion?: Inclusion<Buffer>,
  ): Promise<string | undefined>;
}
