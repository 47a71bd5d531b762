import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { installPackage } from "../../src/actions/problems/install-packages.js";
import { withoutComments } from "../../src/languages/highlight.js";
import { withGroupsRenamed } from "../../src/patterns/text/rename-groups.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { rawZip } from "../support/raw-zip.js";
import { explained, FIXTURE_PROBLEMS, serve, submitProgram } from "../support/site.js";

const LARGEST = "input()\nprint(max(map(int, input().split())))";
const FORGETS_NEGATIVES = "input()\nprint(max(0, *map(int, input().split())))";
const failsAt = (sizes) =>
  `n = int(input())\nprint(-99 if n in [${sizes}] else max(map(int, input().split())))`;
const LISTS = ["4 9 2", "-7 -3 -5 -8 -20 -4", "5 5 1 30 -2", "8 -1 0 12 7 7 3 -9"];

const NARROW = "n: 1..9\na[n]: -99..99\n";

let packages;
let served;
let teacher;
let student;

const refusal = (status, text) => ({ status, body: { error: { message: expect.stringContaining(text) } } });

function problemAt(slug) {
  const call = (method, path, body) => teacher.api(method, `/problems/${slug}${path}`, body);
  return {
    slug,
    call,
    page: `/problems/${slug}/edit/pattern`,
    save: (body) => call("PATCH", "/edit/pattern", body),
    tests: async () => (await call("GET", "/tests")).body.tests,
    pattern: () =>
      vi.waitUntil(
        async () => {
          const { body } = await call("GET", "/edit/pattern");
          return body.counterexamples.state !== "learning" && body;
        },
        { timeout: 60_000 },
      ),
    async help(source) {
      return explained(student, (await submitProgram(student, "python3", source, slug)).id);
    },
  };
}

const pairsIn = (folder, ending) =>
  LISTS.flatMap((list, index) => {
    const values = list.split(" ").map(Number);
    return [
      [`${folder}${index + 1}.in`, `${values.length}\n${list}\n`],
      [`${folder}${index + 1}.${ending}`, `${Math.max(...values)}\n`],
    ];
  });

async function adopt({ slug }) {
  const { id } = await submitProgram(student, "python3", LARGEST, slug);
  expect((await teacher.post(`/submissions/${id}/solver`)).status).toBe(303);
}

async function imported(slug, files = {}, fields = {}) {
  const zip = rawZip([...pairsIn("", "out"), ...Object.entries(files)]);
  const { body } = await teacher.api(
    "POST",
    "/imports",
    formData({ publish: true, ...fields }, { [`${slug}.zip`]: zip }),
  );
  return Object.assign(problemAt(body.problems[0]), { report: body.results[0] });
}

async function withSolver(source = LARGEST) {
  const problem = problemAt((await teacher.api("POST", "/problems", { title: "Largest" })).body.slug);
  await problem.call("POST", "/edit/programs/solver", { language: "python3", source });
  return problem;
}

