import { lstat, readdir, statfs } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BLOBS_FOLDER, DATABASE_FILE } from "../../resources/data-folder.js";
import type { Operations } from "../../resources/operations-json.js";
import type { Amount } from "../../rules/tidying.js";
import type { Site } from "../site.js";

const GIB = 2 ** 30;
const LEAST_KEPT_MS = 60_000;
/** A count is kept this many times as long as it took. */
const KEPT_FACTOR = 100;
const PATIENCE_MS = 100;

interface Census {
  latest?: Amount;
  dueAt: number;
}

const censuses = new WeakMap<Site, Census>();

/** Under 1 GiB, or under both 5% and 10 GiB. */
export function isLow(freeBytes: number, totalBytes: number): boolean {
  return freeBytes < Math.max(GIB, Math.min(10 * GIB, totalBytes / 20));
}

/** A file may go at any moment. */
async function sizeOf(path: string): Promise<number> {
  return (await lstat(path).catch(() => undefined))?.size ?? 0;
}

async function countFiles(folder: string, total: Amount = { files: 0, bytes: 0 }): Promise<Amount> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await countFiles(path, total);
    else {
      total.bytes += await sizeOf(path);
      total.files++;
    }
  }
  return total;
}

/** The latest count. There may be a million files, so a new one goes on in the background. */
async function storedFiles(site: Site): Promise<Amount | undefined> {
  const census = censuses.get(site) ?? { dueAt: 0 };
  censuses.set(site, census);
  const startedAt = site.now();
  if (startedAt >= census.dueAt) {
    census.dueAt = Infinity;
    const counting = countFiles(join(site.dataFolder, BLOBS_FOLDER)).then((amount) => {
      census.latest = amount;
      census.dueAt = site.now() + Math.max(LEAST_KEPT_MS, (site.now() - startedAt) * KEPT_FACTOR);
    });
    await Promise.race([counting, sleep(PATIENCE_MS)]);
  }
  return census.latest;
}

export async function diskUse(site: Site): Promise<Operations["disk"]> {
  const database = join(site.dataFolder, DATABASE_FILE);
  const [{ bavail, blocks, bsize }, mainBytes, journalBytes, stored] = await Promise.all([
    statfs(site.dataFolder),
    sizeOf(database),
    sizeOf(`${database}-wal`),
    storedFiles(site),
  ]);
  const [freeBytes, totalBytes] = [bavail * bsize, blocks * bsize];
  const databaseBytes = mainBytes + journalBytes;
  return { freeBytes, totalBytes, low: isLow(freeBytes, totalBytes), databaseBytes, stored };
}
