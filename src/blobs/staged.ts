import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import type { Digest } from "../rules/problems/problem.js";
import { Blobs, DRAFT_ENDING, digestOf, flushToDisk } from "./blobs.js";

/** Up to this size, writing a file takes less time than handing it to a thread. */
const INLINE_BYTES = 256 * 1024;
/** Past this many files, flushing their whole file system once is quicker. */
const MOST_FLUSHES = 64;

async function flush(paths: readonly string[], folder: string): Promise<void> {
  if (paths.length > MOST_FLUSHES && process.platform === "linux") {
    await promisify(execFile)("sync", ["-f", folder]);
    return;
  }
  for (const path of paths) await flushToDisk(path);
}

/** Holds new files apart from a store on the same disk, until `moveIn` adds them all. */
export class StagedBlobs extends Blobs {
  /** The names of the files and folders made so far, which saves asking the disk. */
  readonly #written = new Set<string>();

  constructor(
    folder: string,
    private readonly store: Blobs,
  ) {
    super(folder, [store.folder]);
    mkdirSync(folder, { recursive: true });
  }

  override async put(content: Uint8Array | string): Promise<Digest> {
    if (content.length > INLINE_BYTES) return super.put(content);
    const digest = digestOf(content);
    const shard = digest.slice(0, 2);
    if (!this.#written.has(digest) && !this.store.has(digest)) {
      if (!this.#written.has(shard)) mkdirSync(`${this.folder}/${shard}`, { recursive: true });
      writeFileSync(`${this.folder}/${shard}/${digest}`, content);
      this.#written.add(shard).add(digest);
    }
    await nextTurn();
    return digest;
  }

  /** Contents reach the disk before their names do, so a crash leaves no torn file in the store. */
  async moveIn(): Promise<void> {
    const folders = new Map<string, string[]>();
    const list = async (folder: string): Promise<void> => {
      const entries = readdirSync(join(this.folder, folder), { withFileTypes: true });
      const files = entries.filter((entry) => entry.isFile() && !entry.name.endsWith(DRAFT_ENDING));
      folders.set(
        folder,
        files.map(({ name }) => name),
      );
      await nextTurn();
      for (const entry of entries) if (entry.isDirectory()) await list(join(folder, entry.name));
    };
    await list("");

    const staged = [...folders].flatMap(([folder, names]) =>
      names.map((name) => `${this.folder}/${folder}/${name}`),
    );
    await flush(staged, this.folder);
    for (const [folder, names] of folders) {
      const [from, to] = [join(this.folder, folder), join(this.store.folder, folder)];
      mkdirSync(to, { recursive: true });
      for (const name of names) renameSync(`${from}/${name}`, `${to}/${name}`);
      await nextTurn();
    }
    await flush(
      [...folders.keys()].map((folder) => join(this.store.folder, folder)),
      this.store.folder,
    );
  }
}
