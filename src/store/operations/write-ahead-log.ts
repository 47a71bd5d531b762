import Sqlite from "better-sqlite3";

/** Gives back the room of a database's log, unless someone is reading or writing. It never waits for them. */
export function shrinkLog(databaseFile: string): void {
  const impatient = new Sqlite(databaseFile, { timeout: 0, fileMustExist: true });
  try {
    impatient.pragma("wal_checkpoint(TRUNCATE)");
  } finally {
    impatient.close();
  }
}
