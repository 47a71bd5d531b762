import { existsSync, mkdtempSync, readdirSync, renameSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { isTemporary } from "../../../files/temporary.js";
import {
  BLOBS_FOLDER,
  CACHE_FOLDER,
  DATABASE_FILE,
  LANGUAGES_FILE,
  LOCK_FILE,
  PACKAGES_FOLDER,
  STAGING_FOLDER,
  TESTLIB_FILE,
  UPGRADES_FOLDER,
} from "../../../resources/data-folder.js";

const ASIDE_PREFIX = "before-restore-";

/** All of a site in its data folder, the database first. Its log would ruin any other database. */
export const SITE_NAMES: readonly string[] = [
  ...["", "-wal", "-shm", "-journal"].map((ending) => DATABASE_FILE + ending),
  BLOBS_FOLDER,
  PACKAGES_FOLDER,
  LANGUAGES_FILE,
  TESTLIB_FILE,
  UPGRADES_FOLDER,
  CACHE_FOLDER,
  STAGING_FOLDER,
];

/** What disks, file managers and version control put in any folder. */
const MARKS = /^(lost\+found|\.DS_Store|Thumbs\.db|desktop\.ini|\.directory|\.(git)?keep|\.gitignore)$/;

/** A folder that holds only such names counts as empty. */
export function isIncidental(name: string): boolean {
  return name === LOCK_FILE || MARKS.test(name) || isTemporary(name);
}

export function isSetAside(name: string): boolean {
  return name.startsWith(ASIDE_PREFIX);
}

/** The names of the sites that restores have replaced. */
export function foldersSetAside(dataFolder: string): string[] {
  return existsSync(dataFolder) ? readdirSync(dataFolder).filter(isSetAside) : [];
}

function siteNamesIn(folder: string): string[] {
  const names = readdirSync(folder);
  return SITE_NAMES.filter((name) => names.includes(name));
}

/**
 * Moves the site in `incoming` into the data folder, and gives the folder that any former site is now in. The
 * data folder itself stays, since it may be a mount point and holds the lock. A database leaves first and
 * arrives last, so none is ever beside another's files; a failure puts everything back.
 */
export function swapSite(dataFolder: string, incoming: string): string | undefined {
  const former = siteNamesIn(dataFolder);
  const day = new Date().toISOString().slice(0, 10);
  const aside = former.length > 0 ? mkdtempSync(join(dataFolder, `${ASIDE_PREFIX}${day}-`)) : undefined;
  const undo: (() => void)[] = [];
  const move = (name: string, from: string, to: string): void => {
    renameSync(join(from, name), join(to, name));
    undo.unshift(() => renameSync(join(to, name), join(from, name)));
  };
  try {
    if (aside) for (const name of former) move(name, dataFolder, aside);
    for (const name of siteNamesIn(incoming).reverse()) move(name, incoming, dataFolder);
    return aside;
  } catch (error) {
    for (const step of undo) step();
    if (aside) rmdirSync(aside);
    throw error;
  }
}
