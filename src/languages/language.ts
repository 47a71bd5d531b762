import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Message, message } from "../rules/message.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { type Command, type Limits, type Measurement, PROGRAM_FOLDER, type Turn } from "../sandbox/types.js";
import type { AidCache, BuiltAid } from "./aids.js";
import { causeMessage, matchingCause } from "./causes.js";
import { execute, sanitizedLimits } from "./execute.js";
import { lineEnds, shortened, type Tidying, tidied } from "./logs.js";
import { javaNames, type Names, sourceText } from "./source.js";
import { type Definition, filled } from "./table.js";
import type { Toolchain } from "./toolchain.js";
import type { Compilation, Execution, Program, RunLimits } from "./types.js";

const MIB = 1024 * 1024;
const LOG_BYTES = 16 * 1024;
const COMPILING: Limits = {
  cpuMs: 20_000,
  wallMs: 90_000,
  memoryKiB: 896 * 1024,
  outputBytes: MIB,
  tasks: 128,
  diskBytes: 256 * MIB,
};
const COMPILER_STOPPED = {
  cpu: "language.cause.compileTime",
  wall: "language.cause.compileTime",
  memory: "language.cause.compileMemory",
  output: "language.cause.compileOutput",
};
/** Java accepts no larger stack. */
const LARGEST_STACK_MIB = 1024;

/** A language whose toolchain was found. */
export class Language {
  private aids: readonly BuiltAid[] = [];
  private esbuild = "";
  private readonly env: Command["env"];

  constructor(
    private readonly definition: Definition,
    private readonly toolchain: Toolchain,
    private readonly sandbox: Sandbox,
    private readonly cache: AidCache,
  ) {
    this.env = { PATH: `${dirname(toolchain.tool)}:/usr/bin:/bin`, LANG: "C.UTF-8", ...definition.env };
  }

  /** Builds its aids, and returns the first line of what the toolchain says of its version. */
  async equip(): Promise<string> {
    const { aids, version, compile } = this.definition;
    const said = printed(await this.runTool(this.argv(version)));
    const line = tidied(said, this.tidying()).trim().split("\n")[0] ?? "";
    if (compile?.includes("{esbuild}")) this.esbuild = await this.cache.esbuild();
    const built = await Promise.all(
      aids.map((aid) => this.cache.build(aid, this.toolchain.tool, line, this.env)),
    );
    this.aids = built.filter((aid) => aid !== undefined);
    return line;
  }

  /** For a toolchain that does not work with them. */
  dropAids(): void {
    this.aids = [];
  }

  async compile(source: Buffer, turn?: Turn): Promise<Compilation> {
    const text = sourceText(source);
    const names = this.namesOf(text);
    const folder = await this.sandbox.makeFolder();
    let program: Program | undefined;
    try {
      const { succeeded, ...report } = await this.translate(
        this.definition.compile,
        text,
        names,
        folder,
        turn,
      );
      if (succeeded) program = this.programIn(folder, names);
      return { ...report, program };
    } finally {
      if (!program) await remove(folder);
    }
  }

  async runSanitized(
    source: Buffer,
    input: string,
    limits: RunLimits,
    turn?: Turn,
  ): Promise<string | undefined> {
    const { sanitized } = this.definition;
    if (!sanitized) return undefined;
    const text = sourceText(source);
    const names = this.namesOf(text);
    const folder = await this.sandbox.makeFolder();
    try {
      const { succeeded } = await this.translate(sanitized.compile, text, names, folder, turn);
      if (!succeeded) return undefined;
      const command = {
        argv: this.argv(sanitized.run, { ...names, ...sizesOf(limits) }),
        env: { ...this.env, ...sanitized.env },
        programFolder: folder,
        limits: sanitizedLimits(this.definition, limits),
        anyAddressSpace: true,
        ...streamsOf(input, limits),
      };
      const { stderr, output } = await this.sandbox.run(command, turn);
      if (output?.path) await remove(output.path);
      return tidied(lineEnds(stderr), this.tidying(folder, dirname(folder)));
    } finally {
      await remove(folder);
    }
  }

