import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, vi } from "vitest";
import { runJob } from "../../../src/actions/judging/run-job.js";
import { byUsernames, Mentions } from "../../../src/rules/accounts/mentions.js";
import { message } from "../../../src/rules/message.js";
import { saveExtension } from "../../../src/store/courses/assignments.js";
import { saveEnrolment } from "../../../src/store/courses/courses.js";
import { claimJob, insertJob } from "../../../src/store/judging/jobs.js";
import { assay } from "../../support/cli.js";
import { contestOn, enter } from "../../support/contests.js";
import { folderWith } from "../../support/folders.js";
import { isOnDisk } from "../../support/on-disk.js";
import { answer } from "../../support/site.js";
import { stage } from "../../support/stage.js";
import { unzipBuffer } from "../../support/zip.js";

const NAME = "s00731942";
const SECRETS = [
  "731942",
  "學生甲",
  "first@school",
  "formerly-known",
  "own_source",
  "own output",
  "own question",
  "own reason",
  "own remark",
  "own draft",
  "Former Name",
  "own-login",
  "own-canvas",
];

/** After erasure these still point at the nameless row: what was done as staff, and contest results. */
const KEPT = [
  "audit_log.actor_id",
  "line_comments.author_id",
  "members.user_id",
  "problem_versions.author_id",
];

let staged, site, clients, userId, contests, claim, shared;

function references() {
  return site.db.all(
    `SELECT tables.name || '.' || "from" AS name, tables.name AS owner, "from" AS column, "table" AS target
     FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name)
     WHERE type = 'table' AND "table" IN ('users', 'submissions') ORDER BY 1`,
  );
}

function referring(submissionIds) {
  return references()
    .filter(({ owner, column, target }) =>
      site.db.get(
        `SELECT 1 FROM ${owner} WHERE ${column} IN (${target === "users" ? userId : submissionIds})`,
      ),
    )
    .map(({ name }) => name);
}

const foundOnDisk = () => SECRETS.filter((secret) => isOnDisk(staged.dataFolder, secret));

const standings = () =>
  Promise.all(
    contests.map(
      async ({ slug }) => (await clients.visitor.api("GET", `/contests/${slug}/standings`)).body.rows,
    ),
  );

beforeAll(async () => {
  staged = await stage({ username: "formerly-known", source: "int own_source;" });
  ({ site, clients } = staged);
  const { db } = site;
  const { owner, classmate, admin, assistant } = clients;
  userId = owner.account.id;
  await admin.api("PATCH", "/users/formerly-known", { username: NAME });
  const particulars = { studentNumber: "00731942", realName: "學生甲", email: "first@school.example" };
  saveEnrolment(db, staged.course.id, { userId, role: "student", ...particulars });
  db.run("UPDATE enrolments SET login = 'own-login', canvas_id = 'own-canvas' WHERE user_id = ?", userId);
  db.run(
    "INSERT INTO former_members (course_id, user_id, real_name, self_declared) VALUES (?, ?, 'Former Name', 0)",
    staged.otherCourse.id,
    userId,
  );
  await answer(owner, "sum", () => "own output");
  await owner.api("POST", "/problems/sum/drafts", { name: "source:c", text: "own draft" });
  shared = await staged.programBy(owner);

  contests = [
    contestOn(site, { problems: ["plain"] }),
    contestOn(site, { problems: ["plain"], teamSize: 2 }),
  ];
  const entries = [
    enter(site, contests[0], owner),
    enter(site, contests[1], [owner, classmate], { teamName: "Pair" }),
  ];
  for (const entry of entries) {
    for (const [verdict, score] of [
      ["WA", 0],
      ["AC", 100],
    ]) {
      const result = { verdict, score, message: message("help.failed"), tests: [], groups: [] };
      const id = await staged.programBy(owner, "int own_source;", "plain", result);
      db.run("UPDATE submissions SET participant_id = ?, communal = 1 WHERE id = ?", entry, id);
    }
  }
  await owner.api("POST", `/contests/${contests[0].slug}/clarifications`, { text: "own question" });
  const { body } = await admin.api("POST", `/contests/${contests[0].slug}/announcements`, {
    text: "請學生甲 (S00731942) 過來",
  });
  db.run("INSERT OR IGNORE INTO clarification_reads VALUES (?, ?)", body.id, userId);
  saveExtension(db, staged.assignment.id, userId, site.now());
  db.run(
    `INSERT INTO overrides (assignment_id, user_id, problem_id, points, reason, created_at)
     SELECT assignment_id, ?, problem_id, 7, 'own reason', 0 FROM assignment_problems`,
    userId,
  );
  const comment =
    "INSERT INTO line_comments (submission_id, author_id, line, text, created_at) VALUES (?, ?, 1, ?, 0)";
  db.run(comment, staged.program, assistant.account.id, "own remark");
  db.run(
    comment,
    await staged.programBy(classmate),
    userId,
    "Ask first@school.example, Former Name or own-login",
  );
  db.run("INSERT INTO explanations VALUES (?, 0, '{}', NULL)", staged.program);
  db.run(
    "INSERT INTO disputes SELECT id, problem_id, '1 2', 0 FROM submissions WHERE id = ?",
    staged.program,
  );
  db.run(
    'INSERT INTO audit_log (actor_id, action_json, created_at) VALUES (?, \'{"key":"help.failed"}\', 0)',
    userId,
  );
  db.run("UPDATE problem_versions SET author_id = ?", userId);
  db.run("INSERT INTO activations (user_id, code_hash, expires_at) VALUES (?, 'code', 1)", userId);
  const order = { kind: "judge" };
  insertJob(db, { lane: "programs", submissionId: staged.program, versionId: 1, order });
  claim = claimJob(db, "programs", site.now(), site.now() + 600_000);
});

