import { basename } from "node:path";
import { expect, test } from "vitest";
import { DIGEST_COLUMNS, fileReferences } from "../../src/store/operations/file-references.js";
import { filesUnder } from "../support/ageing.js";
import { answer } from "../support/site.js";
import { stage } from "../support/stage.js";

const { site, clients, programBy } = await stage();
await answer(clients.classmate, "sum", () => "wrong");
await answer(clients.classmate, "sum", () => "wrong again");

const listed = DIGEST_COLUMNS.flatMap(({ table, columns }) => columns.map((name) => `${table}.${name}`));
const columns = site.db.all(
  `SELECT t.name AS tableName, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
   WHERE t.type = 'table' AND c.type IN ('TEXT', 'BLOB', 'ANY')`,
);
const all = (kind, ...args) => [...fileReferences(site.db, ...args)].flatMap((batch) => batch[kind]);

test("a column that could name a file is either read or known not to", () => {
  const withoutFiles =
    `assignments.settings_json audit_log.action_json clarifications.answer_json contests.settings_json
    explanations.explanation_json jobs.order_json problem_versions.change_json problems.help_json problems.tags_json
    problems.title_json recorded_runs.group_scores_json results.group_scores_json results.result_json
    training_lists.title_json training_lists.about_json training_lists.sections_json training_problems.note_json
    disputes.input sessions.data_json studies.study_json submissions.failure_json worker_languages.status_json`.split(
      /\s+/,
    );
  const suspects = columns
    .filter(({ name }) => /json|digest|blob|file|sha|source|input|output/.test(name))
    .map(({ tableName, name }) => `${tableName}.${name}`);
  expect(suspects.sort()).toEqual([...listed, ...withoutFiles].sort());
});

test("every file that any column names is listed, and every listed file exists", () => {
  const stored = new Set(filesUnder(site.blobs.folder).map((path) => basename(path)));
  const named = columns.flatMap(({ tableName, name }) =>
    site.db
      .all(`SELECT "${name}" AS text FROM ${tableName}`)
      .flatMap(({ text }) => String(text).match(/[0-9a-f]{64}/g) ?? [])
      .filter((digest) => stored.has(digest)),
  );
  expect(all("regenerable").length).toBeGreaterThan(10);
  expect(new Set([...all("needed"), ...all("regenerable")])).toEqual(new Set(named));
});

test("rows come in batches, and a second reading takes up where the first ended", async () => {
  const lastIds = new Map();
  const id = await programBy(clients.owner, "copied");
  site.db.run(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
     INSERT INTO submissions (user_id, problem_id, kind, created_at, work_json)
     SELECT user_id, problem_id, kind, created_at, work_json FROM submissions, n WHERE id = ?`,
    id,
  );
  const copied = await site.blobs.put("copied");
  const counts = [...fileReferences(site.db, lastIds)].map(
    ({ needed }) => needed.filter((one) => one === copied).length,
  );
  expect(counts.reduce((sum, count) => sum + count)).toBe(1201);
  expect(Math.max(...counts)).toBe(500);

  await programBy(clients.owner, "later");
  const since = all("needed", lastIds);
  expect(since).toContain(await site.blobs.put("later"));
  expect(since).not.toContain(copied);
});

test("a test that is named like a digest is not taken for a missing file", () => {
  const name = "ab".repeat(32);
  site.db.run("UPDATE problems SET package_json = json_set(package_json, '$.tests[0].name', ?)", name);
  expect(all("needed")).not.toContain(name);
  expect(all("lookalikes")).toContain(name);
});
