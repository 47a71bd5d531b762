import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { keepInUse } from "../files/last-use.js";
import { MIB } from "../rules/limits.js";
import { discardOutput } from "../sandbox/output.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { type Command, type Limits, type Measurement, PROGRAM_FOLDER, type Turn } from "../sandbox/types.js";
import type { AidCache, BuiltAid } from "./aids.js";
import type { ProgramLayout } from "./layout.js";
import { Libraries } from "./libraries.js";
import { tidied } from "./logs.js";
import { type Aid, type Definition, filled } from "./table.js";
import type { Toolchain } from "./toolchain.js";

export const COMPILING: Limits = {
  cpuMs: 20_000,
  wallMs: 90_000,
  memoryKiB: 896 * 1024,
  outputBytes: MIB,
  tasks: 128,
  diskBytes: 256 * MIB,
};
/** Java accepts no larger stack. */
const LARGEST_STACK_MIB = 1024;

type Names = Pick<ProgramLayout, "source" | "sources" | "main">;

export function printed({ output, stderr }: Measurement): Buffer {
  return output ? Buffer.concat([output.head, stderr]) : stderr;
}

export function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}

function isForSanitizers({ compile, run, sanitized }: Aid): boolean {
  return sanitized.length > 0 && compile.length + run.length === 0;
}

/** The table's commands for one language, filled in for this machine. */
export class Commands {
  private aids: readonly BuiltAid[] = [];
  private esbuild = "";
  private version = "";
  private equippingForUse?: Promise<void>;
  private sanitizing?: Promise<void>;
  readonly env: Command["env"];
  readonly libraries: Libraries;

  constructor(
    readonly definition: Definition,
    private readonly toolchain: Toolchain,
    readonly sandbox: Sandbox,
    private readonly cache: AidCache,
  ) {
    const tools = [toolchain, toolchain.runtime].flatMap((found) => (found ? [dirname(found.tool)] : []));
    const PATH = [...tools, "/usr/bin", "/bin"].join(":");
    this.env = { PATH, LANG: "C.UTF-8", ONLINE_JUDGE: "true", ...definition.env };
    this.libraries = new Libraries(definition, toolchain, cache);
  }

  /** Builds its aids, and returns the first line of what the toolchain says of its version. */
  async equip(): Promise<string> {
    const { aids, version, compile } = this.definition;
    const said = printed(await this.runTool(this.argv(version)));
    this.version = this.tidied(said).trim().split("\n")[0] ?? "";
    if (compile?.includes("{esbuild}")) this.esbuild = await this.cache.esbuild();
    this.aids = await this.build(aids.filter((aid) => !isForSanitizers(aid) && !aid.afterSelfTest));
    return this.version;
  }

  /** Aids that only sanitized builds use wait for the first of these, so that they delay no verdict. */
  equipForSanitizers(): Promise<void> {
    this.sanitizing ??= this.add(isForSanitizers).catch(() => {
      this.sanitizing = undefined;
    });
    return this.sanitizing;
  }

  /** Aids that are too costly for a language that nobody uses wait for its first real program. */
  equipForUse(): Promise<void> {
    this.equippingForUse ??= this.add(({ afterSelfTest }) => afterSelfTest === true).catch(() => {
      this.equippingForUse = undefined;
    });
    return this.equippingForUse;
  }

  /** These commands with some changed, and with those of `aids` that can be built. */
  async varied(changes: Partial<Definition>, aids: readonly Aid[]): Promise<Commands> {
    const varied = new Commands({ ...this.definition, ...changes }, this.toolchain, this.sandbox, this.cache);
    varied.aids = [...this.aids, ...(await this.build(aids))];
    return varied;
  }

  hasAids(wanted: readonly Aid[]): boolean {
    return wanted.every(({ name }) => this.aids.some((aid) => aid.name === name && keepInUse(aid.folder)));
  }

  /** For a toolchain that does not work with them. */
  dropAids(): void {
    this.aids = [];
    this.sanitizing = Promise.resolve();
    this.equippingForUse = Promise.resolve();
  }

  compiling(
    template: readonly string[],
    { source, sources, main }: Names,
    step: "compile" | "sanitized" = "compile",
  ): string[] {
    return this.argv(template, { source, main }, { "{aids}": this.aidFlags(step), "{sources}": sources });
  }

  running(template: readonly string[], { source, main }: Names, memoryMiB: number): string[] {
    // A runtime's own stack check must trip before the system's does.
    const stackKiB = Math.min(memoryMiB, LARGEST_STACK_MIB) * 960;
    return this.argv(template, { source, main, memoryMiB, stackKiB }, { "{aids}": this.aidFlags("run") });
  }

  async runTool(argv: string[], more?: Partial<Command>, turn?: Turn): Promise<Measurement> {
    const run = await this.sandbox.run(
      { argv, env: this.env, limits: COMPILING, mayStartProcesses: true, ...more },
      turn,
    );
    await discardOutput(run.output);
    return run;
  }

  /** Without this machine's paths, of which `programFolder` is one. */
  tidied(log: Buffer, programFolder?: string): string {
    const own = programFolder ? [programFolder, dirname(programFolder)] : [];
    const folders = [this.toolchain.home, this.cache.folder, ...this.aids.map((aid) => aid.folder), ...own];
    return tidied(log, { folders: [...this.libraries.folders, ...folders], noise: this.definition.noise });
  }

  private async add(wanted: (aid: Aid) => boolean): Promise<void> {
    const built = await this.build(this.definition.aids.filter(wanted));
    this.aids = [...this.aids, ...built];
  }

  private async build(aids: readonly Aid[]): Promise<BuiltAid[]> {
    const { cache, toolchain, version, env } = this;
    const built = await Promise.all(aids.map((aid) => cache.build(aid, toolchain.tool, version, env)));
    return built.filter((aid) => aid !== undefined);
  }

  private argv(
    template: readonly string[],
    more: Record<string, string | number> = {},
    lists: Record<string, readonly string[]> = {},
  ): string[] {
    const { tool, home } = this.toolchain;
    const runtime = this.toolchain.runtime?.home ?? "";
    const values = { tool, home, runtime, esbuild: this.esbuild, program: PROGRAM_FOLDER, ...more };
    return template.flatMap((word) => (Object.hasOwn(lists, word) && lists[word]) || filled(word, values));
  }

  /** A cache may be emptied at any time, and that must not fail a student's program. */
  private aidFlags(step: "compile" | "sanitized" | "run"): string[] {
    return this.aids
      .filter((aid) => aid[step].length > 0 && existsSync(aid.folder))
      .flatMap((aid) => aid[step].map((flag) => filled(flag, { aid: aid.folder })));
  }
}
