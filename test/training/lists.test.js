import { beforeAll, describe, expect, it } from "vitest";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { cellOf } from "../../src/rules/training/cell.js";
import { keepUsernamePrivate } from "../../src/store/accounts/public-names.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { contestOn, enter } from "../support/contests.js";
import { courseOn } from "../support/courses.js";
import { serve } from "../support/site.js";

let served, site, admin, coach, other, assistant;
let made = 0;

beforeAll(async () => {
  served = await serve();
  ({ site } = served);
  admin = await served.account("admin");
  coach = await (await served.account("instructor")).signIn();
  other = await served.account("instructor");
  assistant = await served.account();
});

async function problem(settings = { hidden: false }, by = coach) {
  const slug = `copy-${++made}`;
  await by.api("POST", "/problems/sum/copy", { slug });
  expect((await by.api("PATCH", `/problems/${slug}`, settings)).status).toBe(200);
  return slug;
}

async function listOf(problems, rest = {}) {
  const { status, body } = await coach.api("POST", "/lists", {
    title: "Path",
    sections: [{ problems }],
    ...rest,
  });
  expect(status, JSON.stringify(body)).toBe(201);
  return body.slug;
}

async function send({ account }, slug, score, extra = {}) {
  const work = { kind: "program", language: "c", source: await site.blobs.put("int main;") };
  const { id: problemId, versionId } = problemBySlug(site.db, slug);
  const createdAt = site.now();
  const id = insertSubmission(site.db, {
    userId: account.id,
    problemId,
    attemptId: null,
    work,
    createdAt,
    ...extra,
  });
  const result = { ...JUDGE_ERROR, verdict: score === 100 ? "AC" : "WA", score };
  insertResult(site.db, id, { result, versionId, createdAt });
  refreshBestScore(site.db, account.id, problemId);
  return id;
}

const read = async (client, path) => (await client.api("GET", `/lists${path}`)).body;
const namesIn = ({ sections }) => sections.map(({ problems }) => problems.map((each) => each.problem));

describe("a student", () => {
  it("sees progress and what is next, on the list, the home page and the course's page", async () => {
    const student = await (await served.account()).signIn();
    const course = courseOn(site, { student: [student], instructor: [coach] });
    const slug = await listOf(["sum", "plain"], { course: course.slug, title: "<Week> one" });
    expect(await read(student, `/${slug}`)).toMatchObject({ solved: 0, total: 2, next: "sum" });
    await send(student, "sum", 100);
    await send(student, "plain", 40);
    expect(await read(student, `/${slug}`)).toMatchObject({
      solved: 1,
      next: "plain",
      sections: [{ problems: [{ score: 100 }, { score: 40 }] }],
    });
    for (const path of [`/lists/${slug}`, "/lists", `/courses/${course.slug}`, "/"]) {
      const { text } = await student.get(path);
      expect(text, path).toContain("&lt;Week&gt; one");
      expect(text, path).toContain("1 of 2 solved");
    }
  });

  it("is shown no draft, archived or private problem, nor the words about it", async () => {
    const student = await served.account();
    const [draft, archived, kept] = [await problem({ hidden: true }), await problem(), await problem()];
    const slug = await listOf([], {
      sections: [
        { title: "Open", problems: ["sum", archived, { problem: kept, note: "Secret note" }] },
        { title: "Secret section", problems: [draft] },
      ],
    });
    await coach.api("PATCH", `/problems/${archived}`, { archived: true });
    await coach.api("PATCH", `/problems/${kept}`, { course: courseOn(site, { instructor: [coach] }).slug });
    const seen = await read(student, `/${slug}`);
    expect(namesIn(seen)).toEqual([["sum"]]);
    expect(seen.total).toBe(1);
    expect((await served.visitor().get(`/lists/${slug}`)).text).not.toMatch(/Secret|copy-/);

    // Staff who cannot see the private problem do not lose it by saving.
    const edited = await read(other, `/${slug}/edit`);
    expect(namesIn(edited)).toEqual([["sum", archived], [draft]]);
    expect((await other.api("PATCH", `/lists/${slug}`, edited)).status).toBe(200);
    expect(namesIn(await read(coach, `/${slug}`))).toEqual([["sum", archived, kept], [draft]]);
  });

  it("finds neither a draft list nor another course's", async () => {
    const student = await served.account();
    const course = courseOn(site, { instructor: [coach] }).slug;
    for (const slug of [await listOf(["sum"], { hidden: true }), await listOf(["sum"], { course })]) {
      expect((await student.api("GET", `/lists/${slug}`)).status).toBe(404);
      expect((await read(student, "")).lists.map((each) => each.slug)).not.toContain(slug);
    }
  });

  it("is not told the topic of a problem while a contest on it runs", async () => {
    const [student, contested] = [await served.account(), await problem()];
    const slug = await listOf(["sum", contested]);
    enter(site, contestOn(site, { problems: [contested] }), student);
    expect(namesIn(await read(student, `/${slug}`))).toEqual([["sum"]]);
  });
});

