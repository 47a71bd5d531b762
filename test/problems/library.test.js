import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { beforeAll, describe, expect, it } from "vitest";
import { contestChanged } from "../../src/actions/contests/changed.js";
import { problemFor, problemsFor } from "../../src/actions/problems/problem-for.js";
import { listProblems } from "../../src/actions/problems/problems.js";
import { storeProblem, wholeProblem } from "../../src/actions/problems/versions.js";
import { shipped } from "../../src/resources/paths.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { message } from "../../src/rules/message.js";
import { estimateDifficulty } from "../../src/rules/problems/difficulty.js";
import { setThawedAt } from "../../src/store/contests/contests.js";
import { Database } from "../../src/store/database.js";
import {
  allProblems,
  deleteProblemRows,
  problemBySlug,
  saveCourseOfProblem,
  saveSettings,
} from "../../src/store/problems/problems.js";
import { hydroPackage } from "../importers/fixtures.js";
import { readOne } from "../importers/support.js";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { folderWith } from "../support/folders.js";
import { storeProgram } from "../support/hidden-results.js";
import { serve } from "../support/site.js";

let now = Date.UTC(2030, 0, 1);
let served;
let site;
let teacher;
let students;

/** Stores a copy of `plain`, or replaces it. */
function add(slug, content = {}, settings = {}) {
  const model = wholeProblem(site, "plain");
  const built = { ...model, content: { ...model.content, title: { en: slug }, tags: [], ...content } };
  const arrival = { slug, origin: "import", change: message("problem.change.installed") };
  const id = site.db.transaction(() => storeProblem(site, OPERATOR, arrival, built));
  saveSettings(site.db, id, settings);
  return problemBySlug(site.db, slug);
}

const rowsFor = async (client, query) => (await client.api("GET", `/problems?${query}`)).body.problems;
const slugsFor = async (client, query) => (await rowsFor(client, query)).map(({ slug }) => slug);
const rowOf = async (client, slug) => (await rowsFor(client, "")).find((row) => row.slug === slug);
const send = (client, slug, verdict, participantId) =>
  storeProgram(site, client, slug, { participantId, outcome: { verdict } });

beforeAll(async () => {
  served = await serve({ now: () => now });
  site = served.site;
  teacher = await (await served.account("instructor")).signIn();
  students = await Promise.all([1, 2, 3, 4, 5].map(() => served.account()));
});

describe("a number", () => {
  it("outlasts a new package, and is not given again after a deletion", () => {
    expect(["plain", "sum"].map((slug) => problemBySlug(site.db, slug).number)).toEqual([1, 2]);
    const { id } = add("gone");
    expect(add("gone", { tags: ["new"] }).number).toBe(3);
    expect(listProblems(site, OPERATOR)).toHaveLength(3);
    deleteProblemRows(site.db, id);
    expect(listProblems(site, OPERATOR)).toHaveLength(2);
    expect(add("gone").number).toBe(4);
  });

  it("finds its problem first, unless the reader may not see it", async () => {
    const { number } = add("secret", {}, { hidden: true });
    add("a-mention", { title: { en: `Top ${number}` } });
    for (const typed of [number, `#${number}`, String.fromCodePoint(0xff10 + number)])
      expect((await slugsFor(teacher, `search=${encodeURIComponent(typed)}`))[0]).toBe("secret");
    expect(await slugsFor(students[0], `search=${number}`)).not.toContain("secret");
  });

  it("is given to the problems of an older site, in the order that they came", () => {
    const file = join(folderWith(), "assay.db");
    const old = new Sqlite(file);
    for (const name of readdirSync(shipped("migrations")).sort().slice(0, 3))
      old.exec(readFileSync(shipped("migrations", name), "utf8"));
    old.exec(`PRAGMA user_version = 3;
      INSERT INTO problems (id, slug, title_json, tags_json, origin, content_json, materials_json, package_json, edits_json)
      SELECT column1, column2, '{}', '[]', 'import', '{}', '{}', '{}', '{}' FROM (VALUES (7, 'z'), (90, 'a'))`);
    old.close();
    const db = new Database(file);
    expect(allProblems(db).map(({ slug, number }) => `${slug} ${number}`)).toEqual(["a 2", "z 1"]);
    db.close();
  });
});

