import { readFile } from "node:fs/promises";
import { withTemporaryFile } from "../../files/temporary.js";
import type { Jury, JuryBuild } from "../../judge/jury.js";
import type { JuryCall, JuryRun } from "../../languages/types.js";
import { MIB } from "../../rules/limits.js";
import { type Message, message } from "../../rules/message.js";
import type { RunTerms } from "../../rules/problems/jury.js";
import { Refusal } from "../../rules/refusal.js";
import { discardOutput } from "../../sandbox/output.js";
import type { Turn } from "../../sandbox/types.js";

const TIME_LIMIT_MS = 30_000;
const OUTPUT_MIB = 64;
const TELLING_LINES = 4;

export interface ConfinedRun extends Turn {
  readonly program: JuryBuild;
  /** What a failure is blamed on. */
  readonly subject: Message;
  readonly args?: readonly string[];
  readonly input?: Buffer;
  /** It reads NAME.in and writes NAME.out. */
  readonly fileName?: string;
  readonly terms?: RunTerms;
}

export interface Finished extends JuryRun {
  readonly printed: Buffer;
}

/** The end of what a program complained of, which is where a traceback gives its cause. */
export function lastWords({ stderr, signal, exitCode }: JuryRun): string {
  return stderr.trim().split("\n").slice(-TELLING_LINES).join("\n") || `[${signal ?? `exit ${exitCode}`}]`;
}

function whyFailed(run: JuryRun): Message | string {
  const first = lastWords(run);
  return /^ModuleNotFoundError/m.test(first) ? message("library.allowFirst", { detail: first }) : first;
}

function stopped(subject: Message, { exceeded }: JuryRun): Refusal {
  if (exceeded === "memory") return new Refusal("unavailable", "jury.outOfMemory", { subject });
  if (exceeded === "output")
    return new Refusal("unavailable", "jury.printedTooMuch", { subject, mib: OUTPUT_MIB });
  return new Refusal("unavailable", "package.job.hung", { subject, seconds: TIME_LIMIT_MS / 1000 });
}

/** Runs a program until it ends or is stopped. One that is stopped has printed nothing. */
export async function runToLimit(
  jury: Jury,
  task: Omit<ConfinedRun, "subject"> & { readonly timeLimitMs?: number },
): Promise<Finished> {
  const { program, args = [], input, fileName, timeLimitMs = TIME_LIMIT_MS } = task;
  const start = (streams: Partial<JuryCall>): Promise<JuryRun> =>
    jury.run(program, { ...task.terms, args, timeLimitMs, outputBytes: OUTPUT_MIB * MIB, ...streams }, task);
  const run = await (input
    ? withTemporaryFile(input, (from) =>
        start(
          fileName
            ? { files: [{ name: `${fileName}.in`, from }], outputFile: `${fileName}.out` }
            : { stdin: from },
        ),
      )
    : start({}));
  const { head, path } = run.output;
  try {
    if (run.exceeded) return { ...run, printed: Buffer.alloc(0) };
    return { ...run, printed: path ? await readFile(path) : head };
  } finally {
    await discardOutput(run.output);
  }
}

/** Runs a program to its end, however it exits. Refuses one that is stopped at a limit. */
export async function runToEnd(jury: Jury, task: ConfinedRun): Promise<Finished> {
  const run = await runToLimit(jury, task);
  if (run.exceeded) throw stopped(task.subject, run);
  return run;
}

/** Also refuses a program that does not exit with status 0. */
export async function runWell(jury: Jury, task: ConfinedRun): Promise<Finished> {
  const run = await runToEnd(jury, task);
  if (run.exitCode === 0 && !run.outputMissing) return run;
  const detail =
    run.exitCode === 0
      ? message("language.cause.noOutputFile", { file: `${task.fileName}.out` })
      : whyFailed(run);
  throw new Refusal("unavailable", "package.job.threw", { subject: task.subject, detail });
}