describe("staff", () => {
  it("are told every unknown problem, a repeat, and a problem of another course", async () => {
    const kept = await problem({ course: courseOn(site, { instructor: [coach] }).slug });
    const refusal = async (problems) =>
      JSON.stringify((await coach.api("POST", "/lists", { title: "No", sections: [{ problems }] })).body);
    expect(await refusal(["nope", "sum", "nix"])).toContain("nope, nix");
    expect(await refusal(["sum", `#${problemBySlug(site.db, "sum").number}`])).toMatch(
      /twice|more than once/,
    );
    expect(await refusal([kept])).toContain("private to a course");
    expect((await coach.api("GET", "/lists/no")).status).toBe(404);
  });

  it("reorder lists", async () => {
    const course = courseOn(site, { instructor: [coach] }).slug;
    const [a, b, c] = [
      await listOf([], { course }),
      await listOf([], { course }),
      await listOf([], { course }),
    ];
    await coach.api("PATCH", `/lists/${c}`, { position: 1 });
    await coach.post(`/lists/${b}/move`, { position: "2" });
    expect((await read(coach, `?course=${course}`)).lists.map(({ slug }) => slug)).toEqual([c, b, a]);
  });

  it("lose a deleted problem from a list, and a list with its course, after a warning", async () => {
    const course = courseOn(site, { instructor: [coach] }).slug;
    const doomed = await problem({ hidden: true });
    const slug = await listOf([doomed, "sum"], { course });
    expect((await coach.api("DELETE", `/problems/${doomed}`)).status).toBe(200);
    expect(namesIn(await read(coach, `/${slug}`))).toEqual([["sum"]]);
    expect((await coach.api("DELETE", `/courses/${course}`)).status).toBe(409);
    await coach.api("DELETE", `/courses/${course}?confirm=${course}`);
    expect((await admin.api("GET", `/lists/${slug}`)).status).toBe(404);
  });
});

describe("the form", () => {
  const post = async (path, pairs) =>
    coach.get(
      path,
      {},
      { method: "POST", body: new URLSearchParams([["_csrf", await coach.csrf()], ...pairs]) },
    );
  const section = (heading, problems, translations = {}) =>
    Object.entries({ heading, words: "", problems, add: "", translations: JSON.stringify(translations) });

  it("takes 300 problems as they are pasted", async () => {
    const slugs = Array.from({ length: 300 }, (_, index) => `many-${index}`);
    const columns =
      "title_json, tags_json, origin, version_id, content_json, materials_json, package_json, edits_json";
    site.db.run(
      `INSERT INTO problems (slug, ${columns}) SELECT value, ${columns} FROM json_each(?), problems WHERE slug = 'sum'`,
      slugs,
    );
    const lines = `\r\n MANY-0 | First, *slowly*\r\n\r\nmany-1\tSecond\r\nmany-2，many-3,\r\n${slugs.slice(4).join("\r\n")}`;
    const { location } = await post("/new-list", [["title", "Many"], ...section("All", lines)]);
    expect(location).toBe("/lists/many");
    const list = await read(coach, "/many");
    expect(namesIn(list)).toEqual([slugs]);
    expect(list.sections[0].problems.slice(0, 3).map(({ note }) => note)).toEqual([
      "First, *slowly*",
      "Second",
      "",
    ]);
    expect((await coach.get("/lists/many/edit")).text).toContain(
      "many-0 | First, *slowly*\nmany-1 | Second\nmany-2\n",
    );
    await coach.api("DELETE", "/lists/many");
  });

  it("keeps the other languages", async () => {
    const slug = await listOf([], {
      sections: [{ title: "Sums", problems: [{ problem: "sum", note: "Add" }] }],
    });
    await post(`/lists/${slug}/edit`, [
      ...Object.entries({ language: "zh-Hant", title: "路徑" }),
      ...section("加法", "sum | 相加", { title: { en: "Sums" } }),
    ]);
    expect(await read(coach, `/${slug}/edit`)).toMatchObject({
      title: { en: "Path", "zh-Hant": "路徑" },
      sections: [
        { title: { en: "Sums", "zh-Hant": "加法" }, problems: [{ note: { en: "Add", "zh-Hant": "相加" } }] },
      ],
    });
    expect((await served.visitor().get(`/lists/${slug}?lang=zh-Hant`)).text).toContain("相加");
  });

  it("moves a section without saving, and gives back what was typed over another's change", async () => {
    const slug = await listOf(["sum"]);
    const { revision } = await read(coach, `/${slug}/edit`);
    const typed = [
      ["title", "Mine"],
      ["revision", revision],
      ...section("Alpha", "sum"),
      ...section("Beta", "plain"),
    ];
    const moved = await post(`/lists/${slug}/edit`, [...typed, ["_arrange", "up 1"]]);
    expect(moved.text).toMatch(/value="Beta".*value="Alpha"/s);
    await other.api("PATCH", `/lists/${slug}`, { title: "Theirs" });
    const refused = await post(`/lists/${slug}/edit`, typed);
    expect(refused.status).toBe(409);
    expect(refused.text).toMatch(/value="Mine".*value="Alpha".*value="Beta"/s);
    expect(await read(coach, `/${slug}`)).toMatchObject({ title: "Theirs", total: 1 });
  });
});

