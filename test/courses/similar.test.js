import { beforeAll, expect, it, vi } from "vitest";
import { readSimilar, similarOverview, subjectIn } from "../../src/actions/courses/similar/similar.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { LIMITS } from "../../src/rules/limits.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { madeUpProgram, solutionsIn } from "../support/similar.js";
import { serve } from "../support/site.js";
import { unzipBuffer } from "../support/zip.js";

const { table, lines, search } = solutionsIn("python3");
let served;
let assistant;
let students;

beforeAll(async () => {
  served = await serve();
  assistant = await (await served.account("student", "assistant")).signIn();
  students = [];
  for (const number of [1, 2, 3, 4]) students.push(await served.account("student", `student${number}`));
});

/** Stores an accepted program without judging it, and gives its id. */
async function handIn(student, text, createdAt = served.site.now(), more = {}) {
  const { db, blobs } = served.site;
  const work = { kind: "program", language: "python3", source: await blobs.put(text), ...more };
  const { id: problemId, versionId } = problemBySlug(db, "sum");
  const id = insertSubmission(db, {
    userId: students[student].account.id,
    problemId,
    attemptId: null,
    work,
    createdAt,
  });
  insertResult(db, id, { result: { ...JUDGE_ERROR, verdict: "AC", score: 100 }, versionId, createdAt });
  return id;
}

let week = 0;

/** Each is open for a day of its own, so no test sees another's programs. */
function homework() {
  const at = served.site.now() - 7 * DAY * ++week;
  const course = courseOn(served.site, { student: students, assistant: [assistant] });
  const assignment = assignmentOn(served.site, course, { opensAt: at, dueAt: at + DAY });
  const path = `/courses/${course.slug}/assignments/${assignment.slug}/similar`;
  const read = async () => (await assistant.api("GET", `${path}/sum`)).body;
  return { at, path, read, place: { slug: course.slug, assignment: assignment.slug } };
}

it("finds an earlier verbatim copy, on the pages, in the API and from the command line", async () => {
  const { at, path, read, place } = homework();
  expect((await assistant.get(path)).text).toContain("once two students have handed one in");
  const source = `${table}# <script>\n`;
  const original = await handIn(1, source, at + 1);
  const copy = await handIn(0, source, at + 2);
  await handIn(0, search, at + 3);
  await handIn(2, lines, at + 4);
  await handIn(3, "print(1)", at + 5);
  await handIn(3, source, at - 1);
  await handIn(3, source, at + 2 * DAY);

  const report = await read();
  expect(report).toMatchObject({ students: 4, pairsCompared: 3, usual: null, tooShort: ["student4"] });
  expect(report.pairs[0]).toMatchObject({
    similarity: 1,
    identical: true,
    earlier: { username: "student2", submission: original },
    later: { username: "student1", submission: copy },
    matches: [{ earlier: { from: 2, to: 17 }, later: { from: 2, to: 17 } }],
  });

  const list = (await assistant.get(path)).text;
  for (const text of [`${path}/${original}/${copy}`, "not a verdict", "too short to tell"])
    expect(list).toContain(text);
  const sides = (await assistant.get(`${path}/${copy}/${original}`)).text;
  for (const text of ['id="earlier-1" href="#later-1"', 'id="later-1" href="#earlier-1"', "# &lt;script&gt;"])
    expect(sides).toContain(text);
  expect((await assistant.get(`${path}/${copy}/${copy + 5}`)).status).toBe(404);

  const { stdout } = await assay([
    "--data",
    served.dataFolder,
    "course",
    "similar",
    place.slug,
    place.assignment,
  ]);
  expect(stdout).toMatch(new RegExp(`100% +student2 #${original} +student1 #${copy}`));
});

it("discounts the starter code that staff paste, and keeps what was typed if it is too long", async () => {
  const { at, path, read } = homework();
  const starter = madeUpProgram(1, 40);
  for (const student of [0, 1]) await handIn(student, starter + [table, search][student], at + 1);
  expect((await read()).pairs[0].similarity).toBeGreaterThan(0.6);

  expect((await assistant.post(`${path}?problem=sum`, { starter })).status).toBe(303);
  const report = await read();
  expect(report).toMatchObject({ starter, pairsCompared: 1 });
  expect(report.pairs[0]?.similarity ?? 0).toBeLessThan(0.2);

  const refused = await assistant.post(path, { starter: `typed${"x".repeat(LIMITS.sourceBytes)}` });
  expect([refused.status, refused.text.includes("typedxxx")]).toEqual([413, true]);
  await assistant.api("PATCH", `${path}/sum`, { starter: "" });
  expect((await read()).pairs[0].similarity).toBeGreaterThan(0.6);
});

it("finds a copy that was moved into another file, and discounts the problem's starter", async () => {
  const { at, path, read } = homework();
  const { blobs, db } = served.site;
  const copied = madeUpProgram(9, 40);
  const files = { "helper.py": await blobs.put(copied) };
  const original = await handIn(0, copied, at + 1);
  const copy = await handIn(1, "import helper\n", at + 2, { main: "main.py", files });
  expect((await read()).pairs).toMatchObject([{ similarity: 1, identical: false }]);
  expect((await assistant.get(`${path}/${original}/${copy}`)).text).toMatch(/helper\.py<.*id="later-1"/s);
  const zip = await unzipBuffer((await assistant.get(path.replace(/similar$/, "sources.zip"))).bytes);
  expect(Object.keys(zip).join()).toContain(`/${copy}-counted/helper.py`);

  db.run(
    "UPDATE problems SET content_json = json_set(content_json, '$.starters', json(?)) WHERE slug = 'sum'",
    JSON.stringify({ python3: files }),
  );
  expect((await read()).pairs).toEqual([]);
});

it("discounts the code in the statement", async () => {
  const { at, read } = homework();
  const given = madeUpProgram(5, 40);
  for (const student of [0, 1]) await handIn(student, given, at + 1);
  expect((await read()).pairs).toHaveLength(1);
  const sql =
    "UPDATE problems SET content_json = json_set(content_json, '$.statement.markdown.en', ?) WHERE slug = 'sum'";
  served.site.db.run(sql, `Start from this:\n\n~~~python\n${given}~~~\n`);
  expect(await read()).toMatchObject({ pairs: [], tooShort: ["student1", "student2"] });
});

it("tells its progress, keeps the last ranking meanwhile, and tries again after a failure", async () => {
  const { at, read, place } = homework();
  const { site } = served;
  for (const student of [0, 1]) await handIn(student, table, at + 1);
  await read();
  await handIn(2, table, at + 2);

  let fail;
  const held = new Promise((_, reject) => {
    fail = reject;
  });
  const ranking = vi.spyOn(site.pool, "rankSimilar").mockReturnValueOnce(held);
  const subject = subjectIn(similarOverview(site, assistant.account, place));
  await readSimilar(site, subject, 0);
  await vi.waitUntil(() => ranking.mock.calls.length > 0, { timeout: 60_000 });
  expect(await readSimilar(site, subject, 0)).toMatchObject({
    progress: { done: 3, total: 3 },
    report: { pairsCompared: 1 },
  });

  fail(new Error("The thread died."));
  await expect(readSimilar(site, subject)).rejects.toThrow("The thread died.");
  expect((await read()).pairsCompared).toBe(3);
});
