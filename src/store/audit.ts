import type { Account } from "../rules/access.js";
import type { Message } from "../rules/message.js";
import type { Database } from "./database.js";

/** Call it inside the transaction of the staff action that it records. */
export function insertAuditEntry(db: Database, actor: Account, action: Message, now: number): void {
  db.run(
    "INSERT INTO audit_log (actor_id, action_json, created_at) VALUES (nullif(?, 0), ?, ?)",
    actor.id,
    JSON.stringify(action),
    now,
  );
}
