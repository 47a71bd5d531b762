import { type AssignmentSettings, DEFAULT_ASSIGNMENT } from "../../rules/courses/assignment.js";
import type { AssignedProblem, Assignment } from "../../rules/courses/course.js";
import { type Database, present } from "../database.js";

type AssignmentRow = Pick<Assignment, "id" | "courseId" | "slug" | "opensAt" | "dueAt"> & {
  settings: string;
};

const SELECT_ASSIGNMENT = `SELECT id, course_id AS courseId, slug, opens_at AS opensAt, due_at AS dueAt,
  settings_json AS settings FROM assignments`;

function fromRow({ settings, ...row }: AssignmentRow): Assignment {
  return Object.assign({}, DEFAULT_ASSIGNMENT, JSON.parse(settings), row);
}

/** By due time. */
export function assignmentsOf(db: Database, courseId: number): Assignment[] {
  return db
    .all<AssignmentRow>(`${SELECT_ASSIGNMENT} WHERE course_id = ? ORDER BY due_at, id`, courseId)
    .map(fromRow);
}

/** The one that has the slug, or else the last that had it. */
export function assignmentBySlug(db: Database, courseId: number, slug: string): Assignment | undefined {
  const row = db.get<AssignmentRow>(
    `${SELECT_ASSIGNMENT} WHERE id = coalesce(
       (SELECT id FROM assignments WHERE course_id = :courseId AND slug = :slug),
       (SELECT assignment_id FROM former_assignment_slugs WHERE course_id = :courseId AND slug = :slug))`,
    { courseId, slug },
  );
  return row && fromRow(row);
}

/** A former slug is free. */
export function isSlugTaken(db: Database, courseId: number, slug: string): boolean {
  return assignmentBySlug(db, courseId, slug)?.slug === slug;
}

export function keepFormerSlug(db: Database, { id, courseId, slug }: Assignment): void {
  const sql =
    "INSERT OR REPLACE INTO former_assignment_slugs (course_id, slug, assignment_id) VALUES (?, ?, ?)";
  db.run(sql, courseId, slug, id);
}

export function assignmentById(db: Database, id: number): Assignment {
  return fromRow(present(db.get<AssignmentRow>(`${SELECT_ASSIGNMENT} WHERE id = ?`, id)));
}

export function isAssigned(db: Database, problemId: number): boolean {
  return db.get("SELECT 1 FROM assignment_problems WHERE problem_id = ?", problemId) !== undefined;
}

export function assignmentsWith(db: Database, courseId: number, problemId: number): Assignment[] {
  const holds = "EXISTS (SELECT 1 FROM assignment_problems WHERE assignment_id = id AND problem_id = ?)";
  return db
    .all<AssignmentRow>(
      `${SELECT_ASSIGNMENT} WHERE course_id = ? AND ${holds} ORDER BY id`,
      courseId,
      problemId,
    )
    .map(fromRow);
}

/** In every course, from the last due. */
export function assignmentsEverywhereWith(db: Database, problemId: number): Assignment[] {
  const holds = "id IN (SELECT assignment_id FROM assignment_problems WHERE problem_id = ?)";
  return db
    .all<AssignmentRow>(`${SELECT_ASSIGNMENT} WHERE ${holds} ORDER BY due_at DESC`, problemId)
    .map(fromRow);
}

export function updateAssignment(db: Database, id: number, settings: AssignmentSettings): void {
  const { slug, opensAt, dueAt, ...rest } = settings;
  db.run(
    "UPDATE assignments SET slug = ?, opens_at = ?, due_at = ?, settings_json = ? WHERE id = ?",
    ...[slug, opensAt, dueAt, JSON.stringify(rest), id],
  );
}

export function deleteAssignmentRows(db: Database, id: number): void {
  db.run("DELETE FROM assignments WHERE id = ?", id);
}

export function insertAssignment(db: Database, courseId: number, settings: AssignmentSettings): number {
  const { slug, opensAt, dueAt, ...rest } = settings;
  return db.insert(
    "INSERT INTO assignments (course_id, slug, opens_at, due_at, settings_json) VALUES (?, ?, ?, ?, ?)",
    ...[courseId, slug, opensAt, dueAt, JSON.stringify(rest)],
  );
}

export function assignedProblems(db: Database, assignmentId: number): AssignedProblem[] {
  return db
    .all<Omit<AssignedProblem, "title"> & { title: string }>(
      `SELECT problem_id AS problemId, slug, title_json AS title, weight
       FROM assignment_problems JOIN problems ON problems.id = problem_id
       WHERE assignment_id = ? ORDER BY position`,
      assignmentId,
    )
    .map((row) => ({ ...row, title: JSON.parse(row.title) }));
}

export function saveAssignedProblems(
  db: Database,
  assignmentId: number,
  problems: readonly Pick<AssignedProblem, "problemId" | "weight">[],
): void {
  db.run("DELETE FROM assignment_problems WHERE assignment_id = ?", assignmentId);
  for (const [position, { problemId, weight }] of problems.entries()) {
    db.run(
      "INSERT INTO assignment_problems (assignment_id, problem_id, position, weight) VALUES (?, ?, ?, ?)",
      ...[assignmentId, problemId, position, weight],
    );
  }
}

/** Each extended student's due time, by their id. */
export function extensionsOf(db: Database, assignmentId: number): Map<number, number> {
  const rows = db.all<{ user_id: number; due_at: number }>(
    "SELECT user_id, due_at FROM extensions WHERE assignment_id = ?",
    assignmentId,
  );
  return new Map(rows.map((row) => [row.user_id, row.due_at]));
}

/** The latest due time that one of the course's students is extended to. */
export function lastExtensionOf(db: Database, { id, courseId }: Assignment): number | undefined {
  const sql = `SELECT max(due_at) AS at FROM extensions JOIN enrolments USING (user_id)
    WHERE assignment_id = ? AND course_id = ? AND role = 'student'`;
  return db.get<{ at: number | null }>(sql, id, courseId)?.at ?? undefined;
}

/** Null takes the extension back. */
export function saveExtension(
  db: Database,
  assignmentId: number,
  userId: number,
  dueAt: number | null,
): void {
  db.run("DELETE FROM extensions WHERE assignment_id = ? AND user_id = ?", assignmentId, userId);
  if (dueAt === null) return;
  db.run(
    "INSERT INTO extensions (assignment_id, user_id, due_at) VALUES (?, ?, ?)",
    assignmentId,
    userId,
    dueAt,
  );
}
