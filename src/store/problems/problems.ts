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
  readonly slug: string;
  readonly title: Localized;
  readonly tags: readonly string[];
  readonly origin: ProblemOrigin;
  /** Set if it is private to a course. */
  readonly courseId: number | null;
  readonly versionId: number;
}

type ProblemRow = Omit<Problem, "title" | "tags" | "help"> & Record<"title" | "tags" | "help", string>;

const SETTINGS = fieldsOf(problemSettings).map(({ name, kind }) => ({
  name,
  kind,
  column: kind === "help" ? "help_json" : name.replace(/[A-Z]/g, "_$&").toLowerCase(),
}));
const SWITCHES = SETTINGS.filter(({ kind }) => kind === "boolean");

const SELECT_PROBLEM = `SELECT id, slug, title_json AS title, tags_json AS tags, origin, course_id AS courseId,
  version_id AS versionId, ${SETTINGS.map(({ name, column }) => `${column} AS ${name}`)} FROM problems`;

function fromRow(row: ProblemRow): Problem {
  const help = { ...DEFAULT_HELP, ...JSON.parse(row.help) };
  const problem = { ...row, title: JSON.parse(row.title), tags: JSON.parse(row.tags), help };
  for (const { name } of SWITCHES) Reflect.set(problem, name, Reflect.get(row, name) === 1);
  return problem;
}

export function allProblems(db: Database): Problem[] {
  return db.all<ProblemRow>(`${SELECT_PROBLEM} ORDER BY slug`).map(fromRow);
}

export function problemBySlug(db: Database, slug: string): Problem | undefined {
  const row = db.get<ProblemRow>(`${SELECT_PROBLEM} WHERE slug = ?`, slug);
  return row && fromRow(row);
}

/** Those whose package has this uuid, or whose identity or fingerprint it is. */
export function problemsKnownAs(db: Database, uuid: string): Problem[] {
  const query = `${SELECT_PROBLEM} WHERE materials_json ->> 'uuid' = ? OR ? IN (identity, fingerprint) ORDER BY id`;
  return db.all<ProblemRow>(query, uuid, uuid.replaceAll("-", "")).map(fromRow);
}

export function identityOf(db: Database, id: number): string {
  return present(db.get<{ identity: string }>("SELECT identity FROM problems WHERE id = ?", id)).identity;
}

export function saveFingerprint(db: Database, id: number, fingerprint: string): void {
  db.run("UPDATE problems SET fingerprint = ? WHERE id = ?", fingerprint, id);
}

export function problemById(db: Database, id: number): Problem {
  return fromRow(present(db.get<ProblemRow>(`${SELECT_PROBLEM} WHERE id = ?`, id)));
}

export function contentOf(db: Database, id: number): ProblemContent {
  return JSON.parse(
    present(db.get<{ json: string }>("SELECT content_json AS json FROM problems WHERE id = ?", id)).json,
  );
}

/** The two things that a version is made from. */
export function testSourcesOf(db: Database, id: number): { packageSpec: ProblemSpec; edits: TestEdits } {
  const row = present(
    db.get<{ package_json: string; edits_json: string }>(
      "SELECT package_json, edits_json FROM problems WHERE id = ?",
      id,
    ),
  );
  return { packageSpec: JSON.parse(row.package_json), edits: JSON.parse(row.edits_json) };
}

export function materialsOf(db: Database, id: number): Materials {
  return JSON.parse(
    present(db.get<{ json: string }>("SELECT materials_json AS json FROM problems WHERE id = ?", id)).json,
  );
}

/** Adds a problem or replaces its package, keeping its settings and edits. Returns its id. */
export function savePackage(db: Database, slug: string, origin: ProblemOrigin, built: BuiltProblem): number {
  const { content, materials, spec } = built;
  const row = db.get<{ id: number }>(
    `INSERT INTO problems (slug, origin, title_json, tags_json, content_json, materials_json, package_json, edits_json)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (slug) DO UPDATE SET origin = excluded.origin, title_json = excluded.title_json,
       tags_json = excluded.tags_json, content_json = excluded.content_json,
       materials_json = excluded.materials_json, package_json = excluded.package_json
     RETURNING id`,
    slug,
    origin,
    ...[content.title, content.tags, content, materials, spec, NO_EDITS].map((value) =>
      JSON.stringify(value),
    ),
  );
  return present(row).id;
}

export function saveEdits(db: Database, id: number, edits: TestEdits): void {
  db.run("UPDATE problems SET edits_json = ? WHERE id = ?", JSON.stringify(edits), id);
}

/** What is left out stays as it is. */
export function saveSettings(db: Database, id: number, change: Partial<ProblemSettings>): void {
  const settings = { ...problemById(db, id), ...change };
  const values = SETTINGS.map(({ name, kind }) => {
    const value: unknown = Reflect.get(settings, name);
    return kind === "help" ? JSON.stringify(value) : kind === "boolean" ? Number(value) : value;
  });
  db.run(`UPDATE problems SET ${SETTINGS.map(({ column }) => `${column} = ?`)} WHERE id = ?`, ...values, id);
}

export function saveCourseOfProblem(db: Database, id: number, courseId: number | null): void {
  db.run("UPDATE problems SET course_id = ? WHERE id = ?", courseId, id);
}

export function hasSubmissions(db: Database, id: number): boolean {
  return db.get("SELECT 1 FROM submissions WHERE problem_id = ? LIMIT 1", id) !== undefined;
}

/** Only for a problem without submissions. */
export function deleteProblemRows(db: Database, id: number): void {
  db.run("DELETE FROM attempts WHERE problem_id = ?", id);
  db.run("UPDATE problems SET version_id = NULL WHERE id = ?", id);
  db.run("DELETE FROM problem_versions WHERE problem_id = ?", id);
  db.run("DELETE FROM problems WHERE id = ?", id);
}
