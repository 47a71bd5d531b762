import type { Company } from "../../../rules/accounts/mentions.js";
import { usernameKey } from "../../../rules/accounts/usernames.js";
import type { Message, Text } from "../../../rules/message.js";
import type { Database } from "../../database.js";
import { companyAt, everInCourses, inContests, inCoursesWith, type Place } from "./company.js";

export interface LoggedAction {
  readonly id: number;
  readonly action: Message;
  readonly createdAt: number;
}

function loggedWhere(db: Database, condition: string, ...values: unknown[]): LoggedAction[] {
  return db.all(
    `SELECT id, action_json AS "action:json", created_at AS createdAt FROM audit_log WHERE ${condition} ORDER BY id DESC`,
    ...values,
  );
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
    ["", ...names.map(usernameKey)],
  );
}

const IN_AUDIT: Place = {
  among: `${inContests("SELECT id FROM contests WHERE slug = :contest")}
    UNION ${everInCourses("SELECT id FROM courses WHERE slug = :course")}`,
};

export function companyOfEntry(db: Database, { values = {} }: Message, userId: number): Company {
  const slugIn = (name: string): string => (typeof values[name] === "string" ? values[name] : "");
  return companyAt(db, IN_AUDIT, { contest: slugIn("contest"), course: slugIn("course") }, userId);
}

export function rewordAuditEntry(db: Database, id: number, action: Text): void {
  db.run("UPDATE audit_log SET action_json = ? WHERE id = ?", JSON.stringify(action), id);
}

/** Where one person may have written of another. The place's parameters are the row's columns. */
interface Written extends Place {
  readonly table: string;
  /** One ending in _json holds a Text. */
  readonly columns: readonly string[];
  /** Picks the row, if its id does not. */
  readonly key?: string;
}

const WRITTEN: readonly Written[] = [
  {
    table: "clarifications",
    columns: ["question", "answer_json"],
    among: inContests(":contest_id"),
    about: "SELECT user_id FROM members WHERE participant_id = :participant_id",
  },
  {
    table: "participants",
    columns: ["team_name", "organization"],
    among: inContests(":contest_id"),
    about: "SELECT user_id FROM members WHERE participant_id = :id",
  },
  { table: "problem_versions", columns: ["change_json"], among: inCoursesWith(":author_id") },
  {
    table: "line_comments",
    columns: ["text"],
    among: `SELECT :author_id
      UNION ${everInCourses("SELECT course_id FROM sent_for WHERE submission_id = :submission_id")}
      UNION ${inContests(`SELECT contest_id FROM participants
        WHERE id = (SELECT participant_id FROM submissions WHERE id = :submission_id)`)}`,
    about: "SELECT user_id FROM submissions WHERE id = :submission_id",
  },
  {
    table: "overrides",
    columns: ["reason"],
    key: "(assignment_id, user_id, problem_id) = (:assignment_id, :user_id, :problem_id)",
    among: everInCourses("SELECT course_id FROM assignments WHERE id = :assignment_id"),
    about: "SELECT :user_id",
  },
  { table: "tokens", columns: ["label"], among: inCoursesWith(":user_id"), about: "SELECT :user_id" },
];

/** Gives undefined to leave a text as it is. Finding a text's company is slow, so it asks only when it must. */
export type Rewording = (text: Text, company: () => Company) => Text | undefined;

export function rewordTexts(db: Database, userId: number, reword: Rewording): void {
  for (const { table, columns, key = "id = :id", ...place } of WRITTEN) {
    const parameters = [key, place.among, place.about].join().match(/(?<=:)\w+/g) ?? [];
    for (const column of columns) {
      const isJson = column.endsWith("_json");
      const rows = db.all<{ written: string }>(
        `SELECT ${column} AS written, ${[...new Set(parameters)]} FROM ${table} WHERE ${column} != 'null'`,
      );
      for (const row of rows) {
        const text = reword(isJson ? JSON.parse(row.written) : row.written, () =>
          companyAt(db, place, row, userId),
        );
        if (text === undefined) continue;
        const written = isJson ? JSON.stringify(text) : text;
        db.run(`UPDATE ${table} SET ${column} = :written WHERE ${key}`, { ...row, written });
      }
    }
  }
  // A message that waits for someone's next page may name anyone.
  db.run(
    "UPDATE sessions SET data_json = json_remove(data_json, '$.flash') WHERE data_json -> 'flash' IS NOT NULL",
  );
}
