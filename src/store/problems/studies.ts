import { STUDY_EDITION, type Study } from "../../rules/problems/study.js";
import type { ProgramWork } from "../../rules/submissions/work.js";
import type { Database } from "../database.js";

/** Nothing if there is none, or if it is out of date. */
export function studyOf(db: Database, versionId: number): Study | undefined {
  const sql = `SELECT study_json AS "study:json" FROM studies WHERE version_id = ? AND edition = ?`;
  return db.value<Study>(sql, versionId, STUDY_EDITION);
}

export function saveStudy(db: Database, versionId: number, study: Study): void {
  db.run(
    `INSERT OR REPLACE INTO studies (version_id, problem_id, edition, study_json)
     SELECT id, problem_id, ?, ? FROM problem_versions WHERE id = ?`,
    STUDY_EDITION,
    study,
    versionId,
  );
}

export function deleteStudies(db: Database, problemId: number): void {
  db.run("DELETE FROM studies WHERE problem_id = ?", problemId);
}

export function deleteProvisionalStudies(db: Database): void {
  db.run("DELETE FROM studies WHERE study_json ->> 'provisional'");
}

/** The problems whose current version has no study, the last changed first and the archived last. */
export function unstudiedProblems(db: Database): { problemId: number; versionId: number }[] {
  return db.all(
    `SELECT id AS problemId, version_id AS versionId FROM problems
     WHERE version_id IS NOT NULL
       AND NOT EXISTS (SELECT 1 FROM studies WHERE version_id = problems.version_id AND edition = ?)
     ORDER BY archived, version_id DESC`,
    STUDY_EDITION,
  );
}

/** The first accepted program of each of the first users to solve a problem, so that the list seldom changes. */
export function firstAcceptedPrograms(
  db: Database,
  problemId: number,
  limit: number,
): { work: ProgramWork }[] {
  return db.all(
    `SELECT work_json AS "work:json"
     FROM best_scores JOIN submissions ON submissions.id = best_scores.submission_id
       JOIN results ON results.id = result_id
     WHERE best_scores.problem_id = ? AND best_scores.score = 100 AND kind = 'program' AND verdict = 'AC'
     ORDER BY submissions.id LIMIT ?`,
    problemId,
    limit,
  );
}

export function hasJobs(db: Database): boolean {
  return db.exists("SELECT 1 FROM jobs WHERE lane != 'background' OR leased_until > 0");
}
