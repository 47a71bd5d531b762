import { MIB } from "../rules/limits.js";
import { type Message, message } from "../rules/message.js";
import { discardOutput } from "../sandbox/output.js";
import type { Limits, Measurement } from "../sandbox/types.js";
import { causeMessage, generalCause, matchingCause } from "./causes.js";
import { shortened } from "./logs.js";
import { allowedMs, type Definition } from "./table.js";
import type { Execution, RunLimits } from "./types.js";

const LOG_BYTES = 4096;
/** A run may go on to this multiple of its time, to learn whether it is only just over. */
const JUST_OVER = 1.2;
const TRIES = 3;
const WALL_GRACE_MS = 2000;
/** A run that had less of the processor than this was waiting of its own accord. */
const IDLE_SHARE = 0.03;
const STARVED_WALL_FACTOR = 4;
/** A run stopped for memory with this much of the limit in its stack had, in effect, overflowed it. */
const FULL_STACK = 0.9;

export type Measure = (limits: Limits) => Promise<Measurement>;

function sandboxLimits(language: Definition, limits: RunLimits): Limits {
  const allowed = allowedMs(language, limits.timeLimitMs);
  return {
    cpuMs: Math.ceil(allowed * JUST_OVER),
    wallMs: Math.ceil(allowed * JUST_OVER) + WALL_GRACE_MS,
    memoryKiB: (limits.memoryLimitMiB + language.extraMemoryMiB) * 1024,
    outputBytes: limits.outputLimitMiB * MIB,
    tasks: 64,
    diskBytes: (limits.outputLimitMiB + 16) * MIB,
  };
}

/** Sanitizers make a program several times slower and larger, and take a while to write their report. */
export function sanitizedLimits(language: Definition, limits: RunLimits): Limits {
  return sandboxLimits(language, {
    ...limits,
    timeLimitMs: 3 * limits.timeLimitMs + 2000,
    memoryLimitMiB: 2 * limits.memoryLimitMiB + 256,
  });
}

function wasIdle({ cpuMs, wallMs, dialogue }: Measurement): boolean {
  return dialogue ? dialogue.lateCpuMs <= (wallMs / 2) * IDLE_SHARE : cpuMs <= wallMs * IDLE_SHARE;
}

function whyWaiting({ dialogue }: Measurement): Message {
  return message(dialogue && !dialogue.partnerFirst ? "language.cause.notFlushed" : "language.cause.waiting");
}

/** Deep recursion is often given a thread of its own, and when that dies the exit status is still 0. */
function hasCrashed(run: Measurement, { threadCrash }: Definition): boolean {
  if (run.signal !== undefined || (run.exitCode ?? 0) !== 0) return true;
  return !run.output?.bytes && (threadCrash?.test(run.stderr.toString()) ?? false);
}

/** Measures again when a busy machine, and not the program, may be why a run was late. */
async function measureFairly(measure: Measure, first: Limits, allowed: number): Promise<Measurement> {
  let limits = first;
  for (let tries = 1; ; tries++) {
    const run = await measure(limits);
    const justOver = !run.exceeded && run.cpuMs > allowed;
    const starved = run.exceeded === "wall" && limits === first && !wasIdle(run);
    if (tries === TRIES || !(justOver || starved)) return run;
    if (starved) limits = { ...first, wallMs: first.wallMs * STARVED_WALL_FACTOR };
    await discardOutput(run.output);
  }
}

function faultOf(
  run: Measurement,
  language: Definition,
  limits: RunLimits,
): [Execution["verdict"], Message?] {
  const crashed = hasCrashed(run, language);
  const cause = crashed ? matchingCause(language.causes, run) : undefined;
  const stackFull =
    run.exceeded === "memory" && (run.stackKiB ?? 0) > FULL_STACK * limits.memoryLimitMiB * 1024;
  if (stackFull || cause === "stackOverflow") return ["RE", causeMessage("stackOverflow")];
  if (run.exceeded === "memory") return ["MLE"];
  if (cause === "outOfMemory") return ["MLE", causeMessage(cause)];
  if (run.exceeded === "output") return ["OLE"];
  if (run.exceeded === "cpu" || run.cpuMs > allowedMs(language, limits.timeLimitMs)) return ["TLE"];
  if (run.exceeded === "wall") return ["TLE", wasIdle(run) ? whyWaiting(run) : undefined];
  if (crashed) return ["RE", cause ? causeMessage(cause) : generalCause(run)];
  if (!run.output) return ["WA", message("language.cause.noOutputFile", { file: `${limits.fileName}.out` })];
  return [undefined];
}

/** What explains a wrong output or an endless loop as well as a crash. */
function causeWithoutCrash(run: Measurement, { causes }: Definition): Message | undefined {
  const rules = causes.filter(({ always }) => always);
  const cause = rules.length > 0 ? matchingCause(rules, run) : undefined;
  return cause && causeMessage(cause);
}

/** Runs a program within a problem's limits, and says what its ending means. */
export async function execute(
  measure: Measure,
  language: Definition,
  limits: RunLimits,
  tidy: (stderr: Buffer) => string,
): Promise<Execution> {
  const allowed = allowedMs(language, limits.timeLimitMs);
  const run = await measureFairly(measure, sandboxLimits(language, limits), allowed);
  const [verdict, fault] = faultOf(run, language, limits);
  const cause = fault ?? causeWithoutCrash(run, language);
  const ending = run.signal ?? (run.exitCode ? `exit ${run.exitCode}` : undefined);
  const log = [run.stderr.length > 0 && tidy(run.stderr), ending && `[${ending}]`].filter(Boolean).join("\n");
  return {
    verdict,
    cause,
    timeMs: Math.ceil(run.cpuMs),
    wallMs: run.wallMs,
    memoryKiB: run.memoryKiB,
    output: run.output ?? { head: Buffer.alloc(0), bytes: 0 },
    log: shortened(log, LOG_BYTES),
  };
}