describeWithLanguages(["c", "python3"])("a problem's pattern", () => {
  beforeAll(async () => {
    packages = folderWith({
      "disk/problem.yaml": "name: Largest\nlimits: { time_limit: 1 }",
      ...Object.fromEntries(pairsIn("disk/data/secret/", "ans")),
    });
    served = await serve({ languages: ["c", "python3"], packageFolders: [FIXTURE_PROBLEMS, packages] });
    teacher = await (await served.account("instructor")).signIn();
    student = await (await served.account()).signIn();
  });

  it("is learned, keeps a bad text, names the tests that it refuses, and is confirmed", async () => {
    const problem = await imported("learned", { "std.py": LARGEST });
    expect(["ready", "learning"]).toContain(problem.report.counterexamples.state);
    const learned = await problem.pattern();
    expect(learned).toMatchObject({
      origin: "learned",
      hasSolver: true,
      counterexamples: { state: "ready" },
    });
    expect((await teacher.get(problem.page)).text).toContain("Confirm the pattern");

    const bad = await teacher.post(problem.page, { text: "n: 1..9 # mine\na[m]: 1..9" });
    expect([bad.status, bad.text]).toEqual([422, expect.stringContaining("Line 2 of the pattern")]);
    expect(bad.text).toContain("n: 1..9 # mine");
    const narrow = await problem.save({ text: "n: 1..6\na[n]: -99..99" });
    expect(narrow).toMatchObject(refusal(422, "refuses 1 test"));
    expect(narrow.body.error.message).toMatch(/\n4: /);
    expect(await problem.save({ text: "n: 1..9\na[n]: -99..99\ngroup smal: n <= 2" })).toMatchObject(
      refusal(422, "“smal”"),
    );

    expect((await problem.save({})).body).toMatchObject({ origin: "written", text: learned.text });
    expect(await problem.tests()).toHaveLength(LISTS.length);
    expect((await problem.call("POST", "/tests", { input: "2\n1 2 3\n" })).status).toBe(422);

    await problem.save({ text: "n: 1..9\na[n]: -99..99" });
    const old = await teacher.post(problem.page, {
      text: "n: 1..10\na[n]: -99..99",
      revision: learned.revision,
    });
    expect([old.status, old.text]).toEqual([409, expect.stringContaining("n: 1..10")]);
    await problem.call("DELETE", "/edit/pattern");
    expect(await problem.pattern()).toMatchObject({ origin: "learned", text: learned.text });
  });

  it("shows students' reports, and once corrected withdraws what it refuses", async () => {
    const problem = await imported("reported", { "std.py": LARGEST });
    const [four, six] = [await problem.help(failsAt([4, 6])), await problem.help(failsAt([6]))];
    expect(four.counterexample.input).toMatch(/^4\n/);
    expect(six.counterexample.guessed).toBe(true);
    for (const { id } of [four, six]) await student.post(`/submissions/${id}/dispute`);
    expect((await teacher.get("/")).text).toContain(problem.page);
    const { reports } = await problem.pattern();
    expect(reports.map(({ submissions }) => submissions)).toEqual([[six.id], [four.id]]);
    await teacher.post(problem.page, { do: "dismiss", report: reports[0].id });
    expect((await problem.pattern()).reports).toEqual([reports[1]]);

    const { body } = await problem.save({ text: "n: 3..9\na[n]: -99..99\nn != 4" });
    expect(body).toMatchObject({
      reports: [],
      notes: [expect.anything(), expect.stringMatching(/^1 counter/)],
    });
    expect((await explained(student, four.id)).counterexample.input).toMatch(/^6\n/);
    const { input, guessed } = (await explained(student, six.id)).counterexample;
    expect([input, guessed]).toEqual([six.counterexample.input, undefined]);
    expect((await teacher.get("/")).text).not.toContain(problem.page);
  });

  it("gets an accepted submission as its solver, which outlives its author", async () => {
    const problem = await imported("unsolved");
    expect((await problem.pattern()).counterexamples.state).toBe("noSolver");
    const wrong = await problem.help(FORGETS_NEGATIVES);
    expect(wrong.counterexample).toBeUndefined();
    expect(await teacher.api("POST", `/submissions/${wrong.id}/solver`)).toMatchObject(
      refusal(409, "accepted"),
    );

    const author = await served.account("student", "leaver");
    const { id } = await submitProgram(author, "python3", `# By leaver\n${LARGEST}`, problem.slug);
    for (const page of [problem.page, `/submissions/${id}`])
      expect((await teacher.get(page)).text).toContain(`action="/submissions/${id}/solver"`);
    expect((await teacher.post(`/submissions/${id}/solver`)).location).toBe(problem.page);
    expect(await teacher.api("POST", `/submissions/${id}/solver`)).toMatchObject(refusal(409, "already"));

    const admin = await served.account("admin");
    expect((await admin.api("POST", "/users/leaver/erase", { confirm: "leaver" })).status).toBe(200);
    expect((await problem.call("GET", "/edit/programs/solver")).body.source).toBe(`${LARGEST}\n`);
    expect((await explained(student, wrong.id)).counterexample.input).toMatch(/^[1-3]\n(-\d+\s)+$/);
  });

  it("makes a new problem's tests, groups and personal inputs, and makes them again", async () => {
    const problem = await withSolver();
    const { items } = (await problem.call("GET", "/edit/checklist")).body;
    expect(items.map(({ fix }) => fix)).toEqual(["edit/statement", "edit/pattern"]);
    const text = (most) => `n: 1..${most}\na[n]: -99..99\ngroup small: n <= ${most / 10}\n`;
    const { examples } = (await problem.call("POST", "/edit/pattern/examples", { text: text(50) })).body;
    for (const { input, answer } of examples)
      expect(Number(answer)).toBe(Math.max(...input.split("\n")[1].split(" ").map(Number)));
    expect(examples.length).toBeGreaterThan(1);

    const largest = async (wanted) => {
      const tests = (await problem.tests()).filter(({ group }) => group === wanted);
      const inputs = tests.map(({ name }) => problem.call("GET", `/tests/${encodeURIComponent(name)}/input`));
      return Math.max(...(await Promise.all(inputs)).map(({ body }) => Number.parseInt(body, 10)));
    };
    expect((await problem.save({ text: text(50) })).status).toBe(200);
    expect([await largest("small"), await largest("main")]).toEqual([5, 50]);
    expect((await problem.tests()).some(({ visibility }) => visibility === "sample")).toBe(true);
    expect((await problem.call("POST", "/tests", { input: "6\n1 2 3 4 5 6", group: "small" })).status).toBe(
      422,
    );
    await problem.call("POST", "/tests", { name: "mine", input: "2\n-5 -6" });

    await problem.save({ text: text(30) });
    expect([await largest("small"), await largest("main")]).toEqual([3, 30]);
    expect((await problem.tests()).map(({ name }) => name)).toContain("mine");
    const { groups } = (await problem.call("GET", "/edit")).body.groups;
    expect(groups).toMatchObject([
      { name: "small", score: 50, label: expect.stringContaining("3"), personalSize: 3 },
      { name: "main", score: 50, personalSize: 30 },
    ]);
    const renamed = [
      { name: "tiny", was: "small", score: 40 },
      { name: "main", score: 60 },
    ];
    expect((await problem.call("PATCH", "/edit/groups", { groups: renamed })).status).toBe(200);
    expect((await problem.pattern()).text).toContain("group tiny: n <= 3");

    await problem.call("PATCH", "", { hidden: false });
    const { inputs } = (await student.api("POST", `/problems/${problem.slug}/attempts`)).body;
    expect(new Set(inputs.map(({ group }) => group))).toEqual(new Set(["tiny", "main"]));
  });

  it("saves nothing if the solver fails on what the pattern makes", async () => {
    const problem = await withSolver("print(10 // int(input()))");
    expect(await problem.save({ text: "n: 0..0" })).toMatchObject(refusal(422, "ZeroDivisionError"));
    expect([(await problem.pattern()).text, await problem.tests()]).toEqual([undefined, []]);
  });

  it("is not needed beside a problem.ts", async () => {
    expect((await teacher.get(problemAt("sum").page)).text).toMatch(
      /needs no pattern.*Example inputs.*Answer/s,
    );
  });

  it("makes other secret tests for each problem", async () => {
    const someInputs = async () => {
      const problem = await withSolver();
      await problem.save({ text: "n: 1..9\na[n]: 1..10^9" });
      const inputs = ["random-8-1", "random-9-1", "worst-9-1"].map((name) =>
        problem.call("GET", `/tests/${name}/input`),
      );
      return (await Promise.all(inputs)).flatMap(({ status, body }) => (status === 200 ? body : []));
    };
    expect(await someInputs()).not.toEqual(await someInputs());
  });

  it("outlasts a new package, as does an adopted solver, while they suit its tests", async () => {
    const problem = await imported("again");
    await adopt(problem);
    await problem.save({ text: NARROW });
    const again = async (files) => (await imported("again", files, { replace: true })).report;
    expect((await again({})).outcome).toBe("unchanged");

    expect((await again({ "5.in": "1\n7\n", "5.out": "7\n" })).outcome).toBe("updated");
    expect(await problem.pattern()).toMatchObject({ origin: "written", text: NARROW, hasSolver: true });

    const { notes } = await again({ "5.in": "1\n700\n", "5.out": "0\n" });
    expect(notes).toEqual(
      expect.arrayContaining([/solver.*dropped/, /n: 1\.\.9/].map((text) => expect.stringMatching(text))),
    );
    expect(await problem.pattern()).toMatchObject({ origin: "learned", hasSolver: false });
  });

  it("is confirmed, and a solver adopted, for a problem that goes on following its folder", async () => {
    const { site } = served;
    const problem = problemAt("disk");
    const write = (name, text) => writeFileSync(join(packages, "disk", name), text);
    const stored = () => problemBySlug(site.db, "disk");
    await adopt(problem);
    expect((await teacher.get(problem.page)).text).toContain("Confirm the pattern");
    expect((await problem.save({ text: NARROW, makeTests: true })).status).toBe(409);
    expect((await problem.save({ text: NARROW })).status).toBe(200);
    const { versionId } = stored();
    await installPackage(site, "disk");
    expect(stored()).toMatchObject({ origin: "folder", versionId });

    write("data/secret/1.in", "3\n4 9 3\n");
    await installPackage(site, "disk");
    expect(stored().versionId).not.toBe(versionId);
    expect(await problem.pattern()).toMatchObject({ origin: "written", text: NARROW, hasSolver: true });

    write("pattern.txt", "n: 1..20\na[n]: -99..99\n");
    await installPackage(site, "disk");
    expect((await problem.pattern()).text).toContain("1..20");
    expect((await teacher.get(problem.page)).text).not.toContain("<textarea");
    expect(await problem.save({ text: NARROW })).toMatchObject(refusal(409, "pattern.txt"));
  });

  it("lets a student report a large input, which the instructor reads the start of", async () => {
    const long = Array.from({ length: 2000 }, (_, index) => (index * index) % 97);
    const files = { "std.py": LARGEST, "5.in": `2000\n${long.join(" ")}\n`, "5.out": "96\n" };
    const problem = await imported("large", files);
    const source = `#include <stdio.h>
      int main() { int n, x, most = -1e9; scanf("%d", &n);
      for (int i = 0; i < n && scanf("%d", &x); i++) if (x > most) most = x;
      printf("%d", most + (n > 500)); }`;
    const { id, largeInput } = await explained(
      student,
      (await submitProgram(student, "c", source, "large")).id,
    );
    const hasButton = async () => (await student.get(`/submissions/${id}`)).text.includes(`${id}/dispute`);
    expect([largeInput.guessed, await hasButton()]).toEqual([true, true]);
    await student.post(`/submissions/${id}/dispute`);
    expect(await hasButton()).toBe(false);
    expect((await problem.pattern()).reports).toMatchObject([
      { input: expect.stringMatching(/^5\d\d\n.*…$/), submissions: [id] },
    ]);
  });
});

describe("texts that are rewritten", () => {
  it("a pattern follows its groups, and keeps its comments", () => {
    const text = "n: 1..9 # count\ngroup a: n <= 2 # few\ngroup b\n  n <= 3\ngroup c: n <= 4\n";
    const renaming = new Map(Object.entries({ a: "c", c: "a" }));
    expect(withGroupsRenamed(text, renaming)).toBe(
      "n: 1..9 # count\ngroup c: n <= 2 # few\ngroup a: n <= 4\n",
    );
  });

  it("a program loses its comments and nothing else", () => {
    const source = `/* TODO: by\n a student */\n#include <cstdio> // hers\nint/**/main() { puts("a // <b> & 'c'"); }`;
    expect(withoutComments(source, "cpp")).toBe(
      `#include <cstdio>\nint main() { puts("a // <b> & 'c'"); }\n`,
    );
  });
});
