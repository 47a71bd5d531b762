import { join } from "node:path";
import envPaths from "env-paths";

/** What is built for this machine, and safe to delete. */
export function userCacheFolder(): string {
  return process.env.ASSAY_CACHE || envPaths("assay", { suffix: "" }).cache;
}

/** Where a worker keeps its files, unless it is told otherwise. */
export function workerFolder(): string {
  return join(userCacheFolder(), "worker");
}
