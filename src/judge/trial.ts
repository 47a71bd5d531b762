import type { Preview } from "../blobs/blobs.js";
import { signatureFor } from "../calls/arguments.js";
import { readCall } from "../calls/read.js";
import type { Program } from "../languages/types.js";
import type { Report, Verdict } from "../rules/judging/verdict.js";
import { followedBy, type Message, message } from "../rules/message.js";
import type { Drawing } from "../rules/problems/drawing.js";
import { demandOfKind, kindOf } from "../rules/problems/kinds/index.js";
import {
  type Digest,
  hasSolver,
  type ModuleInfo,
  type ProblemSpec,
  type TestDisplay,
  type TestFiles,
} from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { JuryFault } from "./checkers/fault.js";
import { askForDrawing, type Illustrator } from "./drawing.js";
import { compilerFor } from "./included.js";
import { runTest, type TestRun } from "./run-test.js";
import { type CarriedSource, uncarried } from "./sources.js";
import type { Comparer, Consultant, TestToRun, Tools } from "./tools.js";
import { handedOutInputs, overlapWith } from "./unanswered.js";

const SHOWN_BYTES = 16 * 1024;

export interface OwnInput {
  readonly text: string;
  /** Which reference answers the reader may learn. `except` bars these inputs, and the handed-out tests. */
  readonly answers: "none" | { readonly except: readonly Digest[] } | "all";
  /** Whether an answer that is shown comes with its drawing. */
  readonly drawn?: boolean;
}

/** Plain JSON. The source and the input travel inside it, as neither is kept. */
export interface TrialJob {
  readonly spec: ProblemSpec;
  readonly language: string;
  readonly source: CarriedSource;
  /** Without one, the samples are tried. */
  readonly own?: OwnInput;
}

interface TriedInput extends Omit<TestRun["outcome"], "verdict"> {
  /** A sample's name; an own input has none. */
  readonly name?: string;
  /** Absent when the program ended normally and there was nothing to compare its output with. */
  readonly verdict?: Verdict;
  readonly input: Preview;
  readonly output: Preview;
  readonly answer?: Preview;
  /** A checker judges the problem, so `answer` is only one of the right outputs. */
  readonly checked?: boolean;
  /** `output` is the dialogue with an interactor. */
  readonly dialogue?: boolean;
  readonly drawing?: Drawing;
  /** Why the validator rejects an own input. */
  readonly illegal?: Message;
  readonly whyNoAnswer?: Message;
}

export interface Trial {
  readonly compilation: NonNullable<Report["compilation"]>;
  readonly inputs: readonly TriedInput[];
}

/** A WorkPool on files of its own. */
interface Scratch extends Comparer, Illustrator {
  validate(module: ModuleInfo, input: Digest): Promise<void>;
  admit(module: ModuleInfo, input: Digest): Promise<TestFiles>;
}

interface TrialTools extends Tools {
  readonly pool: Consultant & {
    /** Whatever `work` stores there is deleted afterwards. */
    withScratch<Value>(work: (scratch: Scratch) => Promise<Value>): Promise<Value>;
  };
}

type Reference = Pick<TriedInput, "illegal" | "whyNoAnswer"> & { readonly answer?: Digest };

/** A fault of the checker is told without the checker's words, which are for staff. */
function asJudgeError(error: unknown): TestRun {
  if (!(error instanceof Refusal)) throw error;
  const first = error instanceof JuryFault ? error.summary : message("checker.fault.cannotJudge");
  const note = followedBy(first, message("checker.fault.notYours"));
  return { outcome: { verdict: "JE", note }, printed: { head: Buffer.alloc(0), bytes: 0 } };
}

