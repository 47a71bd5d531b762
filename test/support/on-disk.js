import { spawnSync } from "node:child_process";

/** Another process must look: if this one closed a file of an open database, SQLite would lose its locks. */
export function isOnDisk(folder, text) {
  const { status, stderr } = spawnSync("grep", ["-rqaF", "--", text, folder]);
  if (status !== 0 && status !== 1) throw new Error(`grep failed: ${stderr}`);
  return status === 0;
}
