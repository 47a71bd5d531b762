import { LRUCache } from "lru-cache";
import type { Blobs } from "../blobs/blobs.js";
import type { Compiler, JuryCall, JuryExecutable, JuryRun, SourceFiles } from "../languages/types.js";
import { isCtd } from "../patterns/ctd/program.js";
import type { Digest } from "../rules/digest.js";
import type { AuthorPrograms, JuryProgram } from "../rules/problems/jury.js";
import { Refusal } from "../rules/refusal.js";
import type { Turn } from "../sandbox/types.js";
import { compileCalledJury } from "./functions/jury.js";

/** A problem that is searched has about five. */
const MOST_KEPT = 500;
const RETRY_MS = 10 * 60_000;

export interface JuryBuild extends JuryProgram {
  readonly sanitized?: true;
}

/** All that may veto an input: the solver itself under the sanitizers, where its language has any, and the jurors. */
export function jurorsOf({ solver, jurors = [] }: AuthorPrograms): JuryBuild[] {
  return solver ? [{ ...solver, sanitized: true }, ...jurors] : [];
}

interface Entry {
  readonly executable: Promise<JuryExecutable>;
  /** The cache counts as one. */
  users: number;
}

export async function sourcesOf({ main, files }: JuryProgram, blobs: Blobs): Promise<SourceFiles> {
  return { main, files: new Map(await blobs.readEach(Object.entries(files))) };
}

async function release(entry: Entry): Promise<void> {
  if (--entry.users > 0) return;
  // One that did not compile has nothing to delete, and its users were told.
  await entry.executable.then((executable) => executable.discard()).catch(() => {});
}

/** Runs the programs of problems' authors in the sandbox, and compiles each only once. */
export class Jury {
  readonly #entries = new LRUCache<string, Entry>({
    max: MOST_KEPT,
    dispose: (entry): void => void release(entry),
  });

  /** Those that `compiles` has found not to. */
  readonly #unbuilt = new LRUCache<string, true>({ max: MOST_KEPT, ttl: RETRY_MS });

  constructor(
    private readonly blobs: Blobs,
    readonly compiler: () => Promise<Compiler>,
  ) {}

  /** Refuses a program that does not compile, or whose language this machine lacks. */
  async prepare(program: JuryProgram): Promise<void> {
    if (!isCtd(program)) return this.using(program, async () => {});
    const { readCtd } = await import("../patterns/ctd/read.js");
    readCtd(await this.blobs.read(program.files[program.main] as Digest), program.main);
  }

  /** For a program that can be done without. One that fails is not tried again for a while. */
  async compiles(program: JuryBuild, turn?: Turn): Promise<boolean> {
    const key = JSON.stringify(program);
    if (this.#unbuilt.has(key)) return false;
    try {
      return await this.using(program, async () => true, turn);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#unbuilt.set(key, true);
      return false;
    }
  }

  run(program: JuryBuild, call: JuryCall, turn?: Turn): Promise<JuryRun> {
    return this.using(program, (executable) => executable.run(call, turn));
  }

  async using<Value>(
    program: JuryBuild,
    work: (executable: JuryExecutable) => Promise<Value>,
    turn?: Turn,
  ): Promise<Value> {
    const key = JSON.stringify(program);
    const entry = this.#entries.get(key) ?? { executable: this.#compile(program, key, turn), users: 1 };
    this.#entries.set(key, entry);
    entry.users++;
    try {
      return await work(await entry.executable);
    } finally {
      await release(entry);
    }
  }

  /** Deletes every compiled program, once it is no longer in use. */
  forget(): void {
    this.#entries.clear();
    this.#unbuilt.clear();
  }

  async #compile(program: JuryBuild, key: string, turn?: Turn): Promise<JuryExecutable> {
    try {
      const [compiler, sources] = await Promise.all([this.compiler(), sourcesOf(program, this.blobs)]);
      const { language, functions } = program;
      const terms = { background: turn?.background, sanitized: program.sanitized };
      const { executable, log } = await (functions
        ? compileCalledJury(compiler, { language, functions }, sources, terms)
        : compiler.compileJury(language, sources, terms));
      if (!executable) throw new Refusal("invalid", "jury.doesNotCompile", { file: program.main, log });
      return executable;
    } catch (error) {
      // A busy machine may be the cause, so the next caller tries afresh.
      this.#entries.delete(key);
      throw error;
    }
  }
}
