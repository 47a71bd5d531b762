import { fieldsOf } from "../../rules/fields.js";
import { DEFAULT_HELP } from "../../rules/judging/help.js";
import type { Localized } from "../../rules/message.js";
import type { BuiltProblem, Materials, ProblemContent, ProblemSpec } from "../../rules/problems/problem.js";
import { type ProblemSettings, problemSettings } from "../../rules/problems/settings.js";
import { NO_EDITS, type TestEdits } from "../../rules/problems/tests/edits.js";
import { type Database, present } from "../database.js";

/** A `folder` problem follows its package at every start. The others live in the data folder alone, and go by what changed them last. */
export type ProblemOrigin = "folder" | "import" | "browser";

export interface Problem extends ProblemSettings {
  readonly id: number;
  /** What people know it by. It never changes, and no other problem ever has it. */
  readonly number: number;
  readonly slug: string;
  readonly title: Localized;
  readonly tags: readonly string[];
  readonly origin: ProblemOrigin;
  /** Set if it is private to a course. */
  readonly courseId: number | null;
  readonly versionId: number;
}

const SETTINGS = fieldsOf(problemSettings).map(({ name, kind }) => ({
  name,
  kind,
  column: kind === "help" ? "help_json" : name.replace(/[A-Z]/g, "_$&").toLowerCase(),
}));
const DECODED: Readonly<Record<string, string>> = { boolean: ":flag", help: ":json" };

const SELECT_PROBLEM = `SELECT id, number, slug, title_json AS "title:json", tags_json AS "tags:json", origin,
  course_id AS courseId, version_id AS versionId,
  ${SETTINGS.map(({ name, kind, column }) => `${column} AS "${name}${DECODED[kind] ?? ""}"`)} FROM problems`;

export function problemsWhere(db: Database, condition: string, ...values: unknown[]): Problem[] {
  const rows = db.all<Problem>(`${SELECT_PROBLEM} WHERE ${condition}`, ...values);
  return rows.map((row) => ({ ...row, help: { ...DEFAULT_HELP, ...row.help } }));
}

export function allProblems(db: Database): Problem[] {
  return problemsWhere(db, "TRUE ORDER BY slug");
}

export function problemBySlug(db: Database, slug: string): Problem | undefined {
  return problemsWhere(db, "slug = ?", slug)[0];
}

/** Those whose package has this uuid, or whose identity or fingerprint it is. */
export function problemsKnownAs(db: Database, uuid: string): Problem[] {
  const known = "materials_json ->> 'uuid' = ? OR ? IN (identity, fingerprint) ORDER BY id";
  return problemsWhere(db, known, uuid, uuid.replaceAll("-", ""));
}

export function identityOf(db: Database, id: number): string {
  return present(db.value<string>("SELECT identity FROM problems WHERE id = ?", id));
}

export function saveFingerprint(db: Database, id: number, fingerprint: string): void {
  db.run("UPDATE problems SET fingerprint = ? WHERE id = ?", fingerprint, id);
}

export function problemById(db: Database, id: number): Problem {
  return present(problemsWhere(db, "id = ?", id)[0]);
}

export function problemExists(db: Database, id: number): boolean {
  return db.value("SELECT 1 FROM problems WHERE id = ?", id) !== undefined;
}

export function contentOf(db: Database, id: number): ProblemContent {
  return present(db.value(`SELECT content_json AS "content:json" FROM problems WHERE id = ?`, id));
}

/** The two things that a version is made from. */
export function testSourcesOf(db: Database, id: number): { packageSpec: ProblemSpec; edits: TestEdits } {
  const sql = `SELECT package_json AS "packageSpec:json", edits_json AS "edits:json" FROM problems WHERE id = ?`;
  return present(db.get(sql, id));
}

export function materialsOf(db: Database, id: number): Materials {
  return present(db.value(`SELECT materials_json AS "materials:json" FROM problems WHERE id = ?`, id));
}

/** Problems that are built side by side would otherwise be numbered as they happen to finish. */
export function reserveNumbers(db: Database, slugs: readonly string[]): void {
  const sql = `INSERT INTO reserved_numbers (slug) SELECT value FROM json_each(?)
    WHERE value NOT IN (SELECT slug FROM problems UNION ALL SELECT slug FROM reserved_numbers) ORDER BY key`;
  db.run(sql, slugs);
}

/**
 * Adds a problem or replaces its package, keeping its settings and edits. Of the difficulty that staff set and that
 * of the package, the later to change holds. Returns its id.
 */
export function savePackage(db: Database, slug: string, origin: ProblemOrigin, built: BuiltProblem): number {
  const { content, materials, spec } = built;
  const row = db.get<{ id: number }>(
    `INSERT INTO problems (slug, origin, title_json, tags_json, content_json, materials_json, package_json, edits_json, difficulty)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (slug) DO UPDATE SET origin = excluded.origin, title_json = excluded.title_json,
       tags_json = excluded.tags_json, content_json = excluded.content_json,
       materials_json = excluded.materials_json, package_json = excluded.package_json,
       difficulty = iif(excluded.difficulty IS content_json ->> 'difficulty', difficulty,
         coalesce(excluded.difficulty, nullif(difficulty, content_json ->> 'difficulty')))
     RETURNING id`,
    ...[
      slug,
      origin,
      content.title,
      content.tags,
      content,
      materials,
      spec,
      NO_EDITS,
      content.difficulty ?? null,
    ],
  );
  return present(row).id;
}

export function saveEdits(db: Database, id: number, edits: TestEdits): void {
  db.run("UPDATE problems SET edits_json = ? WHERE id = ?", edits, id);
}

/** What is left out stays as it is. */
export function saveSettings(db: Database, id: number, change: Partial<ProblemSettings>): void {
  const sql = `UPDATE problems SET ${SETTINGS.map(({ name, column }) => `${column} = :${name}`)} WHERE id = :id`;
  db.run(sql, { ...problemById(db, id), ...change, id });
}

export function saveCourseOfProblem(db: Database, id: number, courseId: number | null): void {
  db.run("UPDATE problems SET course_id = ? WHERE id = ?", courseId, id);
}

export function hasSubmissions(db: Database, id: number): boolean {
  return db.exists("SELECT 1 FROM submissions WHERE problem_id = ? LIMIT 1", id);
}

/** Only for a problem without submissions. */
export function deleteProblemRows(db: Database, id: number): void {
  db.run("DELETE FROM attempts WHERE problem_id = ?", id);
  db.run("UPDATE problems SET version_id = NULL WHERE id = ?", id);
  db.run("DELETE FROM problem_versions WHERE problem_id = ?", id);
  db.run("DELETE FROM problems WHERE id = ?", id);
}
