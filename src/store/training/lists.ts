import { groupedBy } from "../../rules/lists.js";
import type { Entry, Heading, ListContent, TrainingList } from "../../rules/training/list.js";
import type { Database } from "../database.js";
import { type Problem, problemsWhere } from "../problems/problems.js";

type ListRow = Omit<TrainingList, "sections"> & { readonly headings: Heading[] };

function listsWhere(db: Database, condition: string, ...values: unknown[]): TrainingList[] {
  const rows = db.all<ListRow>(
    `SELECT id, slug, course_id AS courseId, hidden AS "hidden:flag", title_json AS "title:json",
       about_json AS "about:json", sections_json AS "headings:json"
     FROM training_lists WHERE ${condition} ORDER BY position, id`,
    ...values,
  );
  return rows.map(({ headings, ...list }) => {
    const entries = db.all<Entry & { section: number }>(
      `SELECT section, problem_id AS problemId, note_json AS "note:json" FROM training_problems
       WHERE list_id = ? ORDER BY position`,
      list.id,
    );
    const bySection = groupedBy(entries, ({ section }) => section);
    const sections = headings.map((heading, index) => ({
      ...heading,
      entries: (bySection.get(index) ?? []).map(({ problemId, note }) => ({ problemId, note })),
    }));
    return { ...list, sections };
  });
}

export function listBySlug(db: Database, slug: string): TrainingList | undefined {
  return listsWhere(db, "slug = ?", slug)[0];
}

/** A course's in their order, or with null the site's. */
export function listsOf(db: Database, courseId: number | null): TrainingList[] {
  return listsWhere(db, "course_id IS ?", courseId);
}

export function listsHolding(db: Database, problemId: number): TrainingList[] {
  return listsWhere(db, "id IN (SELECT list_id FROM training_problems WHERE problem_id = ?)", problemId);
}

export function problemsByIds(db: Database, ids: readonly number[]): Problem[] {
  return problemsWhere(db, "id IN (SELECT value FROM json_each(?))", ids);
}

export function courseIdsWithLists(db: Database): number[] {
  return db.column("SELECT DISTINCT course_id FROM training_lists WHERE course_id IS NOT NULL ORDER BY 1");
}

/** An empty one, after the others. Returns its id. */
export function insertList(db: Database, slug: string, courseId: number | null): number {
  return db.insert(
    `INSERT INTO training_lists (slug, course_id, position, hidden, title_json, about_json, sections_json)
     SELECT :slug, :courseId, coalesce(max(position), 0) + 1, 1, '{}', '{}', '[]'
     FROM training_lists WHERE course_id IS :courseId`,
    { slug, courseId },
  );
}

export function saveListContent(db: Database, id: number, content: ListContent): void {
  db.run(
    "UPDATE training_lists SET hidden = ?, title_json = ?, about_json = ?, sections_json = ? WHERE id = ?",
    content.hidden,
    content.title,
    content.about,
    content.sections.map(({ title, about }) => ({ title, about })),
    id,
  );
  db.run("DELETE FROM training_problems WHERE list_id = ?", id);
  const rows = content.sections.flatMap(({ entries }, section) =>
    entries.map((each) => ({ ...each, section })),
  );
  for (const [position, row] of rows.entries())
    db.run(
      `INSERT INTO training_problems (list_id, problem_id, section, position, note_json)
       VALUES (:id, :problemId, :section, :position, :note)`,
      { ...row, id, position },
    );
}

export function saveListOrder(db: Database, ids: readonly number[]): void {
  for (const [index, id] of ids.entries())
    db.run("UPDATE training_lists SET position = ? WHERE id = ?", index + 1, id);
}

export function deleteListRow(db: Database, id: number): void {
  db.run("DELETE FROM training_lists WHERE id = ?", id);
}
