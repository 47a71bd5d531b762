import type { Particulars } from "../../rules/courses/course.js";
import type { Database } from "../database.js";

/** Rows as they are exported. A column whose name ends in `At` is a time. */
export type Records = Record<string, string | number | null>[];

export interface OwnEnrolment extends Particulars {
  readonly courseId: number;
  readonly course: string;
  readonly title: string;
  readonly role: string;
}

export function enrolmentsOfUser(db: Database, userId: number): OwnEnrolment[] {
  return db.all(
    `SELECT id AS courseId, slug AS course, title, role, real_name AS realName, student_number AS studentNumber,
       email, section FROM enrolments JOIN courses ON id = course_id WHERE user_id = ? ORDER BY slug`,
    userId,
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
  overrides: `SELECT courses.slug AS course, assignments.slug AS assignment, problems.slug AS problem, points, reason,
      overrides.created_at AS createdAt
    FROM overrides ${IN_ASSIGNMENT} JOIN problems ON problems.id = problem_id WHERE user_id = ?`,
  comments: `SELECT submission_id AS submission, line, text, line_comments.created_at AS createdAt
    FROM line_comments JOIN submissions ON submissions.id = submission_id WHERE user_id = ? ORDER BY line_comments.id`,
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
