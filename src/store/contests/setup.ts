import type { Database } from "../database.js";

const SUBMISSIONS = `submissions JOIN participants ON participants.id = participant_id
  WHERE participants.contest_id = :contestId`;

export function contestHasSubmissions(db: Database, contestId: number, problemId?: number): boolean {
  const query = `SELECT 1 FROM ${SUBMISSIONS} AND (:problemId IS NULL OR problem_id = :problemId) LIMIT 1`;
  return db.exists(query, { contestId, problemId });
}

/** Whether any run, recorded or not, falls in a span of the contest's own time. */
export function hasRunsBetween(
  db: Database,
  contestId: number,
  span: { from: number; until: number },
): boolean {
  const query = `SELECT 1 FROM contests WHERE id = :contestId AND (
    EXISTS (
      SELECT 1 FROM ${SUBMISSIONS}
      AND submissions.created_at - coalesce(virtual_start - starts_at, 0) BETWEEN :from AND :until - 1
    ) OR EXISTS (
      SELECT 1 FROM recorded_runs JOIN participants ON participants.id = participant_id
      WHERE contest_id = :contestId AND starts_at + elapsed_ms BETWEEN :from AND :until - 1
    ))`;
  return db.exists(query, { contestId, ...span });
}

/** Those that the start or the end has been moved past. */
export function countSubmissionsOutside(db: Database, contestId: number): number {
  const query = `SELECT count(*) FROM contests, ${SUBMISSIONS} AND contests.id = :contestId
    AND submissions.created_at - coalesce(virtual_start, starts_at) NOT BETWEEN 0 AND ends_at - starts_at + extra_ms - 1`;
  return db.value<number>(query, { contestId }) ?? 0;
}

export function largestTeamSize(db: Database, contestId: number): number {
  const query =
    "SELECT count(*) AS size FROM members WHERE contest_id = ? GROUP BY participant_id ORDER BY size DESC LIMIT 1";
  return db.value<number>(query, contestId) ?? 0;
}

export function hasContestants(db: Database, contestId: number): boolean {
  return db.exists("SELECT 1 FROM members WHERE contest_id = ? LIMIT 1", contestId);
}

export function countAnnouncements(db: Database, contestId: number): number {
  const query = "SELECT count(*) FROM clarifications WHERE contest_id = ? AND question IS NULL";
  return db.value<number>(query, contestId) ?? 0;
}

export function keepFormerSlug(db: Database, contestId: number, slug: string): void {
  db.run("INSERT OR REPLACE INTO former_contest_slugs (slug, contest_id) VALUES (?, ?)", slug, contestId);
}

export function placeContestProblem(db: Database, id: number, position: number, label: string): void {
  db.run("UPDATE contest_problems SET position = ?, label = ? WHERE id = ?", position, label, id);
}

/** Gives a letter of a recorded contest a problem of this site, at its current version, or none. */
export function attachProblem(db: Database, id: number, problemId: number | null): void {
  db.run(
    `UPDATE contest_problems SET problem_id = :problemId,
       version_id = (SELECT version_id FROM problems WHERE id = :problemId) WHERE id = :id`,
    { id, problemId },
  );
}

/** Questions about it become general ones. */
export function deleteContestProblem(db: Database, id: number): void {
  // As a general one, an announcement would be shown before the start.
  db.run("DELETE FROM clarifications WHERE contest_problem_id = ? AND question IS NULL", id);
  db.run("UPDATE clarifications SET contest_problem_id = NULL WHERE contest_problem_id = ?", id);
  db.run("DELETE FROM contest_problems WHERE id = ?", id);
}

/** Only for a contest without submissions. */
export function deleteContestRows(db: Database, id: number): void {
  db.run("DELETE FROM contests WHERE id = ?", id);
}
