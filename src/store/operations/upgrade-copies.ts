import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { UPGRADES_FOLDER } from "../../resources/data-folder.js";

const KEPT_COPIES = 3;
const COPY_NAME = /^schema-(\d+)\.db$/;

/** There is one copy for each schema, so an upgrade that fails at every start does not push out the others. */
export function copyBeforeUpgrade(sqlite: Sqlite.Database, dataFolder: string, schema: number): void {
  const folder = join(dataFolder, UPGRADES_FOLDER);
  const draft = join(folder, "unfinished");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  try {
    sqlite.prepare("VACUUM INTO ?").run(join(draft, "copy.db"));
    renameSync(join(draft, "copy.db"), join(folder, `schema-${schema}.db`));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  const others = readdirSync(folder)
    .flatMap((name) => COPY_NAME.exec(name)?.[1] ?? [])
    .map(Number)
    .filter((other) => other !== schema)
    .sort((one, other) => other - one);
  for (const old of others.slice(KEPT_COPIES - 1)) rmSync(join(folder, `schema-${old}.db`));
}

/** Whether there were any. */
export function removeUpgradeCopies(dataFolder: string): boolean {
  const folder = join(dataFolder, UPGRADES_FOLDER);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  for (const name of names) rmSync(join(folder, name), { recursive: true, force: true });
  return names.length > 0;
}
