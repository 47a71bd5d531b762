import {
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
} from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { Blobs, digestOf, flushToDisk, hashedThrough } from "../../../blobs/blobs.js";
import { unless } from "../../../blobs/disuse.js";
import { foldersOfStore } from "../../../blobs/private-folder.js";
import { withFolderIn } from "../../../files/temporary.js";
import { CHUNK_BYTES } from "../../../files/tree.js";
import { type AddEntry, writeZip } from "../../../files/zip-writer.js";
import { BLOBS_FOLDER, DATABASE_FILE, LOCK_FILE } from "../../../resources/data-folder.js";
import { VERSION } from "../../../resources/paths.js";
import type { Digest } from "../../../rules/problems/problem.js";
import type { OnProgress } from "../../../rules/progress.js";
import { Refusal } from "../../../rules/refusal.js";
import { faultIn, filesNamedIn, takeSnapshot } from "../../../store/operations/snapshots.js";
import {
  blobName,
  FORMAT,
  HEADER_FILE,
  type Header,
  INVENTORY_FILE,
  type Inventory,
  type Summary,
  summaryOf,
} from "./format.js";
import { ownerFiles } from "./owner-files.js";
import { foldersSetAside, isIncidental, SITE_NAMES } from "./set-aside.js";

interface BackupOptions {
  /** Replace a file of that name. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

interface WrittenBackup extends Summary {
  /** Among the owner's packages, what could not be kept. */
  readonly skipped: readonly string[];
}

const TRIES = 5;

function checkTarget(dataFolder: string, file: string, force: boolean): void {
  const place = join(realpathSync(dirname(file)), basename(file));
  const [top = ""] = relative(realpathSync(dataFolder), place).split(sep);
  if ([...SITE_NAMES, LOCK_FILE].includes(top)) throw new Refusal("invalid", "backup.insideSite", { file });
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (found && !found.isFile()) throw new Refusal("invalid", "backup.notAFile", { file });
  if (found && !force) throw new Refusal("conflict", "backup.exists", { file });
}

/** Gives the digest of what was added, or nothing if there is no such file. Once open, it cannot vanish. */
async function addFile(add: AddEntry, name: string, path: string): Promise<Digest | undefined> {
  const fd = unless(["ENOENT"], () => openSync(path, "r"));
  if (fd === undefined) return undefined;
  const { size, mode } = fstatSync(fd);
  if (size > CHUNK_BYTES) {
    const stream = createReadStream(path, { fd, highWaterMark: CHUNK_BYTES });
    return hashedThrough(stream, (chunks) => add(name, chunks, mode)).finally(() => stream.destroy());
  }
  // Most files are small, and are read sooner than they could be handed to a thread.
  try {
    // Not from Node's pool of buffers, where the names that the zip holds on to would keep it alive.
    const room = Buffer.alloc(size);
    const bytes = room.subarray(0, readSync(fd, room));
    await add(name, bytes, mode);
    return digestOf(bytes);
  } finally {
    closeSync(fd);
  }
}

/** Gives its schema. */
function copyDatabase(dataFolder: string, snapshot: string): number {
  let detail: string | undefined;
  try {
    const schema = takeSnapshot(join(dataFolder, DATABASE_FILE), snapshot);
    if (schema === 0) throw new Refusal("not_found", "account.cli.noSite", { folder: dataFolder });
    detail = faultIn(snapshot);
    if (!detail) return schema;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    detail = (error as Error).message;
  }
  throw new Refusal("unavailable", "backup.notCopied", { detail });
}

/** Finds the site's files wherever they lie, and moves none. */
function blobsOf(dataFolder: string): Blobs {
  const store = join(dataFolder, BLOBS_FOLDER);
  return new Blobs(store, foldersOfStore(store));
}

/** Whether the site has changed so that one of these is no longer missed, as when a person is erased. */
function wasOvertaken(dataFolder: string, missing: readonly Digest[]): boolean {
  if (missing.length === 0) return false;
  const named = filesNamedIn(join(dataFolder, DATABASE_FILE));
  const blobs = blobsOf(dataFolder);
  return missing.some((digest) => !named.get(digest) || existsSync(blobs.path(digest)));
}

/** Gives nothing if the site removed a file that the snapshot needs. */
async function writeDraft(
  dataFolder: string,
  draft: string,
  { signal, onProgress }: BackupOptions,
): Promise<WrittenBackup | undefined> {
  const snapshot = join(dirname(draft), DATABASE_FILE);
  const createdAt = new Date().toISOString();
  const schema = copyDatabase(dataFolder, snapshot);
  const header: Header = { format: FORMAT, release: VERSION, schema, createdAt };
  const named = filesNamedIn(snapshot);
  const blobs = blobsOf(dataFolder);
  const { paths, skipped } = await ownerFiles(dataFolder);
  const inventory: Inventory = { sha256: {}, blobs: 0, lost: [] };
  const missing: Digest[] = [];

  async function fill(add: AddEntry): Promise<void> {
    const addJson = (name: string, value: object): Promise<void> =>
      add(name, Buffer.from(`${JSON.stringify(value, undefined, 2)}\n`));
    let done = 0;
    const advance = (): void => onProgress?.(++done, 1 + paths.size + named.size);
    await addJson(HEADER_FILE, header);
    for (const [name, path] of new Map([[DATABASE_FILE, snapshot], ...paths])) {
      const digest = await addFile(add, name, path);
      if (digest) inventory.sha256[name] = digest;
      advance();
    }
    for (const [digest, isNeeded] of named) {
      const found = await addFile(add, blobName(digest), blobs.path(digest));
      if (found) inventory.blobs += 1;
      else if (isNeeded) missing.push(digest);
      if (found ? found !== digest : isNeeded) inventory.lost.push(digest);
      advance();
    }
    await addJson(INVENTORY_FILE, inventory);
  }

  await writeZip(draft, fill, signal);
  return wasOvertaken(dataFolder, missing) ? undefined : { ...summaryOf(header, inventory), skipped };
}

/** Writes a site as one file, whole or not at all. Servers and commands may use the folder meanwhile. */
export async function backUp(
  dataFolder: string,
  file: string,
  options: BackupOptions = {},
): Promise<WrittenBackup> {
  const { force = false } = options;
  if (!existsSync(join(dataFolder, DATABASE_FILE)))
    throw new Refusal("not_found", "account.cli.noSite", { folder: dataFolder });
  checkTarget(dataFolder, file, force);
  for (let tries = 0; tries < TRIES; tries++) {
    const written = await withFolderIn(dirname(file), async (workspace) => {
      const draft = join(workspace, "backup.zip");
      const backup = await writeDraft(dataFolder, draft, options);
      if (!backup) return undefined;
      checkTarget(dataFolder, file, force);
      // Of two backups that end together, only one gets the name. Removable disks may have no hard links.
      if (!force) await writeFile(file, "", { flag: "wx", mode: 0o600 });
      await rename(draft, file);
      await flushToDisk(dirname(file));
      return backup;
    });
    if (written) return written;
  }
  throw new Refusal("conflict", "backup.keptChanging");
}

/** What lies in a data folder without being part of its site, and so is in no backup. */
export function strangersIn(dataFolder: string): string[] {
  const known = [...SITE_NAMES, ...foldersSetAside(dataFolder)];
  return readdirSync(dataFolder).filter((name) => !known.includes(name) && !isIncidental(name));
}
