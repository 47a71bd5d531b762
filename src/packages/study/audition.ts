import pLimit from "p-limit";
import { asTestData } from "../../files/text.js";
import { JuryFault } from "../../judge/checkers/fault.js";
import { type AnsweredInput, judgeOutput } from "../../judge/judge-output.js";
import { runWell } from "../../pool/confined/run.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { compare } from "../../rules/judging/compare/compare.js";
import { type Message, message } from "../../rules/message.js";
import { type JuryProgram, termsOf } from "../../rules/problems/jury.js";
import type { ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import { isFaultOfPackage } from "../skipping.js";

const IN_BACKGROUND = { background: true };
const LOOSELY = { caseSensitive: false, absoluteTolerance: 1e-4 };
/** A checker must take a program's output as the answer on this many tests, the smallest. */
const SELF_CHECKS = 12;

export interface Audition {
  readonly program: JuryProgram;
  readonly fileName?: string;
  /** The smallest first. */
  readonly tests: readonly TestCase[];
  /** No further test is started once the runs have taken this long. */
  readonly enoughMs?: number;
  /** On how many of the smallest tests a checker must take its output as the answer file. By default, on all. */
  readonly answering?: "all" | "some" | "none";
  readonly atOnce: number;
  readonly signal?: AbortSignal;
}

export interface Heard {
  readonly fault?: Message;
  /** The fault is that it did not run to its end, which another machine or moment may change. */
  readonly unfinished?: boolean;
  /** It printed some test's stored answer, and not merely an output that the checker takes. */
  readonly printsAnswers: boolean;
  /** The least CPU time that a run took: its cost of starting. */
  readonly startMs: number;
}

/** Runs a would-be solver as a search would, up to the first test that it fails. */
export async function audition(
  { program, fileName, tests, enoughMs = Infinity, answering = "all", atOnce, signal }: Audition,
  spec: ProblemSpec,
  pool: WorkPool,
): Promise<Heard> {
  let printsAnswers = !spec.checker;
  let spentMs = 0;
  let startMs = Infinity;
  let hasAnswered = answering !== "some";
  const faults: Pick<Heard, "fault" | "unfinished">[] = [];

  async function accepts(question: AnsweredInput, output: Buffer): Promise<boolean> {
    try {
      return (await judgeOutput(question, output, spec, pool, IN_BACKGROUND)).verdict === "AC";
    } catch (error) {
      if (error instanceof JuryFault) return false;
      throw error;
    }
  }

  async function faultOn(test: TestCase, index: number): Promise<Message | undefined> {
    const { name } = test;
    const subject = message("study.running", { name });
    const input = await pool.blobs.read(test.input);
    const run = await runWell(pool.jury, {
      ...IN_BACKGROUND,
      ...termsOf(spec),
      program,
      subject,
      input,
      fileName,
    });
    spentMs += run.cpuMs;
    startMs = Math.min(startMs, run.cpuMs);
    if (!(await accepts(test, run.printed))) return message("study.wrongOn", { name });
    if (!spec.checker || index >= SELF_CHECKS || answering === "none") return undefined;
    const answer = asTestData(run.printed);
    const stored = await pool.blobs.read(test.answer);
    if (!compare(stored, answer, LOOSELY)) printsAnswers = true;
    // On a new input, its output is all that the checker can be given as the answer.
    const isStored = stored.equals(answer);
    const wantsMore = message("study.checkerWantsMore", { name });
    // A search asks this of each input too, and shows none that fails it.
    if (!isStored && !(await accepts({ ...test, answer }, answer)))
      return answering === "all" ? wantsMore : undefined;
    hasAnswered = true;
    const isSound =
      isStored || (await accepts({ ...test, answer }, stored)) || !(await accepts(test, stored));
    return isSound ? undefined : wantsMore;
  }

  await pLimit(atOnce).map(tests, async (test, index) => {
    if (faults.length > 0 || spentMs > enoughMs || signal?.aborted) return;
    try {
      const fault = await faultOn(test, index);
      if (fault) faults[index] = { fault };
    } catch (error) {
      if (!isFaultOfPackage(error)) throw error;
      faults[index] = { fault: error.reason, unfinished: error.code === "unavailable" };
    }
  });
  signal?.throwIfAborted();
  const neverAnswered = hasAnswered
    ? undefined
    : { fault: message("study.checkerWantsMore", { name: tests[0]?.name ?? "" }) };
  return { ...(faults.find(Boolean) ?? neverAnswered), printsAnswers, startMs };
}
