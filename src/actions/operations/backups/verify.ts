import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { digestOf, hashedThrough } from "../../../blobs/blobs.js";
import { withFolderIn } from "../../../files/temporary.js";
import { DATABASE_FILE } from "../../../resources/data-folder.js";
import { message } from "../../../rules/message.js";
import type { Digest } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import { faultIn, filesNamedIn } from "../../../store/operations/snapshots.js";
import { blobName, type Summary } from "./format.js";
import { type BackupEntry, damaged, type ReadOptions, readBackup } from "./read.js";

function filesNamedInSound(file: string, database: string): Map<Digest, boolean> {
  let detail: string | undefined;
  try {
    detail = faultIn(database);
    if (!detail) return filesNamedIn(database);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    detail = (error as Error).message;
  }
  throw damaged(file, message("backup.fault.database", { detail }));
}

/** Refuses a backup that would not restore whole. Only its database is unpacked, in the temporary folder. */
export function verifyBackup(file: string, options: ReadOptions = {}): Promise<Summary> {
  return withFolderIn(tmpdir(), async (workspace) => {
    const database = join(workspace, DATABASE_FILE);
    const take = async (entry: BackupEntry): Promise<Digest> => {
      if (entry.name === DATABASE_FILE)
        return hashedThrough(await entry.open(), (chunks) => writeFile(database, chunks));
      if (entry.read) return digestOf(await entry.read());
      return hashedThrough(await entry.open(), (chunks) => finished(Readable.from(chunks).resume()));
    };
    const { blobs, ...summary } = await readBackup(file, take, options);
    const lost = new Set(summary.lost);
    for (const [digest, isNeeded] of filesNamedInSound(file, database)) {
      if (isNeeded && !blobs.has(digest) && !lost.has(digest))
        throw damaged(file, message("backup.fault.missing", { name: blobName(digest) }));
    }
    return summary;
  });
}