describe("a difficulty", () => {
  it("is set in the API and the form, noted in the log, and refused outside the scale", async () => {
    add("rated");
    const patch = (difficulty) => teacher.api("PATCH", "/problems/rated", { difficulty });
    expect((await patch(4)).body.difficulty).toBe(4);
    for (const bad of [0, 11, 2.5]) expect((await patch(bad)).body.error.code).toBe("invalid");
    const post = async (difficulty) => {
      const [, revision] = (await teacher.get("/problems/rated/settings")).text.match(
        /name="revision" value="(.*?)"/,
      );
      return teacher.post("/problems/rated/settings", { revision, difficulty });
    };
    expect((await post("hard")).text).toContain("<option selected>4</option>");
    await post("7");
    expect(await rowOf(students[0], "rated")).toMatchObject({ difficulty: 7 });
    await post("");
    expect(await rowOf(students[0], "rated")).toMatchObject({ difficulty: null });
    const logged = "SELECT count(*) FROM audit_log WHERE action_json LIKE '%settings.difficulty%'";
    expect(site.db.value(logged)).toBe(3);
  });

  it("follows whichever changed last, the package or the setting", () => {
    expect(add("packed", { difficulty: 3 }).difficulty).toBe(3);
    expect(add("packed").difficulty).toBe(null);
    add("packed", { difficulty: 3 }, { difficulty: 8 });
    expect(add("packed", { difficulty: 3, tags: ["new"] }).difficulty).toBe(8);
    expect(add("packed", { difficulty: 5 }).difficulty).toBe(5);
  });

  it("goes through an export as staff set it", async () => {
    add("leaving", { difficulty: 2 }, { difficulty: 9 });
    const [zip, data] = [join(folderWith(), "leaving.zip"), folderWith()];
    await assay(["export", "leaving", zip, "--data", served.dataFolder]);
    await assay(["import", zip, "--data", data]);
    const { stdout } = await assay([
      "problem",
      "list",
      "--difficulty",
      "9",
      "--sort",
      "-solved",
      "--data",
      data,
    ]);
    expect(stdout).toMatch(/^leaving +Draft +1 +9 +0 +leaving$/m);
  });

  it.each([
    ["6", 6],
    ["'6'", 6],
    ["0", undefined],
    ["null", undefined],
  ])("is read from Hydro's %s", async (written, difficulty) => {
    const files = { ...hydroPackage(), "problem.yaml": `title: A\ndifficulty: ${written}` };
    expect((await readOne(files)).difficulty).toBe(difficulty);
  });

  it("is estimated from five students on, higher as fewer solve it", () => {
    const estimates = [
      [4, 4],
      [5, 5],
      [5, 0],
      [100, 100],
      [100, 50],
      [100, 0],
    ];
    expect(estimates.map(([tried, solved]) => estimateDifficulty({ tried, solved }))).toEqual([
      undefined,
      2,
      9,
      1,
      6,
      10,
    ]);
  });
});

describe("the counts", () => {
  it("are of students, each once, and follow a change of role", async () => {
    add("counted");
    for (const [index, student] of students.entries())
      await send(student, "counted", index < 2 ? "AC" : "WA");
    for (const client of [students[0], students[2], teacher]) await send(client, "counted", "AC");
    expect(await rowOf(students[0], "counted")).toMatchObject({
      solvedBy: 3,
      estimatedDifficulty: 5,
      progress: "solved",
    });
    expect((await served.visitor().get("/")).text).toContain("~5");
    const setRole = (role) =>
      site.db.run("UPDATE users SET role = ? WHERE id = ?", role, students[0].account.id);
    setRole("instructor");
    expect(await rowOf(teacher, "counted")).toMatchObject({ solvedBy: 2 });
    setRole("student");
    expect(await rowOf(teacher, "counted")).toMatchObject({ solvedBy: 3 });
  });

  it("tell nothing while a contest runs, nor of frozen results after it", async () => {
    add("contested", { source: "Hidden Cup", tags: ["hint"] }, { difficulty: 3 });
    const contest = contestOn(site, { problems: ["contested"], freezesAt: now - MINUTE });
    for (const student of students) await send(student, "contested", "AC", enter(site, contest, student));
    const visitor = served.visitor();
    const running = await rowOf(visitor, "contested");
    expect([running.solvedBy, running.source, running.difficulty]).toEqual([undefined, undefined, null]);
    for (const query of ["source=hidden", "difficulty=3", "tag=hint", "search=hint", "search=cup"])
      expect(await slugsFor(visitor, query), query).not.toContain("contested");
    expect((await visitor.get("/")).text).not.toMatch(/Hidden Cup|value="hint"/);
    now = contest.endsAt + MINUTE;
    saveSettings(site.db, problemBySlug(site.db, "contested").id, { difficulty: null });
    const frozen = await rowOf(visitor, "contested");
    expect([frozen.solvedBy, frozen.estimatedDifficulty]).toEqual([0, undefined]);
    setThawedAt(site.db, contest.id, now);
    contestChanged(site, contest.id);
    expect(await rowOf(visitor, "contested")).toMatchObject({ solvedBy: 5, estimatedDifficulty: 2 });
  });
});

