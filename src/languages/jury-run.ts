// What is particular to running the programs of a problem's author.
import { MIB } from "../rules/limits.js";
import type { Command, Measurement } from "../sandbox/types.js";
import type { ProgramLayout } from "./layout.js";
import { shortened } from "./logs.js";
import type { JuryCall, JuryRun } from "./types.js";

export const JURY_MEMORY_MIB = 2048;
const STDERR_BYTES = 4096;
const HALF_LINE = 490;
/** On a busy machine it may wait for the processor far longer than it runs. */
const WALL_FACTOR = 3;
const WALL_GRACE_MS = 5000;

/** How to start a compiled program, less its limits and streams. */
export type Start = Pick<Command, "argv" | "env" | "programFolder" | "files">;

/** What an author's program finds in its working folder: the files beside it that are no code. */
export function dataFilesOf({ files, sources }: ProgramLayout): string[] {
  return [...files.keys()].filter((name) => !sources.includes(name) && !/\/|\.(h|hh|hpp|hxx)$/i.test(name));
}

/** A verdict may stand at either end of a line that is too long to keep. */
export function withLineEndsKept(stderr: Buffer): Buffer {
  const cut = (line: string): string =>
    line.length > 2 * HALF_LINE ? `${line.slice(0, HALF_LINE)}…${line.slice(-HALF_LINE)}` : line;
  return Buffer.from(stderr.toString().split("\n").map(cut).join("\n"));
}

export function juryCommand(start: Start, call: JuryCall): Command {
  const { args, stdin, files, keep, outputFile, timeLimitMs, outputBytes } = call;
  const taken = new Set([outputFile, ...(keep ?? []), ...(files ?? []).map(({ name }) => name)]);
  return {
    ...start,
    argv: [...start.argv, ...args],
    env: { ...start.env, ...call.env },
    stdin,
    files: [...(start.files ?? []).filter(({ name }) => !taken.has(name)), ...(files ?? [])],
    keep,
    outputFile,
    limits: {
      cpuMs: timeLimitMs,
      wallMs: WALL_FACTOR * timeLimitMs + WALL_GRACE_MS,
      memoryKiB: JURY_MEMORY_MIB * 1024,
      outputBytes,
      tasks: 64,
      diskBytes: outputBytes + 256 * MIB,
    },
  };
}

export function juryRunOf(run: Measurement, stderr: string): JuryRun {
  const { exceeded, exitCode, signal, cpuMs } = run;
  return {
    exceeded,
    exitCode,
    signal,
    cpuMs,
    output: run.output ?? { head: Buffer.alloc(0), bytes: 0 },
    outputMissing: !run.output,
    stderr: shortened(stderr, STDERR_BYTES),
    kept: run.kept ?? new Map(),
  };
}
