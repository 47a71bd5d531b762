import type { Database } from "../database.js";

/** No password matches it. */
export const NOT_ACTIVATED = "unactivated";

/** Replaces the account's earlier code. */
export function saveActivation(
  db: Database,
  activation: { userId: number; codeHash: string; expiresAt: number },
): void {
  db.run(
    "INSERT OR REPLACE INTO activations (user_id, code_hash, expires_at) VALUES (:userId, :codeHash, :expiresAt)",
    activation,
  );
}

export function activationByCode(
  db: Database,
  codeHash: string,
): { userId: number; expiresAt: number } | undefined {
  return db.get(
    "SELECT user_id AS userId, expires_at AS expiresAt FROM activations WHERE code_hash = ?",
    codeHash,
  );
}

export function deleteActivation(db: Database, userId: number): void {
  db.run("DELETE FROM activations WHERE user_id = ?", userId);
}

export function deleteActivationsExpiredBy(db: Database, time: number): void {
  db.run("DELETE FROM activations WHERE expires_at <= ?", time);
}

/** The ids of a course's members who have never had a password. */
export function unactivatedIn(db: Database, courseId: number): Set<number> {
  const ids = db.column<number>(
    `SELECT id FROM enrolments JOIN users ON users.id = user_id
     WHERE course_id = ? AND password_hash = ? AND NOT disabled`,
    courseId,
    NOT_ACTIVATED,
  );
  return new Set(ids);
}
