import { statfsSync } from "node:fs";
import { MIB } from "../rules/limits.js";

/** Whoever met the end of the disk may have deleted what it had written. */
const LEAST_FREE_BYTES = 16 * MIB;

/** For failures that name their cause only in words of their own, as a compiler's or a thread's do. */
export function isOnFullDisk(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES;
}