async function tryInput(
  program: Program,
  files: TestToRun & TestDisplay,
  spec: ProblemSpec,
  comparer: Comparer,
): Promise<TriedInput> {
  const { outcome, printed } = await runTest(program, files, spec, comparer).catch(asJudgeError);
  const { head, bytes } = printed;
  const { judgesOutputs, dialogue } = kindOf(spec);
  const answer = judgesOutputs ? (files.display?.answer ?? files.answer) : undefined;
  const { staffFeedback, ...whole } = outcome;
  const { note, credit, timeMs, memoryKiB } = whole;
  const told = files.fullFeedback === false ? { note, credit, timeMs, memoryKiB } : whole;
  return {
    ...told,
    verdict: outcome.verdict === "AC" && !files.answer ? undefined : outcome.verdict,
    input: await comparer.blobs.preview(files.display?.input ?? files.input, SHOWN_BYTES),
    output: { text: head.toString("utf8", 0, SHOWN_BYTES), bytes, cut: bytes > SHOWN_BYTES },
    answer: answer ? await comparer.blobs.preview(answer, SHOWN_BYTES) : undefined,
    checked: spec.checker && true,
    dialogue: dialogue || undefined,
  };
}

async function referenceFor(
  input: Digest,
  answers: OwnInput["answers"],
  spec: ProblemSpec,
  pool: Consultant,
  scratch: Scratch,
): Promise<Reference> {
  const { module } = spec;
  if (!module) return { whyNoAnswer: message("program.run.noSolver") };
  try {
    const solves: boolean = hasSolver(module);
    if (answers === "none" || !solves) {
      await scratch.validate(module, input);
      const notYet = spec.functions ? "callPage.run.notYetSolved" : "program.run.notYetSolved";
      return { whyNoAnswer: message(solves ? notYet : "program.run.noSolver") };
    }
    const admitted = await scratch.admit(module, input);
    if (answers === "all") return { answer: admitted.answer };
    const asks = async (inputs: readonly Digest[]): Promise<boolean> =>
      overlapWith(inputs, module, pool)(await scratch.blobs.read(admitted.input));
    if (await asks(handedOutInputs(spec))) return { whyNoAnswer: message("result.handoutHidden") };
    if (await asks(answers.except)) return { whyNoAnswer: message("program.run.ownOpenInput") };
    return { answer: admitted.answer };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === "invalid"
      ? { illegal: error.reason, whyNoAnswer: message("program.run.illegalHasNoAnswer") }
      : { whyNoAnswer: message("program.run.solverFailed") };
  }
}

async function tryInputs(
  program: Program,
  { spec, own }: TrialJob,
  tools: TrialTools,
  signal?: AbortSignal,
): Promise<TriedInput[]> {
  if (own) {
    return tools.pool.withScratch(async (scratch) => {
      const input = await scratch.blobs.put(own.text);
      const { answer, ...remarks } = await referenceFor(input, own.answers, spec, tools.pool, scratch);
      signal?.throwIfAborted();
      const tried = await tryInput(program, { input, answer }, spec, scratch);
      const { drawing } =
        answer && own.drawn && spec.module
          ? await askForDrawing(scratch, spec.module, Buffer.from(own.text))
          : {};
      return [{ ...tried, ...remarks, drawing }];
    });
  }
  const tried: TriedInput[] = [];
  for (const sample of spec.tests.filter(({ visibility }) => visibility === "sample")) {
    signal?.throwIfAborted();
    tried.push({
      name: sample.name,
      ...(!spec.unitTests && { title: sample.title }),
      ...(await tryInput(program, sample, spec, tools.pool)),
    });
  }
  return tried;
}

/** Runs a program without judging it. `signal` makes it throw, once the command under way has ended. */
export async function runTrial(job: TrialJob, tools: TrialTools, signal?: AbortSignal): Promise<Trial> {
  signal?.throwIfAborted();
  if (job.own) demandOfKind(job.spec, "ownInput");
  if (job.own && job.spec.functions) signatureFor(readCall(job.own.text), job.spec.functions);
  const compiler = compilerFor(job.spec, await tools.runner(), tools.pool.blobs);
  const source = uncarried(job.source);
  const { program, log, cause } = await compiler.compile(job.language, source);
  const compilation = { failed: !program, log, cause };
  if (!program) return { compilation, inputs: [] };
  try {
    return { compilation, inputs: await tryInputs(program, job, tools, signal) };
  } finally {
    await program.discard();
  }
}