it("exports their data, and nothing secret or of anyone else", async () => {
  const file = join(folderWith(), "person.zip");
  expect((await assay(["user", "export", NAME, file, "--data", staged.dataFolder])).status).toBe(0);
  const files = await unzipBuffer(readFileSync(file));
  const all = Object.values(files).join("\n");
  expect(SECRETS.filter((secret) => !all.includes(secret))).toEqual([]);
  expect(String(files[`submissions/${staged.program}/source.c`])).toBe("int own_source;");
  expect(JSON.parse(files["grades.json"])).toMatchObject([{ points: 7, maxPoints: 10 }]);
  expect(JSON.parse(files[`submissions/${staged.program}/submission.json`]).sentFor).toEqual([
    staged.course.slug,
  ]);
  const hashes = site.db.all("SELECT password_hash AS hash FROM users UNION SELECT secret_hash FROM tokens");
  for (const other of ["classmate", "assistant", ...hashes.map(({ hash }) => hash)])
    expect(all).not.toContain(other);
});

it("erases nothing unconfirmed, and not the last admin", async () => {
  expect((await clients.admin.post(`/manage/users/${NAME}/erase`, { confirm: "yes" })).status).toBe(422);
  expect((await assay(["user", "erase", NAME, "--data", staged.dataFolder])).stderr).toContain("--yes");
  expect((await clients.admin.api("POST", "/users/admin/erase", { confirm: "admin" })).status).toBe(409);
  for (const part of ["admin", "owner"]) expect((await clients[part].api("GET", "/me")).status).toBe(200);
});

it("leaves no row and no byte of them, and the standings as they were", async () => {
  const ids = site.db.all("SELECT id FROM submissions WHERE user_id = ?", userId).map(({ id }) => id);
  // A new table fails here until this person has a row in it.
  expect(referring(ids)).toEqual(references().map(({ name }) => name));
  expect(foundOnDisk()).toEqual(SECRETS);
  const before = await standings();
  expect(before.flat()).toMatchObject([{ solved: 1 }, { solved: 1, user: "Pair" }]);
  const { source } = JSON.parse(
    site.db.get("SELECT work_json FROM submissions WHERE id = ?", shared).work_json,
  );

  const logged = vi.spyOn(site.log, "error");
  const runner = () => erasing.then(site.runner);
  const erasing = clients.admin.post(`/manage/users/${NAME}/erase`, { confirm: NAME });
  await runJob({ ...site, runner }, claim, new AbortController().signal);
  expect((await erasing).location).toBe("/manage/users");

  expect(logged).not.toHaveBeenCalled();
  expect(referring(ids)).toEqual(KEPT);
  expect(foundOnDisk()).toEqual([]);
  expect(site.blobs.has(source)).toBe(true);
  const figures = (rows) =>
    rows.flat().map(({ rank, solved, penalty, score }) => [rank, solved, penalty, score]);
  const after = await standings();
  expect(figures(after)).toEqual(figures(before));
  expect(after.flat().map(({ user }) => user)).toEqual([`(erased ${userId})`, "Pair"]);
  expect((await clients.owner.api("GET", "/me")).status).toBe(401);
  expect((await clients.admin.get("/manage/users")).text).not.toContain("(erased");
  for (const path of ["/manage/audit", `/contests/${contests[0].slug}/clarifications`])
    expect((await clients.admin.get(path)).text).toContain(`(erased ${userId})`);
});

it("erases from the command line", async () => {
  expect((await assay(["user", "erase", "classmate", "--yes", "--data", staged.dataFolder])).status).toBe(0);
  expect((await clients.classmate.api("GET", "/me")).status).toBe(401);
});

it("replaces whole words, and leaves alone a problem or a later holder of the same name", () => {
  const mentions = new Mentions(["sum"], ["12"]);
  expect(mentions.replaced("Sum, summary, line 12", "X")).toBe("X, summary, line 12");
  expect(mentions.replaced(message("k", { slug: "sum", username: "sum" }), "X").values).toEqual({
    slug: "sum",
    username: "X",
  });
  const entries = [
    message("manage.audit.disabled", { username: "old" }),
    message("manage.audit.renamed", { from: "old", username: "new" }),
    message("manage.audit.enabled", { username: "old" }),
  ].map((action) => ({ action }));
  const about = byUsernames(entries, "new").flatMap(([usernames, period]) =>
    period.map(({ action }) => new Mentions(usernames, []).isAbout(action)),
  );
  expect(about).toEqual([false, true, true]);
});
