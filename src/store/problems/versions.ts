import type { Message } from "../../rules/message.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { type Database, present } from "../database.js";

export interface Version {
  readonly id: number;
  /** Counts from 1 within its problem. */
  readonly number: number;
  readonly spec: ProblemSpec;
}

export interface VersionEntry {
  readonly number: number;
  readonly change: Message;
  /** Null for the package itself and for the command line. */
  readonly author: string | null;
  readonly createdAt: number;
}

export function versionById(db: Database, id: number): Version {
  const sql = `SELECT id, number, spec_json AS "spec:json" FROM problem_versions WHERE id = ?`;
  return present(db.get<Version>(sql, id));
}

/** Stores the next version of a problem and makes it the current one. Returns its id. */
export function insertVersion(
  db: Database,
  version: { problemId: number; spec: ProblemSpec; change: Message; authorId: number; now: number },
): number {
  const id = db.insert(
    `INSERT INTO problem_versions (problem_id, number, spec_json, change_json, author_id, created_at)
     SELECT :problemId, coalesce(max(number), 0) + 1, :spec, :change, nullif(:authorId, 0), :now
     FROM problem_versions WHERE problem_id = :problemId`,
    version,
  );
  db.run("UPDATE problems SET version_id = ? WHERE id = ?", id, version.problemId);
  return id;
}

/** Newest first. */
export function versionHistory(db: Database, problemId: number, limit: number): VersionEntry[] {
  return db.all(
    `SELECT number, change_json AS "change:json", username AS author, problem_versions.created_at AS createdAt
       FROM problem_versions LEFT JOIN users ON users.id = author_id
       WHERE problem_id = ? ORDER BY number DESC LIMIT ?`,
    problemId,
    limit,
  );
}
