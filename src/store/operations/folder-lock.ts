import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { LOCK_FILE } from "../../resources/data-folder.js";
import { Refusal } from "../../rules/refusal.js";
import { isBusy } from "../exclusive.js";

/**
 * Keeps other servers off a data folder until the returned function is called. The lock is SQLite's, and so
 * the kernel's: it ends with the process, however that ends.
 */
export function holdFolder(dataFolder: string): () => void {
  const lock = new Sqlite(join(dataFolder, LOCK_FILE), { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new Refusal("conflict", "fault.folderInUse", { folder: dataFolder });
  }
  return () => void lock.close();
}