describe("the grid", () => {
  it.each([
    [[0, 0], "tried"],
    [[0, 0, 0], "stuck"],
    [[0, 0, 10], "tried"],
    [[0, 0, 0, null], "pending"],
    [[0, 0, 0, 100, 0, 0, 0], "solved"],
  ])("takes the scores %j for %s", (scores, standing) => {
    const tries = scores.map((score, id) => ({
      id,
      score: score ?? 0,
      verdict: score === null ? null : "WA",
    }));
    expect(cellOf(tries).standing).toBe(standing);
  });

  it("shows a course's work to its staff alone, and who is stuck", async () => {
    const [ann, ben, idle] = [
      await served.account("student", "ann"),
      await served.account("student", "ben"),
      await served.account("student", "idle"),
    ];
    const task = await problem();
    await send(ben, task, 100);
    const course = courseOn(site, {
      student: [ann, ben, idle],
      assistant: [assistant],
      instructor: [coach],
    }).slug;
    keepUsernamePrivate(site.db, ben.account.id);
    const slug = await listOf([task, "sum"]);
    await send(ann, "sum", 100);
    let latest;
    for (const score of [30, 10, 30, 0]) latest = await send(ann, task, score);
    const withheld = await send(ben, "sum", 100);
    site.db.run("UPDATE submissions SET withheld_from = 'public' WHERE id = ?", withheld);

    const standings = ({ rows }) =>
      Object.fromEntries(rows.map((row) => [row.user, row.cells.map((cell) => cell?.standing)]));
    const grid = await read(coach, `/${slug}/students?course=${course}`);
    expect(standings(grid)).toEqual({
      ann: ["stuck", "solved"],
      ben: [undefined, "solved"],
      idle: [undefined, undefined],
    });
    expect(grid.stuck).toEqual([
      { user: "ann", realName: null, problem: task, tries: 4, best: 30, submission: latest },
    ]);
    expect(standings(await read(assistant, `/${slug}/students`)).ben).toEqual([undefined, "pending"]);
    expect((await coach.get(`/lists/${slug}/students?course=${course}`)).text).toContain(`#${latest}`);

    // Other staff read only what was sent for no course, under its sender's nickname.
    expect((await other.api("GET", `/lists/${slug}/students?course=${course}`)).status).toBe(404);
    const nickname = site.db.value("SELECT nickname FROM users WHERE username = 'ben'");
    expect(standings(await read(other, `/${slug}/students`))).toEqual({ [nickname]: ["solved", undefined] });
    expect((await ann.api("GET", `/lists/${slug}/students`)).status).toBe(403);
  });
});

it("is scripted with `assay list`", async () => {
  const list = async (args, options) => {
    const result = await assay(["--data", served.dataFolder, "list", ...args], options);
    expect(result.status, result.stderr).toBe(0);
    return result.stdout;
  };
  const stdin =
    "\uFEFFtitle: Scripted\r\nsections:\r\n  - title: One\r\n    problems: [{problem: sum, note: Easy}]\r\n";
  await list(["create", "scripted", "--from", "-", "--draft"], { stdin });
  await list(["add", "scripted", "plain,sum", "--section", "Two"]);
  expect(await list(["show", "scripted"])).toMatch(/2\. Two\n\s+plain.*\n\s+sum.*Easy/);
  await list(["remove", "scripted", "plain"]);
  expect(await list(["all"])).toMatch(/scripted\s+1\s+Draft\s+Scripted/);
  await list(["set", "scripted", "--from", "-", "--no-draft"], {
    stdin: await list(["show", "scripted", "--source"]),
  });
  expect(await read(served.visitor(), "/scripted")).toMatchObject({ total: 1, hidden: false });
  await send(await served.account("student", "solver"), "sum", 100);
  expect(await list(["students", "scripted"])).toMatch(/solver\s+1 \/ 1/);
  await list(["delete", "scripted", "--yes"]);
  expect(await list(["all"])).not.toContain("scripted");
});
