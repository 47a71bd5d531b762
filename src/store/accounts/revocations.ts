import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";

const SAME_SITE = `SELECT 1 FROM main.settings JOIN replaced.settings USING (name, value) WHERE name = 'secret.sessions'`;

/** Ids are never used twice, so one that was given out and is gone was revoked. */
function revokedFrom(table: string): string {
  return `DELETE FROM main.${table} WHERE id NOT IN (SELECT id FROM replaced.${table})
    AND id <= (SELECT seq FROM replaced.sqlite_sequence WHERE name = '${table}')`;
}

/** In this order, since the first release's databases have no tokens for workers. */
const ENDED = [
  "DELETE FROM main.sessions WHERE id_hash NOT IN (SELECT id_hash FROM replaced.sessions)",
  revokedFrom("tokens"),
  revokedFrom("worker_tokens"),
];

/** Takes from a restored database the sessions and tokens that the same site has ended since. Migrates neither file. */
export function keepRevocations(restored: string, replaced: string): void {
  if (!existsSync(replaced)) return;
  const sqlite = new Sqlite(restored, { fileMustExist: true });
  try {
    sqlite.prepare("ATTACH ? AS replaced").run(replaced);
    if (sqlite.prepare(SAME_SITE).get()) for (const sql of ENDED) sqlite.exec(sql);
  } catch (error) {
    // A damaged database is a usual reason to restore, and must not stand in the way.
    if (!(error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(error.code)))
      throw error;
  } finally {
    sqlite.close();
  }
}
