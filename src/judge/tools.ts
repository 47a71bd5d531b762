import type { Blobs } from "../blobs/blobs.js";
import type { ProblemModule } from "../kit/define.js";
import type { Compiler, Source } from "../languages/types.js";
import type { Difference } from "../rules/judging/verdict.js";
import type { Message } from "../rules/message.js";
import type {
  Comparison,
  Digest,
  ModuleInfo,
  ProblemSpec,
  TestCase,
  TestSettings,
} from "../rules/problems/problem.js";
import type { Turn } from "../sandbox/types.js";
import type { Stakes } from "./checkers/convention.js";
import type { Handover } from "./handover.js";
import type { Jury } from "./jury.js";
import type { Panel } from "./panel.js";

/** A test, or a student's own input, which may have no answer. */
export interface TestToRun extends TestSettings, Stakes, Partial<Pick<TestCase, "visibility">> {
  readonly input: Digest;
  readonly answer?: Digest;
}

/** A problem's files and the means to compare with them. A WorkPool is one. */
export interface Comparer {
  readonly blobs: Blobs;
  readonly jury: Jury;
  /** `output` is a file's path, or the bytes themselves. */
  compareOutput(
    answer: Digest,
    output: string | Uint8Array,
    comparison: Comparison,
  ): Promise<Difference | undefined>;
  /** How a source breaks a problem's rules, if it does. */
  breachesOf(spec: ProblemSpec, language: string, source: Source): Promise<Message | undefined>;
}

/** Also runs the problem's module. */
export interface Consultant extends Comparer {
  ask<Method extends keyof ProblemModule>(
    module: ModuleInfo,
    method: Method,
    ...args: Parameters<ProblemModule[Method]>
  ): Promise<ReturnType<ProblemModule[Method]>>;
  /** Only for a module of programs. */
  panelOf(module: ModuleInfo, turn?: Turn): Panel;
  /** Compiles what a search will run. It never fails. */
  prepareForSearch(spec: ProblemSpec): Promise<void>;
}

export interface Tools {
  readonly pool: Comparer;
  /** Asked for only when there is a program to run. */
  readonly runner: () => Promise<Compiler>;
  /** Where failed programs are left, by a judge that also explains them. */
  readonly handover?: Handover;
}
