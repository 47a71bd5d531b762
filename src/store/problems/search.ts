import type { Localized } from "../../rules/message.js";
import type { Database } from "../database.js";

/** All that a search may find a problem by. Its editorial is never among it. */
export interface SearchedTexts {
  readonly slug: string;
  readonly title: Localized;
  readonly tags: readonly string[];
  readonly source: string | null;
  readonly statement: Localized;
}

export type SearchedPart = "names" | "topics" | "statement";

/** One word of a query. */
export interface Term {
  /** These must follow one another. */
  readonly words: string;
  /** The last of them may go on. */
  readonly isPrefix: boolean;
  /** Tags that it is a name for. Any of them will do in its place. */
  readonly tags: readonly string[];
}

export function hasUnindexed(db: Database): boolean {
  return db.exists("SELECT 1 FROM unindexed_problems LIMIT 1");
}

/** Indexes the problems that were added, changed or deleted since the last time. */
export function indexChanged(
  db: Database,
  partsOf: (texts: SearchedTexts) => Record<SearchedPart, string>,
): void {
  db.transaction(() => {
    const ids = db.column<number>("DELETE FROM unindexed_problems RETURNING id");
    db.run("DELETE FROM problem_words WHERE rowid IN (SELECT value FROM json_each(?))", ids);
    for (const id of ids) {
      const texts = db.get<SearchedTexts>(
        `SELECT slug, title_json AS "title:json", tags_json AS "tags:json", content_json ->> 'source' AS source,
           coalesce(content_json -> '$.statement.markdown', '{}') AS "statement:json" FROM problems WHERE id = ?`,
        id,
      );
      if (!texts) continue;
      db.run(
        `INSERT INTO problem_words (rowid, names, topics, statement)
         VALUES (CAST(:id AS INTEGER), :names, :topics, :statement)`,
        { id, ...partsOf(texts) },
      );
    }
  });
}

/** Within quotes, nothing is an operator. */
function quoted(words: string): string {
  return `"${words.replaceAll('"', '""')}"`;
}

/** The ids, in order, of the problems that have every term in one or another of these parts. */
export function problemsWith(db: Database, terms: readonly Term[], parts: readonly SearchedPart[]): number[] {
  const conditions = terms.map(({ words, isPrefix, tags }) => {
    const own = `{${parts.join(" ")}}: ${quoted(words)}${isPrefix ? "*" : ""}`;
    const others = parts.includes("topics") ? tags.map((tag) => `topics: ${quoted(tag)}`) : [];
    return `(${[own, ...others].join(" OR ")})`;
  });
  // One list crosses from SQLite far faster than thousands of rows.
  const sql = `SELECT json_group_array(rowid) AS "ids:json" FROM problem_words WHERE problem_words MATCH ?`;
  return db.value<number[]>(sql, conditions.join(" AND ")) ?? [];
}
