import { join } from "node:path";
import { rateOf } from "../rules/problems/dialects.js";
import { atRate, type Inclusion } from "../rules/problems/jury.js";
import { discardOutput } from "../sandbox/output.js";
import type { Command, Limits, Measurement, Turn } from "../sandbox/types.js";
import { COMPILING, type Commands, remove } from "./commands.js";
import { concealer, withOwnAsMain } from "./concealing.js";
import { converse } from "./converse.js";
import { execute, type Measure, sanitizedLimits } from "./execute.js";
import {
  dataFilesOf,
  JURY_MEMORY_MIB,
  juryCommand,
  juryRunOf,
  type Start,
  withLineEndsKept,
} from "./jury-run.js";
import { layOut, type ProgramLayout } from "./layout.js";
import { lineEnds, shortened } from "./logs.js";
import type { Definition } from "./table.js";
import { translate } from "./translate.js";
import type {
  Compilation,
  Conversation,
  Execution,
  Interlocutor,
  JuryCall,
  JuryCompilation,
  JuryExecutable,
  JuryRun,
  JuryTerms,
  Program,
  RunLimits,
  SourceFiles,
} from "./types.js";

const LOG_BYTES = 16 * 1024;
const COMPILING_JURY: Limits = {
  ...COMPILING,
  cpuMs: 90_000,
  wallMs: 400_000,
  memoryKiB: JURY_MEMORY_MIB * 1024,
};

/** A language whose toolchain was found. */
export class Language {
  constructor(readonly commands: Commands) {}

  async compile(
    source: Buffer | SourceFiles,
    turn?: Turn,
    inclusion?: Inclusion<Buffer>,
  ): Promise<Compilation> {
    const { commands } = this;
    const layout = layOut(source, commands.definition, inclusion);
    const conceal = concealer(source, layout, inclusion);
    const { folder, log, cause } = await translate(commands, layout, this.compiling(layout), COMPILING, turn);
    const report = { log: shortened(conceal(log), LOG_BYTES), cause };
    if (!folder) return report;
    await this.dropIncludedCode(folder, layout);
    const tidy = (stderr: Buffer): string => conceal(commands.tidied(stderr, folder));
    const own = Buffer.isBuffer(source) ? source : source.files.get(source.main);
    const origin = own && { language: commands.definition.id, source: own };
    return { ...report, program: { ...this.programIn(folder, layout, tidy), origin } };
  }

  /** Authors' programs were written for other compilers, so it tries harder than for a submission. */
  async compileJury(sources: SourceFiles, terms: JuryTerms = {}): Promise<JuryCompilation> {
    const { commands } = this;
    const layout = layOut(sources, commands.definition);
    const sanitized = terms.sanitized ? commands.definition.sanitized : undefined;
    if (terms.sanitized && !sanitized) return { log: "" };
    if (sanitized) await commands.equipForSanitizers();
    const compiling = (some: ProgramLayout): string[][] =>
      sanitized ? [commands.compiling(sanitized.compile, some, "sanitized")] : this.compiling(some);
    const usual = compiling(layout);
    const attempts = [
      ...usual,
      ...usual.flatMap((argv) => commands.definition.dialects.map((flags) => [...argv, ...flags])),
      ...(layout.sources.length > 1 ? compiling({ ...layout, sources: [layout.source] }) : []),
    ];
    const { folder, log } = await translate(commands, layout, attempts, COMPILING_JURY, terms);
    return {
      log: shortened(log, LOG_BYTES),
      executable: folder ? this.juryIn(folder, layout, sanitized) : undefined,
    };
  }

  async runSanitized(
    source: Buffer | SourceFiles,
    input: string,
    given: RunLimits,
    turn?: Turn,
    inclusion?: Inclusion<Buffer>,
  ): Promise<string | undefined> {
    const { commands } = this;
    const { sandbox } = commands;
    const { definition, limits } = this.rated(given);
    const { sanitized } = definition;
    if (!sanitized) return undefined;
    await commands.equipForSanitizers();
    const layout = layOut(source, definition, inclusion);
    const attempts = [commands.compiling(sanitized.compile, layout, "sanitized")];
    const { folder } = await translate(commands, layout, attempts, COMPILING, turn);
    if (!folder) return undefined;
    try {
      await this.dropIncludedCode(folder, layout);
      const start = this.startIn(folder, layout, limits.memoryLimitMiB, sanitized.run);
      const command = {
        ...reading(input, start, limits),
        env: { ...start.env, ...sanitized.env },
        limits: sanitizedLimits(definition, limits),
        anyAddressSpace: true,
      };
      const { stderr, output } = await sandbox.run(command, turn);
      await discardOutput(output);
      const log = commands.tidied(lineEnds(stderr), folder);
      const concealed = concealer(source, layout, inclusion)(log);
      return inclusion && Buffer.isBuffer(source) ? withOwnAsMain(concealed, layout) : concealed;
    } finally {
      await remove(folder);
    }
  }

