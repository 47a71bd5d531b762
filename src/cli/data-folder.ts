import { accessSync, constants, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { isIncidental, isSetAside, SITE_NAMES } from "../actions/operations/backups/set-aside.js";
import {
  CACHE_FOLDER,
  DATABASE_FILE,
  LANGUAGES_FILE,
  PACKAGES_FOLDER,
  TESTLIB_FILE,
} from "../resources/data-folder.js";
import { Refusal } from "../rules/refusal.js";
import { userCacheFolder } from "./cache.js";

/** What may be there before the site is. */
const PREPARED = [PACKAGES_FOLDER, LANGUAGES_FILE, TESTLIB_FILE, CACHE_FOLDER];
const NAMES_SHOWN = 3;

/** A folder that is missing or closed to this account is for the command that needs it to report. */
function namesIn(folder: string): string[] {
  try {
    accessSync(folder, constants.R_OK);
  } catch {
    return [];
  }
  return readdirSync(folder).sort();
}

function refusal(key: string, folder: string, found: readonly string[]): Refusal {
  const names = [...found.slice(0, NAMES_SHOWN), ...(found.length > NAMES_SHOWN ? ["…"] : [])].join(", ");
  return new Refusal("bad_request", key, { folder, names });
}

/** Refuses a folder that is neither a site nor ready to become one. */
export function checkDataFolder(folder: string, { restoring = false } = {}): void {
  const names = namesIn(folder);
  if (names.includes(DATABASE_FILE)) return;
  const cache = resolve(userCacheFolder());
  const unexpected = names.filter(
    (name) => !PREPARED.includes(name) && !isIncidental(name) && join(folder, name) !== cache,
  );
  const foreign = unexpected.filter((name) => !SITE_NAMES.includes(name) && !isSetAside(name));
  if (foreign.length > 0) throw refusal("cli.notADataFolder", folder, foreign);
  // A new database would refer to none of the stored files, and tidying would remove them.
  if (unexpected.length > 0 && !restoring) throw refusal("cli.databaseMissing", folder, unexpected);
}
