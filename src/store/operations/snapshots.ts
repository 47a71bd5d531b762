import Sqlite from "better-sqlite3";
import type { Digest } from "../../rules/problems/problem.js";
import { schemaOf } from "../schema.js";
import { fileReferences } from "./file-references.js";

// These take a database of any schema up to this release's, and neither make nor migrate one.

function reading<Value>(file: string, read: (sqlite: Sqlite.Database) => Value): Value {
  // A read-only connection could not remove the log files that it makes beside a stopped site's database.
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Copies a database as of one moment, without its deleted rows, while others write. Gives its schema. */
export function takeSnapshot(file: string, copy: string): number {
  return reading(file, (sqlite) => {
    const schema = schemaOf(sqlite);
    sqlite.prepare("VACUUM INTO ?").run(copy);
    return schema;
  });
}

/** The first fault that SQLite finds in a database, if any. */
export function faultIn(file: string): string | undefined {
  const found = reading(file, (sqlite) => sqlite.pragma("integrity_check(1)", { simple: true }) as string);
  return found === "ok" ? undefined : found;
}

/** Each file that a database refers to, and whether the site needs it to be there. */
export function filesNamedIn(file: string): Map<Digest, boolean> {
  return reading(file, (sqlite) => {
    schemaOf(sqlite);
    const all = <Row>(sql: string, ...parameters: unknown[]): Row[] =>
      sqlite.prepare(sql).all(...parameters) as Row[];
    const named = new Map<Digest, boolean>();
    // In one transaction, in case the site is running.
    sqlite.transaction(() => {
      for (const { needed, regenerable, lookalikes } of fileReferences({ all })) {
        for (const digest of [regenerable, lookalikes].flat()) named.set(digest, named.get(digest) ?? false);
        for (const digest of needed) named.set(digest, true);
      }
    })();
    return named;
  });
}
