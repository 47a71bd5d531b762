import { type DraftVersion, LANGUAGE_DRAFT, SOURCE_DRAFT } from "../../rules/submissions/drafts.js";
import type { Database } from "../database.js";

/** One person's drafts on one problem. */
export interface Desk {
  readonly userId: number;
  readonly problemId: number;
}

const ON_DESK = "problem_id = :problemId AND user_id = :userId";
const NAMED = `${ON_DESK} AND name = :name`;

function versionsWhere(db: Database, condition: string, values: object, limit = -1): DraftVersion[] {
  return db.all(
    `SELECT id, name, writer, serial, aside AS "aside:flag", began_at AS beganAt, saved_at AS savedAt, text
       FROM drafts WHERE ${condition} ORDER BY id DESC LIMIT ${limit}`,
    values,
  );
}

/** The one last written comes first. */
export function draftNames(db: Database, desk: Desk): string[] {
  return db.column<string>(
    `SELECT name FROM drafts WHERE ${ON_DESK} GROUP BY name ORDER BY max(id) DESC`,
    desk,
  );
}

/** Newest first. */
export function versionsOfDraft(db: Database, desk: Desk, name: string): DraftVersion[] {
  return versionsWhere(db, NAMED, { ...desk, name });
}

export function currentDraft(db: Database, desk: Desk, name: string): DraftVersion | undefined {
  return versionsWhere(db, `${NAMED} AND NOT aside`, { ...desk, name }, 1)[0];
}

export function lastVersionBy(
  db: Database,
  desk: Desk,
  name: string,
  writer: string,
): DraftVersion | undefined {
  return versionsWhere(db, `${NAMED} AND writer = :writer`, { ...desk, name, writer }, 1)[0];
}

export function draftVersionById(db: Database, desk: Desk, id: number): DraftVersion | undefined {
  return versionsWhere(db, `${ON_DESK} AND id = :id`, { ...desk, id })[0];
}

export function lastWasSetAside(db: Database, desk: Desk, name: string): boolean {
  const sql = `SELECT aside FROM drafts WHERE ${NAMED} ORDER BY id DESC LIMIT 1`;
  return db.value(sql, { ...desk, name }) === 1;
}

interface Use {
  readonly language: string;
  readonly at: number;
}

/** The languages that a person last used. */
export interface LastLanguages {
  /** Chosen, written or submitted in, on this problem. */
  readonly here?: string;
  /** On any problem. */
  readonly submitted?: string;
  readonly drafted?: string;
}

export function lastLanguages(db: Database, desk: Desk): LastLanguages {
  const drafted = (condition: string): Use | undefined =>
    db.get(
      `SELECT iif(name = :choice, text, substr(name, length(:source) + 1)) AS language, saved_at AS at FROM drafts
       WHERE ${condition} AND NOT aside AND (name = :choice OR instr(name, :source) = 1) ORDER BY id DESC LIMIT 1`,
      { ...desk, choice: LANGUAGE_DRAFT, source: SOURCE_DRAFT },
    );
  const submitted = (condition: string): Use | undefined =>
    db.get(
      `SELECT work_json ->> 'language' AS language, created_at AS at FROM submissions
       WHERE ${condition} AND kind = 'program' ORDER BY id DESC LIMIT 1`,
      desk,
    );
  const [draft, submission] = [drafted(ON_DESK), submitted(ON_DESK)];
  return {
    here: (draft && draft.at >= (submission?.at ?? 0) ? draft : submission)?.language,
    submitted: submitted("user_id = :userId")?.language,
    drafted: drafted("user_id = :userId")?.language,
  };
}

export function insertDraftVersion(db: Database, desk: Desk, version: Omit<DraftVersion, "id">): void {
  db.insert(
    `INSERT INTO drafts (user_id, problem_id, name, writer, serial, aside, began_at, saved_at, bytes, text)
     VALUES (:userId, :problemId, :name, :writer, :serial, :aside, :beganAt, :savedAt, octet_length(:text), :text)`,
    { ...desk, ...version },
  );
}

export function deleteDraftVersion(db: Database, id: number): void {
  db.run("DELETE FROM drafts WHERE id = ?", id);
}

export function deleteDraft(db: Database, desk: Desk, name: string): void {
  db.run(`DELETE FROM drafts WHERE ${NAMED}`, { ...desk, name });
}

export function draftUsage(db: Database, userId: number): { bytes: number; versions: number } {
  const sql = "SELECT total(bytes) AS bytes, count(*) AS versions FROM drafts WHERE user_id = ?";
  return db.get(sql, userId) ?? { bytes: 0, versions: 0 };
}

/** Deletes the oldest version that a later draft has replaced. False if there is none. */
export function deleteOldestVersion(db: Database, userId: number): boolean {
  const sql = `DELETE FROM drafts WHERE id = (
    SELECT id FROM drafts AS old WHERE user_id = ? AND EXISTS (
      SELECT 1 FROM drafts WHERE problem_id = old.problem_id AND user_id = old.user_id AND name = old.name
        AND id > old.id AND NOT aside)
    ORDER BY id LIMIT 1)`;
  return db.run(sql, userId) === 1;
}
