import type { Database } from "../database.js";

interface SessionRow {
  readonly idHash: string;
  /** Null for a visitor. */
  readonly userId: number | null;
  readonly json: string;
  readonly expiresAt: number;
}

export function sessionJson(db: Database, idHash: string, now: number): string | undefined {
  return db.value<string>("SELECT data_json FROM sessions WHERE id_hash = ? AND expires_at > ?", idHash, now);
}

export function insertSession(db: Database, session: SessionRow): void {
  db.run(
    `INSERT OR REPLACE INTO sessions (id_hash, user_id, data_json, expires_at)
     VALUES (:idHash, :userId, :json, :expiresAt)`,
    session,
  );
}

export function updateSession(db: Database, idHash: string, json: string): void {
  db.run("UPDATE sessions SET data_json = ? WHERE id_hash = ?", json, idHash);
}

export function deleteSession(db: Database, idHash: string): void {
  db.run("DELETE FROM sessions WHERE id_hash = ?", idHash);
}

export function deleteSessionsOf(db: Database, userId: number): void {
  db.run("DELETE FROM sessions WHERE user_id = ?", userId);
}

export function deleteExpiredSessions(db: Database, now: number): void {
  db.run("DELETE FROM sessions WHERE expires_at <= ?", now);
}
