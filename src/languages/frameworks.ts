// A test framework is its language with other commands and more aids. It is made ready when it is first needed.
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import * as z from "zod";
import { shipped } from "../resources/paths.js";
import { type Message, message } from "../rules/message.js";
import { FRAMEWORKS, type FrameworkId } from "../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../rules/refusal.js";
import type { Commands } from "./commands.js";
import { Language } from "./language.js";
import { type Aid, aidSchema, filled } from "./table.js";
import type { LibraryStatus } from "./types.js";

const words = z.array(z.string());
const entry = z.strictObject({
  library: z.string().optional(),
  install: z.string().default(""),
  needs: z.array(words).default([[]]),
  compile: words.optional(),
  run: words.optional(),
  aids: z.array(aidSchema).default([]),
});

type Entry = z.output<typeof entry>;

export interface FrameworkStatus extends LibraryStatus {
  readonly id: FrameworkId;
}

/** What a Compiler takes in place of a language. No language's id has a colon. */
export function frameworkTool(id: FrameworkId): string {
  return `framework:${id}`;
}

function stampOf(path: string): string | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  return found && `${found.size} ${found.mtimeMs}`;
}

export class Framework {
  /** Its files, which the sandbox must show. Undefined if it is not installed. */
  readonly paths?: readonly string[];
  #equipped?: Promise<Commands>;

  private constructor(
    readonly id: FrameworkId,
    private readonly entry: Entry,
  ) {
    this.paths = entry.needs.find((paths) => paths.every(stampOf));
  }

  static async all(): Promise<Framework[]> {
    const table = parse(await readFile(shipped("languages", "frameworks.yaml"), "utf8")) as Record<
      string,
      unknown
    >;
    return (Object.keys(FRAMEWORKS) as FrameworkId[]).map((id) => new Framework(id, entry.parse(table[id])));
  }

  /** `base` is its language, if that works. */
  async status(base: Language | undefined): Promise<FrameworkStatus> {
    const { id, paths } = this;
    const { name, language } = FRAMEWORKS[id];
    const { library, install } = this.entry;
    if (!base)
      return { id, name, available: false, obstacle: message("framework.needsLanguage", { language }) };
    if (!paths) return { id, name, available: false, obstacle: message("framework.install", { install }) };
    return { available: true, ...(library && (await base.commands.libraries.status(library))), id, name };
  }

  async ready(base: Language | undefined): Promise<Language> {
    const { obstacle } = await this.status(base);
    if (!base || obstacle) throw this.#refusal(obstacle);
    const { compile, run, aids } = this.entry;
    if (!compile && !run) return base;
    const earlier = this.#equipped;
    // A cache may be emptied at any time, and a build that failed may work now.
    const kept = await earlier?.catch(() => undefined);
    if (kept?.hasAids(aids)) return new Language(kept);
    if (this.#equipped === earlier) this.#equipped = this.#equip(base.commands);
    const commands = await this.#equipped;
    if (!commands?.hasAids(aids)) throw this.#refusal(message("framework.notBuilt"));
    return new Language(commands);
  }

  #equip(base: Commands): Promise<Commands> {
    const { paths = [], entry } = this;
    const { compile = base.definition.compile, run = base.definition.run } = entry;
    const fill = (text: string): string => filled(text, { found: paths.join(":") });
    // An aid is known by its script, so this builds it anew when the framework is upgraded.
    const stamps = `# ${paths.map(stampOf).join()}\n`;
    const aids = entry.aids.map(
      (aid): Aid => ({
        ...aid,
        script: stamps + fill(aid.script),
        compile: aid.compile.map(fill),
        run: aid.run.map(fill),
      }),
    );
    return base.varied({ compile, run, compileSeveral: undefined }, aids);
  }

  #refusal(reason: Message | string = ""): Refusal {
    return new Refusal("unavailable", "framework.unavailable", {
      framework: FRAMEWORKS[this.id].name,
      reason,
    });
  }
}
