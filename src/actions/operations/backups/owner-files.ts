import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../../../blobs/disuse.js";
import { openTree } from "../../../files/open-tree.js";
import { LANGUAGES_FILE, PACKAGES_FOLDER, TESTLIB_FILE } from "../../../resources/data-folder.js";
import { IMPORT_LIMITS } from "../../../rules/limits.js";
import { isKeptName } from "./format.js";

interface OwnerFiles {
  /** Paths on this machine, by their names in a backup. */
  readonly paths: ReadonlyMap<string, string>;
  /** What cannot be read, links that leave their package, and names that a zip cannot hold. */
  readonly skipped: readonly string[];
}

const NO_LIMITS = { ...IMPORT_LIMITS, files: Infinity, unpackedBytes: Infinity };
const TOOLS_FOLDERS = [".git", "node_modules"];

/** What the owner has put in a data folder. Packages are listed as the site reads them, with links resolved. */
export async function ownerFiles(dataFolder: string): Promise<OwnerFiles> {
  const paths = new Map<string, string>();
  const skipped: string[] = [];
  const keep = (name: string, path?: string): void => {
    if (path && isKeptName(name)) paths.set(name, path);
    else skipped.push(name);
  };
  for (const name of [LANGUAGES_FILE, TESTLIB_FILE])
    if (existsSync(join(dataFolder, name))) keep(name, join(dataFolder, name));

  for (const child of await namesIn(join(dataFolder, PACKAGES_FOLDER))) {
    if (TOOLS_FOLDERS.includes(child)) continue;
    const name = `${PACKAGES_FOLDER}/${child}`;
    const path = join(dataFolder, name);
    const found = existsSync(path) ? statSync(path) : undefined;
    // One package that cannot be listed must not cost the site its backup.
    const opened = found?.isDirectory() && (await openTree(path, NO_LIMITS).catch(() => undefined));
    if (opened) {
      for (const [inner, file] of opened.tree.entries()) keep(`${name}/${inner}`, file.path);
      for (const link of opened.tree.badLinks) keep(`${name}/${link}`);
    } else keep(name, found?.isFile() ? path : undefined);
  }
  return { paths, skipped };
}
