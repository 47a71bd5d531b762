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

/** Newest first. */
export function auditEntries(db: Database, limit: number, offset: number): AuditEntry[] {
  return db
    .all<Omit<AuditEntry, "action"> & { action: string }>(
      `SELECT username AS actor, action_json AS action, audit_log.created_at AS createdAt
       FROM audit_log LEFT JOIN users ON users.id = actor_id
       ORDER BY audit_log.id DESC LIMIT ? OFFSET ?`,
      limit,
      offset,
    )
    .map((row) => ({ ...row, action: JSON.parse(row.action) }));
}
