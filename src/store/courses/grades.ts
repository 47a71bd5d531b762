import type { WithheldFrom } from "../../rules/contests/withholding.js";
import type { Assignment } from "../../rules/courses/course.js";
import type { DatedResult, HandedIn, Override } from "../../rules/courses/grades.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import type { Work } from "../../rules/submissions/work.js";
import type { Database } from "../database.js";
import { sentFor } from "./sent-for.js";

/** A program that was stored again for a second contest is one piece of work. */
const COUNTABLE = `NOT copied AND ${sentFor("enrolments.course_id")}`;

export interface GradeKey {
  readonly userId: number;
  readonly problemId: number;
}

export interface StoredWork extends HandedIn, GradeKey {
  readonly withheldFrom: WithheldFrom | null;
}

/** Without `userId`, that of the whole class. */
interface Span {
  readonly from: number;
  readonly until: number;
  readonly userId?: number;
}

type WorkRow = Omit<StoredWork, "voided" | "results"> & {
  voided: number;
  verdict: Verdict | null;
  score: number;
  versionAt: number;
};

/** Submissions on an assignment's problems, each student's on each problem together and oldest first. */
export function workOn(db: Database, assignment: Assignment, { from, until, userId }: Span): StoredWork[] {
  const rows = db.all<WorkRow>(
    `SELECT submissions.id, submissions.user_id AS userId, submissions.problem_id AS problemId, kind, voided,
       submissions.created_at AS createdAt, withheld_from AS withheldFrom, verdict, score,
       problem_versions.created_at AS versionAt,
       (SELECT min(queued.created_at) FROM judging_jobs JOIN problem_versions AS queued ON queued.id = version_id
        WHERE submission_id = submissions.id) AS queuedVersionAt
     FROM enrolments CROSS JOIN assignment_problems CROSS JOIN submissions USING (user_id, problem_id)
       LEFT JOIN results ON submission_id = submissions.id
       LEFT JOIN problem_versions ON problem_versions.id = results.version_id
     WHERE course_id = :courseId AND assignment_id = :id AND submissions.created_at BETWEEN :from AND :until
       AND ${COUNTABLE} AND ${userId === undefined ? "role = 'student'" : "enrolments.user_id = :userId"}
     ORDER BY enrolments.user_id, assignment_problems.problem_id, submissions.id, results.id`,
    { courseId: assignment.courseId, id: assignment.id, from, until, userId },
  );
  const work: (StoredWork & { results: DatedResult[] })[] = [];
  // Field by field, as a spread is slow and a class has thousands of rows.
  for (const row of rows) {
    const { verdict, score, versionAt } = row;
    if (work.at(-1)?.id !== row.id)
      work.push({
        id: row.id,
        userId: row.userId,
        problemId: row.problemId,
        kind: row.kind,
        createdAt: row.createdAt,
        withheldFrom: row.withheldFrom,
        queuedVersionAt: row.queuedVersionAt,
        voided: row.voided === 1,
        results: [],
      });
    if (verdict) work.at(-1)?.results.push({ verdict, score, versionAt });
  }
  return work;
}

export interface StoredOverride extends Override, GradeKey {
  /** The problem's weight when it was given, if that is known. */
  readonly outOf: number | null;
}

export function overridesOf(db: Database, assignmentId: number): StoredOverride[] {
  return db.all(
    `SELECT user_id AS userId, problem_id AS problemId, points, out_of AS outOf, reason, created_at AS createdAt
     FROM overrides WHERE assignment_id = ?`,
    assignmentId,
  );
}

/** Its points are out of the weight that the problem has now. */
export function saveOverride(db: Database, assignmentId: number, override: Override & GradeKey): void {
  db.run(
    `INSERT OR REPLACE INTO overrides (assignment_id, user_id, problem_id, points, out_of, reason, created_at)
     SELECT assignment_id, :userId, problem_id, :points, weight, :reason, :createdAt
     FROM assignment_problems WHERE assignment_id = :assignmentId AND problem_id = :problemId`,
    { ...override, assignmentId },
  );
}

/** False if there was none. */
export function deleteOverride(db: Database, assignmentId: number, { userId, problemId }: GradeKey): boolean {
  const sql = "DELETE FROM overrides WHERE assignment_id = ? AND user_id = ? AND problem_id = ?";
  return db.run(sql, assignmentId, userId, problemId) === 1;
}

export function regradedAtOf(db: Database, assignmentId: number): number | null {
  const sql = "SELECT regraded_at FROM assignments WHERE id = ?";
  return db.value<number>(sql, assignmentId) ?? null;
}

export function saveRegradedAt(db: Database, assignmentId: number, at: number): void {
  db.run("UPDATE assignments SET regraded_at = ? WHERE id = ?", at, assignmentId);
}

/** Changes whenever a submission on one of the assignment's problems, its results or its place in the queue do. */
export function workRevisionOf(db: Database, assignmentId: number): number {
  const sql = `SELECT total(revision) FROM assignment_problems JOIN work_revisions USING (problem_id)
    WHERE assignment_id = ?`;
  return db.value<number>(sql, assignmentId) ?? 0;
}

/** The ids of the courses that have assigned a submission's problem to its author. */
export function coursesGrading(db: Database, submissionId: number): number[] {
  return db.column<number>(
    `SELECT DISTINCT course_id FROM submissions
       CROSS JOIN enrolments USING (user_id) CROSS JOIN assignments USING (course_id)
       CROSS JOIN assignment_problems USING (problem_id)
     WHERE submissions.id = ? AND assignment_id = assignments.id AND role = 'student' AND ${COUNTABLE}`,
    submissionId,
  );
}

interface GradedSource extends GradeKey {
  readonly id: number;
  readonly createdAt: number;
  readonly work: Work;
}

/** What the class has handed in on an assignment's problems since it opened, oldest first. */
export function sourcesOn(db: Database, { id, courseId, opensAt }: Assignment): GradedSource[] {
  return db.all(
    `SELECT id, user_id AS userId, problem_id AS problemId, created_at AS createdAt, work_json AS "work:json"
     FROM enrolments CROSS JOIN assignment_problems CROSS JOIN submissions USING (user_id, problem_id)
     WHERE course_id = ? AND assignment_id = ? AND role = 'student' AND created_at >= ? AND ${COUNTABLE}
     ORDER BY id`,
    ...[courseId, id, opensAt],
  );
}
