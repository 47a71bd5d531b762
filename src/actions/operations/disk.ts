import { statfs } from "node:fs/promises";
import { join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { amountAt } from "../../files/amount.js";
import { BLOBS_FOLDER, DATABASE_FILE } from "../../resources/data-folder.js";
import type { Operations } from "../../resources/operations-json.js";
import { MINUTE_MS } from "../../rules/durations.js";
import type { Amount } from "../../rules/operations/tidying.js";
import type { Site } from "../site.js";

const GIB = 2 ** 30;
const LEAST_KEPT_MS = MINUTE_MS;
/** A count is kept this many times as long as it took. */
const KEPT_FACTOR = 100;
const PATIENCE_MS = 100;

/** Under 1 GiB, or under both 5% and 10 GiB. */
export function isLow(freeBytes: number, totalBytes: number): boolean {
  return freeBytes < Math.max(GIB, Math.min(10 * GIB, totalBytes / 20));
}

/** The latest count. There may be a million files, so a new one goes on in the background. */
async function storedFiles(site: Site): Promise<Amount | undefined> {
  const census = site.caches.storedFiles;
  const startedAt = site.now();
  if (startedAt >= census.dueAt) {
    census.dueAt = Infinity;
    // The final separator follows a link, should the folder be one.
    const counting = amountAt(join(site.dataFolder, BLOBS_FOLDER, sep)).then((amount) => {
      census.latest = amount;
      census.dueAt = site.now() + Math.max(LEAST_KEPT_MS, (site.now() - startedAt) * KEPT_FACTOR);
    });
    await Promise.race([counting, sleep(PATIENCE_MS)]);
  }
  return census.latest;
}

export async function diskUse(site: Site): Promise<Operations["disk"]> {
  const database = join(site.dataFolder, DATABASE_FILE);
  const [{ bavail, blocks, bsize }, main, journal, stored] = await Promise.all([
    statfs(site.dataFolder),
    amountAt(database),
    amountAt(`${database}-wal`),
    storedFiles(site),
  ]);
  const [freeBytes, totalBytes] = [bavail * bsize, blocks * bsize];
  const databaseBytes = main.bytes + journal.bytes;
  return { freeBytes, totalBytes, low: isLow(freeBytes, totalBytes), databaseBytes, stored };
}
