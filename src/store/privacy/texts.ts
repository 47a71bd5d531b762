import type { Message, Text } from "../../rules/message.js";
import { usernameKey } from "../../rules/usernames.js";
import type { Database } from "../database.js";

export interface LoggedAction {
  readonly id: number;
  readonly action: Message;
  readonly createdAt: number;
}

function loggedWhere(db: Database, condition: string, ...values: unknown[]): LoggedAction[] {
  return db
    .all<Omit<LoggedAction, "action"> & { action: string }>(
      `SELECT id, action_json AS action, created_at AS createdAt FROM audit_log WHERE ${condition} ORDER BY id DESC`,
      ...values,
    )
    .map((row) => ({ ...row, action: JSON.parse(row.action) }));
}

/** Newest first. */
export function auditSince(db: Database, since: number): LoggedAction[] {
  return loggedWhere(db, "created_at >= ?", since);
}

/** Newest first: every entry that has one of the names as a value, and perhaps others. */
export function auditNaming(db: Database, since: number, names: readonly string[]): LoggedAction[] {
  return loggedWhere(
    db,
    "created_at >= ? AND id IN (SELECT entry_id FROM audit_names WHERE name IN (SELECT value FROM json_each(?)))",
    since,
    JSON.stringify(["", ...names.map(usernameKey)]),
  );
}

export function rewordAuditEntry(db: Database, id: number, action: Text): void {
  db.run("UPDATE audit_log SET action_json = :json WHERE id = :id AND action_json != :json", {
    id,
    json: JSON.stringify(action),
  });
}

/** Where one person may have written of another. A column ending in _json holds a Text. */
const WRITTEN = [
  ["clarifications", "question"],
  ["clarifications", "answer_json"],
  ["participants", "team_name"],
  ["problem_versions", "change_json"],
  ["line_comments", "text"],
  ["overrides", "reason"],
  ["tokens", "label"],
] as const;

export function rewordTexts(db: Database, reword: (text: Text) => Text): void {
  for (const [table, column] of WRITTEN) {
    const rows = db.all<{ text: string }>(
      `SELECT DISTINCT ${column} AS text FROM ${table} WHERE ${column} != 'null'`,
    );
    for (const { text } of rows) {
      const isJson = column.endsWith("_json");
      const reworded = isJson ? JSON.stringify(reword(JSON.parse(text))) : reword(text);
      if (reworded !== text) db.run(`UPDATE ${table} SET ${column} = ? WHERE ${column} = ?`, reworded, text);
    }
  }
  // A message that waits for someone's next page may name anyone.
  db.run(
    "UPDATE sessions SET data_json = json_remove(data_json, '$.flash') WHERE data_json -> 'flash' IS NOT NULL",
  );
}
