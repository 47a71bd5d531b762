import type { Account } from "../../rules/accounts/access.js";
import type { Message } from "../../rules/message.js";
import { TAUGHT_COURSES } from "../courses/oversight.js";
import type { Database } from "../database.js";

export interface AuditEntry {
  /** Null for the command line. */
  readonly actor: string | null;
  readonly action: Message;
  readonly createdAt: number;
}

/** Call it inside the transaction of the staff action that it records. */
export function insertAuditEntry(db: Database, actor: Account, action: Message, now: number): void {
  const sql = "INSERT INTO audit_log (actor_id, action_json, created_at) VALUES (nullif(?, 0), ?, ?)";
  db.run(sql, actor.id, action, now);
}

/** An entry can name anything that its actor saw, so theirs are shown only if they were never in another course. */
const COLLEAGUES = `SELECT user_id FROM arrivals JOIN users ON users.id = user_id
  WHERE course_id IN (${TAUGHT_COURSES}) AND role != 'admin'
    AND NOT EXISTS (SELECT 1 FROM arrivals WHERE user_id = users.id AND course_id NOT IN (${TAUGHT_COURSES}))`;

/** Steps from one course to the next, without reading all their people. */
const COURSES_WITH_PEOPLE = `WITH RECURSIVE peopled (id) AS (
    SELECT min(course_id) FROM arrivals
    UNION ALL SELECT (SELECT min(course_id) FROM arrivals WHERE course_id > peopled.id) FROM peopled WHERE id IS NOT NULL)
  SELECT id FROM peopled WHERE id IS NOT NULL`;

/** Deleted courses count, since the log still tells of them. */
export function teachesEveryCourse(db: Database, overseerId: number): boolean {
  const untaught = `${COURSES_WITH_PEOPLE} UNION SELECT id FROM courses EXCEPT ${TAUGHT_COURSES}`;
  return !db.exists(untaught, { overseerId });
}

/** Newest first. With a `readerId`, only theirs and their colleagues'. */
export function auditEntries(
  db: Database,
  readerId: number | null,
  limit: number,
  offset: number,
): AuditEntry[] {
  return db.all(
    `SELECT username AS actor, action_json AS "action:json", audit_log.created_at AS createdAt
       FROM audit_log LEFT JOIN users ON users.id = actor_id
       ${readerId === null ? "" : `WHERE actor_id IN (${COLLEAGUES} UNION SELECT :overseerId)`}
       ORDER BY audit_log.id DESC LIMIT :limit OFFSET :offset`,
    { overseerId: readerId, limit, offset },
  );
}