describe("sorting and filtering", () => {
  beforeAll(async () => {
    add("s10", { title: { en: "Bee" }, tags: ["set", "x"], source: "NOIP 2012" }, { difficulty: 2 });
    add("s9", { title: { en: "Cow" }, tags: ["set", "x", "y"], source: "NOIP 2013" });
    add("s1", { title: { en: "Ant" }, tags: ["set", "y"], source: "APCS" }, { difficulty: 6 });
    await send(students[0], "s9", "AC");
  });

  it.each([
    ["", "s1 s9 s10"],
    ["sort=number", "s10 s9 s1"],
    ["sort=-title", "s9 s10 s1"],
    ["sort=difficulty", "s10 s1 s9"],
    ["sort=-difficulty", "s1 s10 s9"],
    ["sort=-solved", "s9 s1 s10"],
    ["tag=x&tag=y", "s9"],
    ["source=ｎｏｉｐ", "s9 s10"],
    ["search=noip&sort=-slug", "s10 s9"],
    ["search=ow", "s9"],
    ["limit=2&page=2", "s10"],
  ])("?%s gives %s", async (query, slugs) => {
    expect((await slugsFor(students[1], `tag=set&${query}`)).join(" ")).toBe(slugs);
  });

  it("keeps the filters in the page's links, and shows the last page in place of one past it", async () => {
    const { text } = await served.visitor().get("/?tag=set&tag=x&page=9&sort=nonsense");
    expect(text.match(/(?<=href="\/problems\/)\w+/g)).toEqual(["s10", "s9"]);
    expect(text.replaceAll("&#x3D;", "=")).toContain('href="?tag=set&amp;tag=x&amp;sort=-solved"');
  });
});

describe("the list in memory", () => {
  it("follows another process, and forgets what was rolled back", async () => {
    const titled = () => listProblems(site, OPERATOR, { tag: "set", sort: "title" }).map(({ slug }) => slug);
    expect(titled()).toEqual(["s1", "s10", "s9"]);
    const rename = `UPDATE problems SET title_json = json_object('en', 'Zebra') WHERE slug = ?`;
    const attempt = () => {
      site.db.run(rename, "s10");
      throw new Error(titled().join(" "));
    };
    expect(() => site.db.transaction(attempt)).toThrow("s1 s9 s10");
    const other = new Database(join(served.dataFolder, "assay.db"));
    other.run(rename, "s1");
    other.close();
    expect(titled()).toEqual(["s10", "s9", "s1"]);
  });

  it("gives every reader, at every time, what they would get problem by problem", async () => {
    const [member, assistant, contestant] = students;
    const course = courseOn(site, { instructor: [teacher], student: [member], assistant: [assistant] });
    for (const use of ["free", "private", "contest", "homework"])
      for (const [state, flags] of Object.entries({
        open: {},
        draft: { hidden: true },
        old: { archived: true },
      })) {
        const { id, slug } = add(`${use}-${state}`, { tags: ["t"] }, flags);
        if (use === "private") saveCourseOfProblem(site.db, id, course.id);
        if (use === "homework") assignmentOn(site, course, { weights: { [slug]: 1 } });
        if (use === "contest") enter(site, contestOn(site, { problems: [slug] }), contestant);
      }
    const others = await Promise.all([served.account("instructor"), served.account("admin")]);
    const actors = [undefined, ...[...students, teacher, ...others].map(({ account }) => account)];
    actors.push({ ...teacher.account, role: "student", viewsAsStudent: true });
    const byId = (problems) => problems.sort((one, other) => one.id - other.id);
    const sights = new Set();
    for (const step of [-2 * DAY, 2 * DAY, 2 * DAY]) {
      now += step;
      for (const actor of actors) {
        const singly = allProblems(site.db).flatMap((problem) => problemFor(site, actor, problem) ?? []);
        expect(byId(problemsFor(site, actor))).toEqual(byId(singly));
        const listed = singly.filter(({ hidden, archived }) => hidden || !archived);
        expect(byId(listProblems(site, actor))).toMatchObject(listed);
        sights.add(singly.map(({ id }) => id).join());
      }
    }
    expect(sights.size).toBeGreaterThan(5);
  });
});
