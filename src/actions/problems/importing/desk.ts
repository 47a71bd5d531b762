import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { isAbandoned, ownedName } from "../../../files/owned-names.js";
import type { ImportLimits } from "../../../rules/limits.js";
import { Refusal } from "../../../rules/refusal.js";

interface ImportPlaces {
  /** On the same disk as the blobs. */
  readonly stagingFolder: string;
  readonly cacheFolder: string;
  readonly testlibFile: string;
}

/** Where a site's imports wait, and keep their files until they succeed. */
export class ImportDesk {
  /** One at a time, so that memory stays bounded however many are asked for. */
  readonly #inTurn = pLimit(1);
  readonly #closing = new AbortController();

  constructor(
    readonly places: ImportPlaces,
    readonly limits: ImportLimits,
  ) {}

  inTurn<Value>(work: (closing: AbortSignal) => Promise<Value>): Promise<Value> {
    return this.#inTurn(work, this.#closing.signal);
  }

  /** A new folder, which its taker deletes. */
  async newFolder(): Promise<string> {
    const folder = join(this.places.stagingFolder, ownedName());
    await mkdir(folder, { recursive: true });
    return folder;
  }

  /** Deletes what crashed processes left behind. */
  async sweep(): Promise<void> {
    const { stagingFolder } = this.places;
    for (const name of await readdir(stagingFolder).catch(() => [])) {
      if (await isAbandoned(stagingFolder, name)) await removeFolder(join(stagingFolder, name));
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new Refusal("unavailable", "import.interrupted"));
    await this.#inTurn(() => {});
  }
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
