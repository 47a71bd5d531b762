import { existsSync } from "node:fs";
import { join } from "node:path";
import { openPrivateFolder } from "../blobs/private-folder.js";
import { BLOBS_FOLDER, CACHE_FOLDER } from "../resources/data-folder.js";

export interface Stores {
  readonly blobsFolder: string;
  readonly cacheFolder: string;
}

/** Of a data folder, a worker's folder or the user's cache. */
export function openStores(folder: string): Stores {
  return {
    blobsFolder: openPrivateFolder(join(folder, BLOBS_FOLDER)),
    cacheFolder: openPrivateFolder(join(folder, CACHE_FOLDER)),
  };
}

/** For a folder that nothing may open for a long time, though it holds tests too. */
export function concealStores(folder: string): void {
  try {
    if (existsSync(join(folder, BLOBS_FOLDER))) openStores(folder);
  } catch {
    // It is another account's, or cannot be written. That must not stop the judging.
  }
}
