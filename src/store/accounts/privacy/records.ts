import type { Particulars } from "../../../rules/courses/course.js";
import type { Database } from "../../database.js";

/** Rows as they are exported. A column whose name ends in `At` is a time. */
type Records = Record<string, string | number | null>[];

export interface OwnEnrolment extends Particulars {
  readonly courseId: number;
  readonly course: string;
  readonly title: string;
  /** `removed` if the course keeps only what it knew of them. */
  readonly role: string;
  readonly canvasId: string | null;
  readonly login: string | null;
}

export function enrolmentsOfUser(db: Database, userId: number): OwnEnrolment[] {
  const select = (table: string, role: string): string =>
    `SELECT id AS courseId, slug AS course, title, ${role} AS role, real_name AS realName, email, section, login,
       student_number AS studentNumber, canvas_id AS canvasId
     FROM ${table} JOIN courses ON id = course_id WHERE user_id = :userId`;
  return db.all(
    `${select("enrolments", "role")} UNION ALL ${select("former_members", "'removed'")} ORDER BY course`,
    { userId },
  );
}

export function coursesSentFor(db: Database, submissionId: number): string[] {
  return db.column<string>(
    "SELECT slug FROM sent_for JOIN courses ON id = course_id WHERE submission_id = ? ORDER BY slug",
    submissionId,
  );
}

export function submissionIdsOf(db: Database, userId: number): number[] {
  return db.column<number>("SELECT id FROM submissions WHERE user_id = ? ORDER BY id", userId);
}

const IN_ASSIGNMENT = `JOIN assignments ON assignments.id = assignment_id
  JOIN courses ON courses.id = assignments.course_id`;

/** None names a grader, a teammate or anyone else. */
const QUERIES = {
  tokens: "SELECT label, created_at AS createdAt FROM tokens WHERE user_id = ?",
  drafts: `SELECT slug AS problem, name, saved_at AS savedAt, text
    FROM drafts JOIN problems ON problems.id = problem_id WHERE user_id = ? ORDER BY drafts.id`,
  extensions: `SELECT courses.slug AS course, assignments.slug AS assignment, extensions.due_at AS dueAt
    FROM extensions ${IN_ASSIGNMENT} WHERE user_id = ?`,
  overrides: `SELECT courses.slug AS course, assignments.slug AS assignment, problems.slug AS problem, points,
      out_of AS outOf, reason,      overrides.created_at AS createdAt
    FROM overrides ${IN_ASSIGNMENT} JOIN problems ON problems.id = problem_id WHERE user_id = ?`,
  comments: `SELECT submission_id AS submission, line, text, line_comments.created_at AS createdAt
    FROM line_comments JOIN submissions ON submissions.id = submission_id WHERE user_id = ? ORDER BY line_comments.id`,
  reports: `SELECT submission_id AS submission, input, disputes.created_at AS createdAt
    FROM disputes JOIN submissions ON submissions.id = submission_id WHERE user_id = ? ORDER BY submission_id`,
  contests: `SELECT slug AS contest, team_name AS team, organization, unranked AS guest,
      max(extra_ms, 0) / 60000 AS extraMinutes, virtual_start AS virtualStartAt
    FROM members JOIN participants ON participants.id = participant_id JOIN contests ON contests.id = members.contest_id
    WHERE user_id = ?`,
  questions: `SELECT slug AS contest, question, clarifications.created_at AS askedAt, answer_json ->> '$' AS answer
    FROM members JOIN clarifications USING (participant_id) JOIN contests ON contests.id = members.contest_id
    WHERE user_id = ? AND question IS NOT NULL ORDER BY clarifications.id`,
};

export function recordsOf(db: Database, userId: number): Record<string, Records> {
  return Object.fromEntries(Object.entries(QUERIES).map(([name, sql]) => [name, db.all(sql, userId)]));
}
