import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { shipped } from "../resources/paths.js";
import { freshNickname } from "../rules/accounts/public-names.js";
import { MIB } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import { alone, isBusy } from "./exclusive.js";
import { copyBeforeUpgrade } from "./operations/upgrade-copies.js";

const MIGRATIONS = readdirSync(shipped("migrations")).sort();
/** A database's schema is the number of migrations that it has had. */
export const CURRENT_SCHEMA = MIGRATIONS.length;

/** Together: two seconds for an older process to leave, and three minutes for another to finish migrating. */
const TRIES = 40;
const LONGEST_PAUSE_MS = 100;

/** Refuses the database of a newer release. */
export function schemaOf(sqlite: Sqlite.Database): number {
  const schema = sqlite.pragma("user_version", { simple: true }) as number;
  if (schema > CURRENT_SCHEMA) throw new Refusal("unavailable", "cli.newerDatabase");
  return schema;
}

function configure(sqlite: Sqlite.Database): void {
  sqlite.pragma("journal_mode = WAL");
  // An acknowledged submission must survive a power cut.
  sqlite.pragma("synchronous = FULL");
  // The log grows while a backup reads, and would otherwise stay that large.
  sqlite.pragma(`journal_size_limit = ${64 * MIB}`);
  sqlite.pragma("foreign_keys = ON");
}

function migrate(sqlite: Sqlite.Database): void {
  sqlite.function("fresh_nickname", freshNickname);
  sqlite
    .transaction(() => {
      for (const file of MIGRATIONS.slice(schemaOf(sqlite)))
        sqlite.exec(readFileSync(shipped("migrations", file), "utf8"));
      sqlite.pragma(`user_version = ${CURRENT_SCHEMA}`);
    })
    .immediate();
}

function upgrade(sqlite: Sqlite.Database, schema: number): void {
  try {
    copyBeforeUpgrade(sqlite, dirname(sqlite.name), schema);
    migrate(sqlite);
  } catch (error) {
    throw new Refusal("unavailable", "backup.upgrade.failed", { detail: (error as Error).message });
  }
}

function openOnce(file: string): Sqlite.Database {
  const sqlite = new Sqlite(file);
  try {
    const schema = schemaOf(sqlite);
    configure(sqlite);
    if (schema === 0) migrate(sqlite);
    else if (schema < CURRENT_SCHEMA) alone(sqlite, () => upgrade(sqlite, schemaOf(sqlite)));
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Opens a database, making it or bringing it up to date if need be. */
export function openCurrent(file: string): Sqlite.Database {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return openOnce(file);
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
    // Processes that open it together stand in each other's way, so each steps back for a different time.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_PAUSE_MS);
  }
  throw new Refusal("conflict", "backup.upgrade.inUse", { folder: dirname(file) });
}
