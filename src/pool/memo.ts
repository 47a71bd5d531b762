import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { digestOf } from "../blobs/blobs.js";
import { markUsed } from "../files/last-use.js";

/** What an entry's file is called, before its ending. */
export function memoName(key: readonly unknown[]): string {
  return digestOf(JSON.stringify(key));
}

/** Results of slow work, kept on disk under the hash of all that decides them. Any of it may be deleted. */
export class Memo {
  readonly #running = new Map<string, Promise<unknown>>();

  constructor(private readonly folder: string) {}

  /** The kept value if it is still `usable`, else a fresh one. Callers that overlap share one run. */
  get<Value>(
    key: readonly unknown[],
    usable: (kept: Value) => boolean | Promise<boolean>,
    make: () => Promise<Value>,
  ): Promise<Value> {
    const hash = memoName(key);
    const path = this.#path(hash);

    async function recall(): Promise<Value> {
      try {
        const kept: Value = JSON.parse(await readFile(path, "utf8"));
        markUsed(path);
        if (await usable(kept)) return kept;
      } catch {
        // Missing or damaged: made again below.
      }
      const text = JSON.stringify(await make());
      // No flush: a torn entry does not parse, and so costs only one more run.
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
      return JSON.parse(text);
    }

    const running = this.#running.get(hash) ?? recall().finally(() => this.#running.delete(hash));
    this.#running.set(hash, running);
    return running as Promise<Value>;
  }

  /** The kept value, if any. Looking does not count as use. */
  peek<Value>(key: readonly unknown[]): Promise<Value | undefined> {
    return readFile(this.#path(memoName(key)), "utf8")
      .then(JSON.parse)
      .catch((error: NodeJS.ErrnoException) => {
        if (error instanceof SyntaxError || error.code === "ENOENT") return undefined;
        throw error;
      });
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.#running.values());
  }

  #path(hash: string): string {
    return join(this.folder, hash.slice(0, 2), `${hash}.json`);
  }
}
