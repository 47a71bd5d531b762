import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../../src/rules/durations.js";

/** The paths of all files under a folder. */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();
}

/** As if these days had passed since each path was last used. */
export function age(paths, days) {
  for (const path of paths) {
    const then = new Date(statSync(path).mtimeMs - days * DAY_MS);
    utimesSync(path, then, then);
  }
}

export function ageSite({ dataFolder }, days) {
  for (const part of ["blobs", "cache"]) age(filesUnder(join(dataFolder, part)), days);
}
