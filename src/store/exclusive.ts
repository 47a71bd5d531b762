import Sqlite from "better-sqlite3";

export function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
}

/**
 * Runs `work` while no other connection has the database open, or fails at once as busy. In WAL mode even an
 * idle connection holds a lock, so this notices a server of any release. Close the connection if it throws.
 */
export function alone(sqlite: Sqlite.Database, work: () => void): void {
  const timeout = sqlite.pragma("busy_timeout", { simple: true });
  // A connection that is exclusive before its first read can never share again.
  sqlite.pragma("user_version");
  sqlite.exec("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
  work();
  // The lock goes at the end of the next transaction.
  sqlite.exec(`PRAGMA locking_mode = NORMAL; PRAGMA busy_timeout = ${timeout}; BEGIN IMMEDIATE; COMMIT`);
}

/** Nobody is using a database that is missing or cannot be read. */
export function isOpenElsewhere(file: string): boolean {
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(file, { timeout: 0, fileMustExist: true });
    alone(sqlite, () => {});
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    sqlite?.close();
  }
}
