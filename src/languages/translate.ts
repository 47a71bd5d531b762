import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Message, message } from "../rules/message.js";
import type { Limits, Measurement, Turn } from "../sandbox/types.js";
import { causeMessage, matchingCause } from "./causes.js";
import { type Commands, printed, remove } from "./commands.js";
import type { ProgramLayout } from "./layout.js";

const COMPILER_STOPPED = {
  cpu: "language.cause.compileTime",
  wall: "language.cause.compileTime",
  memory: "language.cause.compileMemory",
  output: "language.cause.compileOutput",
};

interface Translation {
  /** Holds the program, if it compiled. The caller deletes it. */
  readonly folder?: string;
  readonly log: string;
  readonly cause?: Message;
}

async function writeAll(folder: string, { files }: ProgramLayout): Promise<void> {
  for (const [name, bytes] of files) {
    if (name.includes("/")) await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
}

function causeOf(run: Measurement, { definition }: Commands): Message | undefined {
  if (run.exceeded) return message(COMPILER_STOPPED[run.exceeded]);
  if (run.signal === "SIGXFSZ") return message(COMPILER_STOPPED.output);
  const cause = matchingCause(definition.compileCauses, run);
  return cause && causeMessage(cause);
}

/** Tries each command line until one compiles the files. If none does, the first one's errors are given. */
async function firstThatCompiles(
  commands: Commands,
  layout: ProgramLayout,
  attempts: readonly string[][],
  limits: Limits,
  turn?: Turn,
): Promise<Translation> {
  const staging = await commands.sandbox.makeFolder();
  const unwanted = new Set([staging]);
  const keeping = (folder: string, log: string): Translation => {
    unwanted.delete(folder);
    return { folder, log };
  };
  try {
    await writeAll(staging, layout);
    if (attempts.length === 0) return keeping(staging, "");
    const folder = await commands.sandbox.makeFolder();
    unwanted.add(folder);
    const files = Array.from(layout.files.keys(), (name) => ({ name, from: join(staging, name) }));
    let failure: Translation | undefined;
    for (const argv of attempts) {
      const run = await commands.runTool(argv, { files, keepIn: folder, limits }, turn);
      const log = commands.tidied(printed(run), folder);
      if (run.exitCode === 0 && !run.exceeded) return keeping(folder, log);
      failure ??= { log, cause: causeOf(run, commands) };
      if (run.exceeded) break;
    }
    return failure ?? { log: "" };
  } finally {
    await Promise.all([...unwanted].map(remove));
  }
}

/** Some compilers refuse an option that is given twice. */
function withFlags(argv: readonly string[], flags: readonly string[]): string[] {
  const replaced = flags.flatMap((flag) => flag.match(/^--[\w-]+=/) ?? []);
  return [...argv.filter((word) => !replaced.some((option) => word.startsWith(option))), ...flags];
}

/** Compiles once more where the compiler's messages call for it. That counts only if it works. */
export async function translate(
  commands: Commands,
  layout: ProgramLayout,
  attempts: readonly string[][],
  limits: Limits,
  turn?: Turn,
): Promise<Translation> {
  const first = await firstThatCompiles(commands, layout, attempts, limits, turn);
  const flags = commands.definition.retries.flatMap(({ when, flags }) => (when.test(first.log) ? flags : []));
  if (flags.length === 0) return first;
  const amended = attempts.map((argv) => withFlags(argv, flags));
  const second = await firstThatCompiles(commands, layout, amended, limits, turn);
  if (!second.folder) return first;
  if (first.folder) await remove(first.folder);
  return second;
}
