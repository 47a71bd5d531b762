import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const manifestPath = require.resolve("assay-judge/package.json");

export const VERSION: string = (require(manifestPath) as { version: string }).version;

/** A file shipped with Assay, wherever it is installed. */
export function shipped(...parts: string[]): string {
  return join(dirname(manifestPath), ...parts);
}

/** A file of one of Assay's dependencies. */
export function dependencyFile(specifier: string): string {
  return require.resolve(specifier);
}

/** The list for beginners, laid out like any exported list. */
export const FIRST_STEPS_FOLDER: string = shipped("problems", "first-steps");

/** The folders that hold the packages which come with Assay. */
export const BUNDLED_FOLDERS: readonly string[] = [shipped("problems"), FIRST_STEPS_FOLDER];
