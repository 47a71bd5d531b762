import envPaths from "env-paths";

/** What is built for this machine, and safe to delete. */
export function userCacheFolder(): string {
  return process.env.ASSAY_CACHE || envPaths("assay", { suffix: "" }).cache;
}
