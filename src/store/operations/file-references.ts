import type { Digest } from "../../rules/problems/problem.js";
import type { Work } from "../../rules/submissions/work.js";
import type { Database } from "../database.js";

interface Holder {
  readonly table: string;
  readonly columns: readonly string[];
  /** How many rows take a few milliseconds to read. */
  readonly batch: number;
  /** A row that was read once may since have come to name a file that no other table names. */
  readonly rewritten?: boolean;
}

/** Every column that can refer to a blob, in every format of the database so far. */
export const DIGEST_COLUMNS: readonly Holder[] = [
  { table: "problem_versions", columns: ["spec_json"], batch: 10 },
  { table: "attempts", columns: ["inputs_json"], batch: 200 },
  { table: "submissions", columns: ["work_json"], batch: 500 },
  {
    table: "problems",
    columns: ["content_json", "materials_json", "package_json", "edits_json"],
    batch: 10,
    rewritten: true,
  },
];

/** What some rows refer to. A digest may come many times, and is needed if any batch says so. */
interface References {
  readonly needed: Digest[];
  /** Personal inputs and their answers. One that is missing was collected, and is made again when asked for. */
  readonly regenerable: Digest[];
  /** The ids of the submissions that name those. */
  readonly answerSubmissions: number[];
  /** Names and arguments that only look like digests, unless there is such a file. */
  readonly lookalikes: Digest[];
}

function isDigest(text: string): boolean {
  return /^[0-9a-f]{64}$/.test(text);
}

function gather(value: unknown, found: References, isText = false): void {
  if (typeof value === "string") {
    if (isDigest(value)) (isText ? found.lookalikes : found.needed).push(value);
  } else if (Array.isArray(value)) {
    for (const item of value) gather(item, found, true);
  } else if (value && typeof value === "object") {
    for (const [key, item] of Object.entries(value)) gather(item, found, key === "name" || key === "group");
  }
}

function gatherWork(id: number, work: Work, found: References): void {
  if (work.kind !== "answers") {
    gather(work, found);
    return;
  }
  for (const sent of work.answers) {
    const { input, answer, formerAnswer, ...rest } = sent;
    gather(sent.handout ? sent : rest, found);
    if (!sent.handout) found.regenerable.push(input, answer, ...(formerAnswer ? [formerAnswer] : []));
  }
  if (work.answers.some(({ handout }) => !handout)) found.answerSubmissions.push(id);
}

/**
 * Reads what the database refers to, a little at a time: let the event loop turn between batches. Given the
 * `lastIds` that an earlier reading filled, it reads only what may have changed since.
 */
export function* fileReferences(
  db: Pick<Database, "all">,
  lastIds = new Map<string, number>(),
): Generator<References> {
  for (const { table, columns, batch, rewritten } of DIGEST_COLUMNS) {
    if (rewritten) lastIds.delete(table);
    const sql = `SELECT id, '[' || ${columns.join(" || ',' || ")} || ']' AS json FROM ${table}
      WHERE id > ? ORDER BY id LIMIT ${batch}`;
    for (let count = batch; count === batch; ) {
      const rows = db.all<{ id: number; json: string }>(sql, lastIds.get(table) ?? 0);
      const found: References = { needed: [], regenerable: [], answerSubmissions: [], lookalikes: [] };
      for (const { id, json } of rows) {
        if (table === "submissions") gatherWork(id, JSON.parse(json)[0], found);
        else gather(JSON.parse(json), found);
        lastIds.set(table, id);
      }
      count = rows.length;
      yield found;
    }
  }
}

/** When the oldest problem was stored. */
export function firstReferenceAt(db: Database): number | undefined {
  return db.value<number>("SELECT created_at FROM problem_versions ORDER BY id LIMIT 1");
}

/** Reads the whole database at once. */
export function unusedAmong(db: Database, digests: readonly Digest[]): Digest[] {
  const unused = new Set(digests);
  for (const { needed, regenerable, lookalikes } of fileReferences(db))
    for (const digest of [needed, regenerable, lookalikes].flat()) unused.delete(digest);
  return [...unused];
}
