// Programs run without the machine's installed packages. Each library that one may import gets a folder of its own.
import { existsSync } from "node:fs";
import { cp, mkdir, realpath, symlink } from "node:fs/promises";
import { basename, delimiter, join } from "node:path";
import * as z from "zod";
import { shipped } from "../resources/paths.js";
import { type Message, message } from "../rules/message.js";
import type { RunTerms } from "../rules/problems/jury.js";
import { Refusal } from "../rules/refusal.js";
import { isWithin } from "../sandbox/view.js";
import type { AidCache } from "./aids.js";
import { causeMessage } from "./causes.js";
import { type Definition, filled } from "./table.js";
import type { Toolchain } from "./toolchain.js";
import type { Execution, LibraryStatus } from "./types.js";

const found = z.object({ version: z.string(), paths: z.array(z.string()).min(1) });

interface Shelved {
  readonly version: string;
  readonly folder: string;
}

/** What a run gets by its problem's terms. */
export interface Provision {
  readonly env: Readonly<Record<string, string>>;
  /** Says which libraries there are to a run that failed for want of one. Throws if the machine is to blame. */
  explain(execution: Execution): Execution;
}

/** The installed libraries of one language. */
export class Libraries {
  readonly #shelved = new Map<string, Promise<Shelved | undefined>>();
  /** Of those that have been asked for. */
  readonly folders = new Set<string>();

  constructor(
    private readonly definition: Definition,
    private readonly toolchain: Toolchain,
    private readonly cache: AidCache,
  ) {}

  async status(name: string): Promise<LibraryStatus> {
    const shelved = await this.#get(name);
    return shelved
      ? { name, available: true, version: shelved.version || undefined }
      : { name, available: false, obstacle: this.#obstacleTo(name) };
  }

  async provide({ libraries = [], ignorePrompts }: RunTerms): Promise<Provision> {
    const { librarySearch: search, frameworks } = this.definition;
    const prompts: Provision["env"] = ignorePrompts ? { IGNORE_PROMPTS: "true" } : {};
    if (!search || libraries.length === 0)
      return { env: prompts, explain: (execution): Execution => execution };
    const shelved = await Promise.all(libraries.map((name) => this.#get(name)));
    const lacking = libraries.filter((_, index) => !shelved[index]);
    this.#refuse(lacking.find((name) => frameworks.includes(name)));
    const folders = shelved.flatMap((one) => one?.folder ?? []);
    const offered = libraries.filter((name) => !frameworks.includes(name)).join(", ");
    return {
      env: { ...prompts, ...search.env, [search.variable]: folders.join(delimiter) },
      explain: (execution): Execution => {
        if (execution.cause?.key !== causeMessage("missingModule").key) return execution;
        this.#refuse(lacking[0]);
        return offered ? { ...execution, cause: message("library.notAllowed", { offered }) } : execution;
      },
    };
  }

  #refuse(name: string | undefined): void {
    if (name === undefined) return;
    const { key, values } = this.#obstacleTo(name);
    throw new Refusal("unavailable", key, values);
  }

  #isListed(name: string): boolean {
    return [...this.definition.libraries, ...this.definition.frameworks].includes(name);
  }

  #obstacleTo(name: string): Message {
    const { id, librarySearch } = this.definition;
    if (!librarySearch || !this.#isListed(name)) return message("library.unlisted", { name, id });
    const install = filled(librarySearch.install, { tool: this.toolchain.starter, name });
    return message("library.missing", { name, install });
  }

  /** A cache may be emptied at any time. */
  async #get(name: string): Promise<Shelved | undefined> {
    const known = this.#shelved.get(name);
    const shelved = await known;
    if (known && (!shelved || existsSync(shelved.folder))) return shelved;
    if (this.#shelved.get(name) === known) this.#shelved.set(name, this.#shelve(name));
    return this.#shelved.get(name);
  }

  async #shelve(name: string): Promise<Shelved | undefined> {
    const { librarySearch } = this.definition;
    if (!librarySearch || !this.#isListed(name)) return undefined;
    const said = await this.toolchain.ask([shipped("languages", librarySearch.script), name]);
    const { data } = found.safeParse(JSON.parse(said?.trim().split("\n").at(-1) || "null"));
    if (!data) return undefined;
    const folder = await this.cache.keep("library", data, async (draft) => {
      await mkdir(draft);
      const byName = new Map(data.paths.map((path) => [basename(path), path]));
      for (const [entry, path] of byName) await this.#place(await realpath(path), join(draft, entry));
    });
    if (folder === undefined) return undefined;
    this.folders.add(folder);
    return { version: data.version, folder };
  }

  /** What the sandbox does not show, such as a virtual environment, is copied. */
  #place(path: string, place: string): Promise<void> {
    return this.toolchain.paths.some((shown) => isWithin(path, shown))
      ? symlink(path, place)
      : cp(path, place, { recursive: true, dereference: true, preserveTimestamps: true });
  }
}