  private namesOf(text: string): Names {
    const { naming, extensions } = this.definition;
    return naming === "java" ? javaNames(text) : { source: `main${extensions[0]}`, main: "main" };
  }

  private async translate(
    compile: Definition["compile"],
    text: string,
    names: Names,
    folder: string,
    turn?: Turn,
  ): Promise<{ succeeded: boolean; log: string; cause?: Message }> {
    const { compileCauses } = this.definition;
    if (!compile) {
      await writeFile(join(folder, names.source), text);
      return { succeeded: true, log: "" };
    }
    const staging = await this.sandbox.makeFolder();
    try {
      const from = join(staging, "source");
      await writeFile(from, text);
      const argv = this.argv(compile, { ...names }, "compile");
      const run = await this.runTool(argv, { files: [{ name: names.source, from }], keepIn: folder }, turn);
      const log = shortened(tidied(printed(run), this.tidying(dirname(folder))), LOG_BYTES);
      if (run.exceeded) return { succeeded: false, log, cause: message(COMPILER_STOPPED[run.exceeded]) };
      if (run.signal === "SIGXFSZ") return { succeeded: false, log, cause: message(COMPILER_STOPPED.output) };
      if (run.exitCode === 0) return { succeeded: true, log };
      const cause = matchingCause(compileCauses, run);
      return { succeeded: false, log, cause: cause && causeMessage(cause) };
    } finally {
      await remove(staging);
    }
  }

  private programIn(folder: string, names: Names): Program {
    const tidying = this.tidying(folder, dirname(folder));
    return {
      run: (input, limits, turn): Promise<Execution> => {
        const command = {
          argv: this.argv(this.definition.run, { ...names, ...sizesOf(limits) }, "run"),
          env: this.env,
          programFolder: folder,
          ...streamsOf(input, limits),
        };
        const measure = (bounds: Limits): Promise<Measurement> =>
          this.sandbox.run({ ...command, limits: bounds }, turn);
        return execute(measure, this.definition, limits, tidying);
      },
      discard: (): Promise<void> => remove(folder),
    };
  }

  private async runTool(argv: string[], more?: Partial<Command>, turn?: Turn): Promise<Measurement> {
    const run = await this.sandbox.run(
      { argv, env: this.env, limits: COMPILING, mayStartProcesses: true, ...more },
      turn,
    );
    if (run.output?.path) await remove(run.output.path);
    return run;
  }

  private argv(
    template: readonly string[],
    more: Record<string, string | number> = {},
    step?: "compile" | "run",
  ): string[] {
    const { tool, home } = this.toolchain;
    const values = { tool, home, esbuild: this.esbuild, program: PROGRAM_FOLDER, ...more };
    return template.flatMap((word) =>
      word === "{aids}" && step ? this.aidFlags(step) : filled(word, values),
    );
  }

  /** A cache may be emptied at any time, and that must not fail a student's program. */
  private aidFlags(step: "compile" | "run"): string[] {
    return this.aids
      .filter((aid) => aid[step].length > 0 && existsSync(aid.folder))
      .flatMap((aid) => aid[step].map((flag) => filled(flag, { aid: aid.folder })));
  }

  private tidying(...more: string[]): Tidying {
    const folders = [this.toolchain.home, this.cache.folder, ...this.aids.map((aid) => aid.folder), ...more];
    return { folders, noise: this.definition.noise };
  }
}

function printed({ output, stderr }: Measurement): Buffer {
  return output ? Buffer.concat([output.head, stderr]) : stderr;
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}

/** A runtime's own stack check must trip before the system's does. */
function sizesOf({ memoryLimitMiB }: RunLimits): Record<string, number> {
  return { memoryMiB: memoryLimitMiB, stackKiB: Math.min(memoryLimitMiB, LARGEST_STACK_MIB) * 960 };
}

function streamsOf(input: string, { fileName }: RunLimits): Partial<Command> {
  return fileName
    ? { files: [{ name: `${fileName}.in`, from: input }], outputFile: `${fileName}.out` }
    : { stdin: input };
}