  /** The time factor and the memory that a problem gives this language. */
  private rated(limits: RunLimits): { definition: Definition; limits: RunLimits } {
    const definition = atRate(this.commands.definition, limits);
    const memoryLimitMiB = Math.ceil(
      limits.memoryLimitMiB * (rateOf(limits.rates, definition.id, "memory") ?? 1),
    );
    return { definition, limits: { ...limits, memoryLimitMiB } };
  }

  /** No command at all for a language that needs none. */
  private compiling(layout: ProgramLayout): string[][] {
    const { compile, compileSeveral } = this.commands.definition;
    const template = (layout.files.size > 1 && compileSeveral) || compile;
    return template ? [this.commands.compiling(template, layout)] : [];
  }

  /** A program can read its own folder. */
  private async dropIncludedCode(folder: string, { includedCode }: ProgramLayout): Promise<void> {
    if (!this.commands.definition.standalone) return;
    await Promise.all(includedCode.map((name) => remove(join(folder, name))));
  }

  private startIn(
    folder: string,
    layout: ProgramLayout,
    memoryMiB: number,
    run = this.commands.definition.run,
  ): Start {
    return {
      argv: this.commands.running(run, layout, memoryMiB),
      env: this.commands.env,
      programFolder: folder,
      files: layout.includedData.map((name) => ({ name, from: join(folder, name) })),
    };
  }

  private programIn(folder: string, layout: ProgramLayout, tidy: (stderr: Buffer) => string): Program {
    const { sandbox, libraries } = this.commands;
    return {
      run: async (input, given, turn): Promise<Execution> => {
        const { definition, limits } = this.rated(given);
        const { env, explain } = await libraries.provide(limits);
        const command = reading(
          input,
          withEnv(this.startIn(folder, layout, limits.memoryLimitMiB), env),
          limits,
        );
        const measure: Measure = (bounds) => sandbox.run({ ...command, limits: bounds }, turn);
        return explain(await execute(measure, definition, limits, tidy));
      },
      converse: async (interactor, given, turn): Promise<Conversation> => {
        const { definition, limits } = this.rated(given);
        const { env, explain } = await libraries.provide(limits);
        const start = withEnv(this.startIn(folder, layout, limits.memoryLimitMiB), env);
        const run = (measure: Measure): Promise<Execution> =>
          execute(measure, definition, limits, tidy).then(explain);
        return converse(sandbox, start, interactor, run, turn);
      },
      discard: (): Promise<void> => remove(folder),
    };
  }

  private juryIn(folder: string, layout: ProgramLayout, sanitized?: Definition["sanitized"]): JuryExecutable {
    const { commands } = this;
    const withData = { ...layout, includedData: dataFilesOf(layout) };
    const commandFor = (call: JuryCall): Command => {
      const start = this.startIn(folder, withData, JURY_MEMORY_MIB, sanitized?.run);
      const command = juryCommand(withEnv(start, sanitized?.env), call);
      return sanitized ? { ...command, anyAddressSpace: true } : command;
    };
    const read = (run: Measurement): JuryRun =>
      juryRunOf(run, commands.tidied(withLineEndsKept(run.stderr), folder));
    return {
      run: async (call, turn): Promise<JuryRun> => {
        const { env } = await commands.libraries.provide(call);
        return read(await commands.sandbox.run(withEnv(commandFor(call), env), turn));
      },
      asInteractor: (call, terms): Interlocutor => ({ command: { ...commandFor(call), ...terms }, read }),
      discard: (): Promise<void> => remove(folder),
    };
  }
}

function withEnv<Started extends Start>(start: Started, env: Start["env"] = {}): Started {
  return { ...start, env: { ...start.env, ...env } };
}

function reading(input: string, start: Start, { fileName }: RunLimits): Omit<Command, "limits"> {
  if (!fileName) return { ...start, stdin: input };
  const name = `${fileName}.in`;
  const others = start.files?.filter((file) => file.name !== name) ?? [];
  return { ...start, files: [...others, { name, from: input }], outputFile: `${fileName}.out` };
}
