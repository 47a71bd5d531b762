import { statSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import type { z } from "zod";
import { bytesOf, type TreeFile } from "../../../files/tree.js";
import { bytesAt, openZip, readersOf } from "../../../files/zip-entries.js";
import { DATABASE_FILE } from "../../../resources/data-folder.js";
import { type Message, message } from "../../../rules/message.js";
import type { Digest } from "../../../rules/problems/problem.js";
import type { OnProgress } from "../../../rules/progress.js";
import { Refusal } from "../../../rules/refusal.js";
import { CURRENT_SCHEMA } from "../../../store/schema.js";
import {
  blobName,
  digestNamed,
  FORMAT,
  HEADER_FILE,
  Header,
  INVENTORY_FILE,
  Inventory,
  isKeptName,
  Origin,
  type Summary,
  summaryOf,
} from "./format.js";

export interface BackupEntry extends TreeFile {
  readonly isExecutable: boolean;
}

export interface ReadOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

export interface Contents extends Summary {
  readonly blobs: ReadonlySet<Digest>;
}

/** Where a zip has the name of its first file. */
const FIRST_NAME_AT = 30;

export function damaged(file: string, reason: Message): Refusal {
  return new Refusal("invalid", "backup.damaged", { file, reason });
}

async function* entriesOf(
  file: string,
  handle: FileHandle,
  { signal, onProgress }: ReadOptions,
): AsyncGenerator<BackupEntry> {
  try {
    const zip = await openZip(handle);
    for await (const entry of zip.eachEntry()) {
      if (signal?.aborted) break;
      const name = entry.fileNameRaw.toString();
      yield {
        name,
        size: entry.uncompressedSize,
        isExecutable: ((entry.externalFileAttributes >>> 16) & 0o100) !== 0,
        ...readersOf(handle, zip, entry, () => damaged(file, message("backup.fault.altered", { name }))),
      };
      onProgress?.(zip.entriesRead, zip.entryCount);
    }
  } catch {
    throw damaged(file, message("backup.fault.cutShort"));
  }
  signal?.throwIfAborted();
}

async function parsed<Value>(file: string, entry: BackupEntry, shape: z.ZodType<Value>): Promise<Value> {
  try {
    return shape.parse(JSON.parse((await bytesOf(entry)).toString()));
  } catch {
    throw damaged(file, message("backup.fault.altered", { name: entry.name }));
  }
}

async function headerIn(file: string, entry: BackupEntry): Promise<Header> {
  const { format, release } = await parsed(file, entry, Origin);
  const header = format === FORMAT ? await parsed(file, entry, Header) : undefined;
  if (!header || header.schema > CURRENT_SCHEMA)
    throw new Refusal("unavailable", "backup.newer", { file, release });
  return header;
}

async function checkedContents(
  file: string,
  entries: AsyncIterable<BackupEntry>,
  take: (entry: BackupEntry) => Promise<Digest>,
): Promise<Contents> {
  const fault = (key: string, name: string): Refusal => damaged(file, message(key, { name }));
  let header: Header | undefined;
  let inventory: Inventory | undefined;
  const hashes = new Map<string, Digest>();
  const blobs = new Set<Digest>();
  const altered: Digest[] = [];
  for await (const entry of entries) {
    const { name } = entry;
    const digest = digestNamed(name);
    if (!header) header = await headerIn(file, entry);
    else if (name === INVENTORY_FILE) inventory = await parsed(file, entry, Inventory);
    else if (digest ? blobs.has(digest) : hashes.has(name)) throw fault("backup.fault.twice", name);
    else if (digest) {
      blobs.add(digest);
      if ((await take(entry)) !== digest) altered.push(digest);
    } else if (isKeptName(name)) hashes.set(name, await take(entry));
    else throw fault("backup.fault.outside", name);
  }
  if (!header || !inventory) throw fault("backup.fault.missing", INVENTORY_FILE);

  for (const name of [DATABASE_FILE, ...Object.keys(inventory.sha256), ...hashes.keys()]) {
    if (!hashes.has(name)) throw fault("backup.fault.missing", name);
    if (hashes.get(name) !== inventory.sha256[name]) throw fault("backup.fault.altered", name);
  }
  const lost = new Set(inventory.lost);
  for (const digest of altered) if (!lost.has(digest)) throw fault("backup.fault.altered", blobName(digest));
  if (blobs.size !== inventory.blobs)
    throw damaged(file, message("backup.fault.count", { found: blobs.size, listed: inventory.blobs }));
  return { ...summaryOf(header, inventory), blobs };
}

/**
 * Hands each file of a backup to `take`, which reads it and gives its SHA-256. Every name that it is given is
 * safe to write under, but the contents can be trusted only once this returns.
 */
export async function readBackup(
  file: string,
  take: (entry: BackupEntry) => Promise<Digest>,
  options: ReadOptions,
): Promise<Contents> {
  if (!statSync(file).isFile()) throw new Refusal("bad_request", "backup.notAFile", { file });
  const handle = await open(file);
  try {
    if (bytesAt(handle, FIRST_NAME_AT, HEADER_FILE.length).toString() !== HEADER_FILE)
      throw new Refusal("invalid", "backup.foreign", { file });
    return await checkedContents(file, entriesOf(file, handle, options), take);
  } finally {
    await handle.close();
  }
}
