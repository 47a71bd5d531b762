import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { digestOf } from "../blobs/blobs.js";

/** Results of slow work, kept on disk under the hash of all that decides them. Any of it may be deleted. */
export class Memo {
  readonly #folder: string;
  readonly #running = new Map<string, Promise<unknown>>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The kept value if it is still `usable`, else a fresh one. Callers that overlap share one run. */
  get<Value>(
    key: readonly unknown[],
    usable: (kept: Value) => boolean | Promise<boolean>,
    make: () => Promise<Value>,
  ): Promise<Value> {
    const hash = digestOf(JSON.stringify(key));
    const folder = join(this.#folder, hash.slice(0, 2));
    const path = join(folder, `${hash}.json`);

    async function recall(): Promise<Value> {
      try {
        const kept: Value = JSON.parse(await readFile(path, "utf8"));
        if (await usable(kept)) return kept;
      } catch {
        // Missing or damaged: made again below.
      }
      const text = JSON.stringify(await make());
      // No flush: a torn entry does not parse, and so costs only one more run.
      await mkdir(folder, { recursive: true });
      await writeFile(path, text);
      return JSON.parse(text);
    }

    if (!this.#running.has(hash)) {
      this.#running.set(
        hash,
        recall().finally(() => this.#running.delete(hash)),
      );
    }
    return this.#running.get(hash) as Promise<Value>;
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.#running.values());
  }
}
