import type { Account } from "../rules/access.js";
import type { Message } from "../rules/message.js";
import type { Database } from "./database.js";

export interface AuditEntry {
  /** Null for the command line. */
  readonly actor: string | null;
  readonly action: Message;
  readonly createdAt: number;
}

/** Call it inside the transaction of the staff action that it records. */
export function insertAuditEntry(db: Database, actor: Account, action: Message, now: number): void {
  db.run(
    "INSERT INTO audit_log (actor_id, action_json, created_at) VALUES (nullif(?, 0), ?, ?)",
    actor.id,
    JSON.stringify(action),
    now,
  );
}

const TAUGHT = "SELECT course_id FROM enrolments WHERE user_id = :readerId AND role = 'instructor'";

/** An entry can name anything that its actor saw, so theirs are shown only if they were never in another course. */
const COLLEAGUES = `SELECT user_id FROM arrivals JOIN users ON users.id = user_id
  WHERE course_id IN (${TAUGHT}) AND role != 'admin'
    AND NOT EXISTS (SELECT 1 FROM arrivals WHERE user_id = users.id AND course_id NOT IN (${TAUGHT}))`;

export function teachesEveryCourse(db: Database, readerId: number): boolean {
  return db.get(`SELECT 1 FROM courses WHERE id NOT IN (${TAUGHT})`, { readerId }) === undefined;
}

/** Newest first. With a `readerId`, only theirs and their colleagues'. */
export function auditEntries(
  db: Database,
  readerId: number | null,
  limit: number,
  offset: number,
): AuditEntry[] {
  return db
    .all<Omit<AuditEntry, "action"> & { action: string }>(
      `SELECT username AS actor, action_json AS action, audit_log.created_at AS createdAt
       FROM audit_log LEFT JOIN users ON users.id = actor_id
       ${readerId === null ? "" : `WHERE actor_id IN (${COLLEAGUES} UNION SELECT :readerId)`}
       ORDER BY audit_log.id DESC LIMIT :limit OFFSET :offset`,
      { readerId, limit, offset },
    )
    .map((row) => ({ ...row, action: JSON.parse(row.action) }));
}
