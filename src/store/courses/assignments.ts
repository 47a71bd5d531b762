import { type AssignmentSettings, DEFAULT_ASSIGNMENT } from "../../rules/courses/assignment.js";
import type { AssignedProblem, Assignment } from "../../rules/courses/course.js";
import { type Database, present } from "../database.js";

function assignmentsWhere(db: Database, condition: string, ...values: unknown[]): Assignment[] {
  const sql = `SELECT id, course_id AS courseId, slug, opens_at AS opensAt, due_at AS dueAt,
    settings_json AS "settings:json" FROM assignments WHERE ${condition}`;
  return db
    .all<Assignment & { settings: object }>(sql, ...values)
    .map(({ settings, ...row }) => Object.assign({}, DEFAULT_ASSIGNMENT, settings, row));
}

/** By due time. */
export function assignmentsOf(db: Database, courseId: number): Assignment[] {
  return assignmentsWhere(db, "course_id = ? ORDER BY due_at, id", courseId);
}

/** The one that has the slug, or else the last that had it. */
export function assignmentBySlug(db: Database, courseId: number, slug: string): Assignment | undefined {
  const known = `id = coalesce(
    (SELECT id FROM assignments WHERE course_id = :courseId AND slug = :slug),
    (SELECT assignment_id FROM former_assignment_slugs WHERE course_id = :courseId AND slug = :slug))`;
  return assignmentsWhere(db, known, { courseId, slug })[0];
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
  return present(assignmentsWhere(db, "id = ?", id)[0]);
}

export function isAssigned(db: Database, problemId: number): boolean {
  return db.exists("SELECT 1 FROM assignment_problems WHERE problem_id = ?", problemId);
}

export function assignmentsWith(db: Database, courseId: number, problemId: number): Assignment[] {
  const holds = "EXISTS (SELECT 1 FROM assignment_problems WHERE assignment_id = id AND problem_id = ?)";
  return assignmentsWhere(db, `course_id = ? AND ${holds} ORDER BY id`, courseId, problemId);
}

/** In every course, from the last due. */
export function assignmentsEverywhereWith(db: Database, problemId: number): Assignment[] {
  const holds = "id IN (SELECT assignment_id FROM assignment_problems WHERE problem_id = ?)";
  return assignmentsWhere(db, `${holds} ORDER BY due_at DESC`, problemId);
}

export function updateAssignment(db: Database, id: number, settings: AssignmentSettings): void {
  const { slug, opensAt, dueAt, ...rest } = settings;
  db.run(
    "UPDATE assignments SET slug = ?, opens_at = ?, due_at = ?, settings_json = ? WHERE id = ?",
    ...[slug, opensAt, dueAt, rest, id],
  );
}

export function deleteAssignmentRows(db: Database, id: number): void {
  db.run("DELETE FROM assignments WHERE id = ?", id);
}

export function insertAssignment(db: Database, courseId: number, settings: AssignmentSettings): number {
  const { slug, opensAt, dueAt, ...rest } = settings;
  return db.insert(
    "INSERT INTO assignments (course_id, slug, opens_at, due_at, settings_json) VALUES (?, ?, ?, ?, ?)",
    ...[courseId, slug, opensAt, dueAt, rest],
  );
}

export function assignedProblems(db: Database, assignmentId: number): AssignedProblem[] {
  return db.all(
    `SELECT problem_id AS problemId, slug, title_json AS "title:json", weight
       FROM assignment_problems JOIN problems ON problems.id = problem_id
       WHERE assignment_id = ? ORDER BY position`,
    assignmentId,
  );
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
  return db.pairs("SELECT user_id, due_at FROM extensions WHERE assignment_id = ?", assignmentId);
}

/** The latest due time that one of the course's students is extended to. */
export function lastExtensionOf(db: Database, { id, courseId }: Assignment): number | undefined {
  const sql = `SELECT max(due_at) FROM extensions JOIN enrolments USING (user_id)
    WHERE assignment_id = ? AND course_id = ? AND role = 'student'`;
  return db.value<number>(sql, id, courseId);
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
  const sql = "INSERT INTO extensions (assignment_id, user_id, due_at) VALUES (?, ?, ?)";
  db.run(sql, assignmentId, userId, dueAt);
}
