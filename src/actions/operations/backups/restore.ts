import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Blobs, flushToDisk, hashedThrough } from "../../../blobs/blobs.js";
import { namesIn } from "../../../blobs/disuse.js";
import { openPrivateFolder } from "../../../blobs/private-folder.js";
import { StagedBlobs } from "../../../blobs/staged.js";
import { withFolderIn } from "../../../files/temporary.js";
import { BLOBS_FOLDER, DATABASE_FILE, LOCK_FILE } from "../../../resources/data-folder.js";
import type { Digest } from "../../../rules/problems/problem.js";
import type { OnProgress } from "../../../rules/progress.js";
import { Refusal } from "../../../rules/refusal.js";
import { keepRevocations } from "../../../store/accounts/revocations.js";
import { isOpenElsewhere } from "../../../store/exclusive.js";
import { holdFolder } from "../../../store/operations/folder-lock.js";
import { digestNamed, type Summary } from "./format.js";
import { type BackupEntry, type ReadOptions, readBackup } from "./read.js";
import { isIncidental, swapSite } from "./set-aside.js";
import { verifyBackup } from "./verify.js";

interface RestoreOptions {
  /** Restore into a folder that is not empty. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
  readonly onChecking?: OnProgress;
  readonly onUnpacking?: OnProgress;
}

interface Restored extends Summary {
  /** Where the site that was replaced now is. */
  readonly aside?: string;
}

function inUse(folder: string): Refusal {
  return new Refusal("conflict", "backup.inUse", { folder });
}

function hold(folder: string): () => void {
  try {
    return holdFolder(folder);
  } catch (error) {
    throw error instanceof Refusal ? inUse(folder) : error;
  }
}

async function checkTarget(folder: string, force: boolean): Promise<void> {
  if (!force && !(await namesIn(folder)).every(isIncidental))
    throw new Refusal("conflict", "backup.notEmpty", { folder });
  // Commands do not hold the folder's lock.
  if (isOpenElsewhere(join(folder, DATABASE_FILE))) throw inUse(folder);
}

/** Checks every digest again, since the file may have changed. Once this returns, all is on the disk. */
async function unpack(file: string, site: string, options: ReadOptions): Promise<void> {
  const store = new Blobs(openPrivateFolder(join(site, BLOBS_FOLDER)));
  const blobs = new StagedBlobs(join(site, "arriving"), store);
  const folders = new Set<string>();
  const take = async (entry: BackupEntry): Promise<Digest> => {
    if (digestNamed(entry.name))
      return entry.read ? blobs.put(await entry.read()) : (await blobs.putStream(await entry.open())).digest;
    const path = join(site, entry.name);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    for (let folder = dirname(path); folder !== site; folder = dirname(folder)) folders.add(folder);
    const settings = { flag: "wx", mode: entry.isExecutable ? 0o700 : 0o600, flush: true };
    return hashedThrough(await entry.open(), (chunks) => writeFile(path, chunks, settings));
  };
  await readBackup(file, take, options);
  await blobs.moveIn();
  for (const folder of folders) await flushToDisk(folder);
}

/** Makes a data folder hold the site in a backup. The folder is not touched until all of the backup is verified. */
export async function restore(
  file: string,
  dataFolder: string,
  options: RestoreOptions = {},
): Promise<Restored> {
  const { force = false, signal } = options;
  await checkTarget(dataFolder, force);
  if (existsSync(join(dataFolder, LOCK_FILE))) hold(dataFolder)();
  const summary = await verifyBackup(file, { signal, onProgress: options.onChecking });

  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  const release = hold(dataFolder);
  try {
    return await withFolderIn(dataFolder, async (site) => {
      await unpack(file, site, { signal, onProgress: options.onUnpacking });
      await checkTarget(dataFolder, force);
      keepRevocations(join(site, DATABASE_FILE), join(dataFolder, DATABASE_FILE));
      const aside = swapSite(dataFolder, site);
      for (const folder of [aside ?? [], dataFolder].flat()) await flushToDisk(folder);
      return { ...summary, aside };
    });
  } finally {
    release();
  }
}
