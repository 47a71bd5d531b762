import { mkdir, realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import { shipped } from "../resources/paths.js";
import { type Message, message } from "../rules/message.js";
import { FRAMEWORKS, type FrameworkId } from "../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../rules/refusal.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Tier } from "../sandbox/types.js";
import { AidCache } from "./aids.js";
import { Commands } from "./commands.js";
import { Framework, type FrameworkStatus, frameworkTool } from "./frameworks.js";
import { Language } from "./language.js";
import { shortened } from "./logs.js";
import { type Definition, filled, infoOf, readDefinitions } from "./table.js";
import { type Environment, locateAll, type Toolchain } from "./toolchain.js";
import type {
  Compilation,
  Compiler,
  JuryCompilation,
  LanguageStatus,
  LibraryStatus,
  RunnerStatus,
} from "./types.js";

export { allowedMs, languageOfFile, readLanguageTable } from "./table.js";

export interface RunnerOptions {
  /** The user's cache, which other processes share. */
  readonly cacheFolder: string;
  readonly slots: number;
  /** For PATH and the version managers. No program sees it. */
  readonly environment: Environment;
  /** Adds, changes or disables languages. It need not exist. */
  readonly configFile?: string;
  /** Folders that no command may see. */
  readonly hidden?: readonly string[];
  /** The ids of the only languages wanted. */
  readonly only?: readonly string[];
  readonly tier?: Tier;
}

interface Entry {
  readonly language?: Language;
  readonly definition: Definition;
  status: LanguageStatus;
  preparing?: Promise<void>;
}

const SELF_TEST_LIMITS = { timeLimitMs: 10_000, memoryLimitMiB: 256, outputLimitMiB: 1 };

/** Compiles and runs programs in the languages of the table, confined. */
export class Runner implements Compiler {
  private constructor(
    private readonly sandbox: Sandbox,
    private readonly entries: ReadonlyMap<string, Entry>,
    private readonly frameworks: readonly Framework[],
  ) {}

  /** A missing toolchain or sandbox is no error: `status` says what is missing. */
  static async open(options: RunnerOptions): Promise<Runner> {
    const { cacheFolder, slots, environment, configFile, hidden, only, tier } = options;
    const definitions = (await readDefinitions(configFile)).filter(({ id }) => !only || only.includes(id));
    const toolchains = await locateAll(definitions, environment);
    // Where the cache cannot be written, the sandbox says so.
    const wanted = join(cacheFolder, "languages");
    const aidFolder = await mkdir(wanted, { recursive: true }).then(
      () => realpath(wanted),
      () => wanted,
    );
    const frameworks = await Framework.all();
    const exposed = [...toolchains, ...frameworks].flatMap((tool) => tool?.paths ?? []);
    const sandbox = await Sandbox.open({
      cacheFolder,
      slots,
      toolchains: [...new Set([aidFolder, ...exposed])],
      hidden,
      searchPath: environment.PATH ?? "",
      tier,
    });
    const cache = new AidCache(aidFolder, sandbox);
    const entries = definitions.map((definition, index) =>
      entryOf(definition, toolchains[index], sandbox, cache),
    );
    return new Runner(sandbox, new Map(entries.map((entry) => [entry.definition.id, entry])), frameworks);
  }

  get slots(): number {
    return this.sandbox.slots;
  }

  get status(): RunnerStatus {
    return {
      sandbox: this.sandbox.status,
      languages: Array.from(this.entries.values(), (entry) => entry.status),
    };
  }

  /** Self-tests these languages, or all, each once. */
  async prepare(ids?: readonly string[]): Promise<void> {
    const wanted = [...this.entries.values()].filter(({ status }) => !ids || ids.includes(status.id));
    await Promise.all(wanted.map((entry) => (entry.preparing ??= prepare(entry))));
  }

  /** For a server or a worker. A language that is `onDemand` is taken on trust until its first program. */
  async prepareUsual(): Promise<void> {
    const entries = [...this.entries.values()];
    const waiting = entries.filter(({ definition }) => definition.onDemand && !definition.libraries.length);
    for (const entry of waiting) entry.status = { available: true, ...entry.status };
    await this.prepare(entries.filter((entry) => !waiting.includes(entry)).map(({ status }) => status.id));
  }

  async compile(id: string, ...args: Parameters<Language["compile"]>): Promise<Compilation> {
    const language = await this.ready(id);
    await language.commands.equipForUse();
    return language.compile(...args);
  }

  async compileJury(id: string, ...args: Parameters<Language["compileJury"]>): Promise<JuryCompilation> {
    return (await this.ready(id)).compileJury(...args);
  }

  async runSanitized(id: string, ...args: Parameters<Language["runSanitized"]>): Promise<string | undefined> {
    return (await this.ready(id)).runSanitized(...args);
  }

  /** Whether a language has one of the libraries or frameworks that the table lists for it. */
  async library(id: string, name: string): Promise<LibraryStatus> {
    return (await this.ready(id)).commands.libraries.status(name);
  }

  /** Which test frameworks are installed: all, or only this one. */
  frameworkStatus(only?: FrameworkId): Promise<FrameworkStatus[]> {
    const wanted = this.frameworks.filter(({ id }) => !only || id === only);
    return Promise.all(wanted.map(async (framework) => framework.status(await this.languageOf(framework))));
  }

  /** The ids of those that are. */
  async installedFrameworks(only?: FrameworkId): Promise<FrameworkId[]> {
    return (await this.frameworkStatus(only)).filter(({ available }) => available).map(({ id }) => id);
  }

  private async languageOf({ id }: Framework): Promise<Language | undefined> {
    const { language } = FRAMEWORKS[id];
    await this.prepare([language]);
    const entry = this.entries.get(language);
    return entry?.status.available ? entry.language : undefined;
  }

  private async ready(id: string): Promise<Language> {
    const framework = this.frameworks.find((known) => frameworkTool(known.id) === id);
    if (framework) return framework.ready(await this.languageOf(framework));
    const entry = this.entries.get(id);
    if (!entry)
      throw new Refusal("invalid", "language.unknown", {
        language: id,
        known: [...this.entries.keys()].join(", "),
      });
    await this.prepare([id]);
    const { name, obstacle } = entry.status;
    if (entry.language && !obstacle) return entry.language;
    throw new Refusal("unavailable", "language.unavailable", { language: name, reason: obstacle ?? "" });
  }

  async close(): Promise<void> {
    await this.sandbox.close();
  }
}

function entryOf(
  definition: Definition,
  toolchain: Toolchain | undefined,
  sandbox: Sandbox,
  cache: AidCache,
): Entry {
  const libraries = definition.librarySearch && {
    libraries: definition.libraries.map((name) => ({ name, available: false })),
  };
  const status = {
    ...infoOf(definition),
    commands: definition.commands ?? commandsOf(definition),
    ...libraries,
  };
  if (toolchain && sandbox.status.tier) {
    const language = new Language(new Commands(definition, toolchain, sandbox, cache));
    return { definition, status, language };
  }
  const { install } = definition;
  const { program } = definition.toolchain;
  const missing = install
    ? message("language.install", { program, install })
    : message("language.missing", { program });
  return {
    definition,
    status: { ...status, available: false, obstacle: toolchain ? sandbox.status.obstacle : missing },
  };
}

function commandsOf({ compile, run, toolchain, extensions }: Definition): string[] {
  const source = `main${extensions[0]}`;
  const values = { tool: basename(toolchain.program), source, sources: source, program: "." };
  return [compile, run]
    .filter((command) => command !== undefined)
    .map((command) => filled(command.filter((word) => word !== "{aids}").join(" "), values));
}

async function prepare(entry: Entry, triesLeft = 2): Promise<void> {
  const { language, definition } = entry;
  if (!language) return;
  let version: string | undefined;
  let failure: string | undefined;
  try {
    version = await language.commands.equip();
    failure = await selfTest(language, definition);
    if (failure !== undefined) {
      language.commands.dropAids();
      failure = await selfTest(language, definition);
    }
  } catch (error) {
    // A supervisor that dies meanwhile must not cost the site a language.
    if (triesLeft > 0) return prepare(entry, triesLeft - 1);
    failure = (error as Error).message;
  }
  const obstacle: Message | undefined =
    failure === undefined
      ? undefined
      : message("language.selfTestFailed", { detail: shortened(failure, 1000) });
  const listed = definition.libraries.map((name) => language.commands.libraries.status(name));
  const libraries = definition.librarySearch && { libraries: await Promise.all(listed) };
  entry.status = { ...entry.status, version, available: !obstacle, obstacle, ...libraries };
}

/** What went wrong, if anything. */
async function selfTest(language: Language, { selfTest: source }: Definition): Promise<string | undefined> {
  const { program, log } = await language.compile(Buffer.from(source));
  if (!program) return log || "CE";
  try {
    const run = await program.run(shipped("languages", "empty.in"), SELF_TEST_LIMITS);
    if (!run.verdict && run.output.head.toString().trim() === "hello") return undefined;
    return `${run.verdict ?? "WA"} ${run.log}`.trim();
  } finally {
    await program.discard();
  }
}
