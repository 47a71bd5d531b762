import type { Contest, ContestProblem, ContestSettings } from "../../rules/contests/contest.js";
import { type Database, present } from "../database.js";

const SELECT_CONTEST = `SELECT id, slug, starts_at AS startsAt, ends_at AS endsAt, freezes_at AS freezesAt,
  thawed_at AS thawedAt, recorded AS "recorded:flag", settings_json AS "settings:json",
  ends_at + (
    SELECT coalesce(max(extra_ms), 0) FROM participants
    WHERE contest_id = contests.id AND extra_ms > 0 AND virtual_start IS NULL
  ) AS overAt
  FROM contests`;

function contestsWhere(db: Database, condition: string, ...values: unknown[]): Contest[] {
  const rows = db.all<Contest & { settings: object }>(`${SELECT_CONTEST} WHERE ${condition}`, ...values);
  // Every page reads some, and a second spread is many times slower.
  return rows.map(({ settings, ...row }) => Object.assign(settings, row));
}

function toRow({ slug, startsAt, endsAt, freezesAt, ...settings }: ContestSettings): object {
  return { slug, startsAt, endsAt, freezesAt, settings };
}

export function contestBySlug(db: Database, slug: string): Contest | undefined {
  return contestsWhere(db, "slug = ?", slug)[0];
}

/** By its slug, or else by one that it had before. */
export function contestKnownAs(db: Database, slug: string): Contest | undefined {
  const former = "id = (SELECT contest_id FROM former_contest_slugs WHERE slug = ?)";
  return contestBySlug(db, slug) ?? contestsWhere(db, former, slug)[0];
}

export function findContest(db: Database, id: number): Contest | undefined {
  return contestsWhere(db, "id = ?", id)[0];
}

export function contestById(db: Database, id: number): Contest {
  return present(findContest(db, id));
}

/** The latest start first. */
export function allContests(db: Database): Contest[] {
  return contestsWhere(db, "TRUE ORDER BY starts_at DESC, id DESC");
}

/** Those that hold a problem and are not over by `time`, oldest first. */
export function contestsWith(db: Database, problemId: number, time: number): Contest[] {
  const holds = "id IN (SELECT contest_id FROM contest_problems WHERE problem_id = ?)";
  return contestsWhere(db, `${holds} AND overAt > ? ORDER BY id`, problemId, time);
}

export function insertContest(db: Database, settings: ContestSettings, recorded = false): number {
  return db.insert(
    `INSERT INTO contests (slug, starts_at, ends_at, freezes_at, recorded, settings_json)
     VALUES (:slug, :startsAt, :endsAt, :freezesAt, :recorded, :settings)`,
    { ...toRow(settings), recorded },
  );
}

export function updateContest(db: Database, id: number, settings: ContestSettings): void {
  db.run(
    `UPDATE contests SET slug = :slug, starts_at = :startsAt, ends_at = :endsAt, freezes_at = :freezesAt,
       settings_json = :settings WHERE id = :id`,
    { ...toRow(settings), id },
  );
}

export function setThawedAt(db: Database, id: number, thawedAt: number | null): void {
  db.run("UPDATE contests SET thawed_at = ? WHERE id = ?", thawedAt, id);
}

export function problemsOfContest(db: Database, contestId: number): ContestProblem[] {
  return db.all(
    `SELECT entry.id, label, coalesce(title_json, json_object('en', recorded_title)) AS "title:json",
         problem_id AS problemId, slug, entry.version_id AS versionId
       FROM contest_problems AS entry LEFT JOIN problems ON problems.id = problem_id
       WHERE contest_id = ? ORDER BY position`,
    contestId,
  );
}

/** Adds a problem at the end, at its current version. */
export function insertContestProblem(
  db: Database,
  contestId: number,
  { label, problemId, recordedTitle }: { label: string; problemId?: number; recordedTitle?: string },
): number {
  return db.insert(
    `INSERT INTO contest_problems (contest_id, position, label, recorded_title, problem_id, version_id)
     SELECT :contestId, coalesce(max(position), 0) + 1, :label, :recordedTitle, :problemId,
       (SELECT version_id FROM problems WHERE id = :problemId)
     FROM contest_problems WHERE contest_id = :contestId`,
    { contestId, label, problemId, recordedTitle },
  );
}
