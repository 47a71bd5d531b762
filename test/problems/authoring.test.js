import { beforeAll, describe, expect, it } from "vitest";
import { formData } from "../support/client.js";
import { describeWithLanguages } from "../support/programs.js";
import { answer, serve, submitProgram } from "../support/site.js";

const DOUBLE = "print(2 * int(input()))";
const TRIPLE = "print(3 * int(input()))";
const GENERATOR = "import sys\nprint(int(sys.argv[1]) % 1000 + int(sys.argv[2]))";

let served;
let teacher;
let student;

beforeAll(async () => {
  served = await serve({ languages: ["python3"] });
  teacher = await (await served.account("instructor")).signIn();
  student = await (await served.account()).signIn();
});

/** A new draft, with short ways to call its routes. */
async function draft(...tests) {
  const { slug } = (await teacher.api("POST", "/problems", { title: "Twice" })).body;
  const call = (method, path, body) => teacher.api(method, `/problems/${slug}${path}`, body);
  const problem = {
    slug,
    call,
    page: `/problems/${slug}/edit`,
    parts: async () => (await call("GET", "/edit")).body,
    edit: (part, body) => call("PATCH", `/edit/${part}`, body),
    save: (role, source, rest) =>
      call("POST", `/edit/programs/${role}`, { language: "python3", source, ...rest }),
    add: (test) => call("POST", "/tests", test),
    tests: async () => (await call("GET", "/tests")).body.tests,
    version: async () => (await call("GET", "")).body.version,
    publish: () => call("PATCH", "", { hidden: false }),
  };
  for (const test of tests) expect((await problem.add(test)).status).toBeLessThan(300);
  return problem;
}

const ONE = { name: "one", input: "1", answer: "2" };
const refusal = (status, text) => ({ status, body: { error: { message: expect.stringContaining(text) } } });

describe("a new problem", () => {
  it("is a case-sensitive draft under a free slug, and keeps what was typed if refused", async () => {
    const create = async (title) => (await teacher.api("POST", "/problems", { title })).body.slug;
    expect([await create("Café Sums"), await create("Café Sums")]).toEqual(["cafe-sums", "cafe-sums-2"]);
    expect((await student.api("GET", "/problems/cafe-sums")).status).toBe(404);
    const { body } = await teacher.api("GET", "/problems/cafe-sums/edit");
    expect(body.judging.comparison).toEqual({ caseSensitive: true });
    const taken = await teacher.post("/new-problem", { title: "<Mine>", slug: " SUM ", language: "en" });
    expect([taken.status, taken.text.includes('value="&lt;Mine&gt;"')]).toEqual([409, true]);
  });

  it("is listed in the order of its number", async () => {
    for (const slug of ["zz10", "zz2"]) await teacher.api("POST", "/problems", { title: "Numbered", slug });
    const { body } = await teacher.api("GET", "/problems?search=numbered&sort=slug");
    expect(body.problems.map(({ slug }) => slug)).toEqual(["zz2", "zz10"]);
  });

  it("shows every page before it has a test", async () => {
    const { slug } = await draft();
    const edits = ["statement", "editorial", "details", "judging", "groups", "programs", "checklist"];
    const programs = ["solver", "generator", "validator", "solution", "checker", "interactor"];
    const paths = [
      "",
      "tests",
      "report",
      "settings",
      ...edits.map((part) => `edit/${part}`),
      ...programs.map((role) => `edit/programs/${role}`),
    ];
    for (const path of paths) {
      const { status, text } = await teacher.get(`/problems/${slug}/${path}`);
      expect([path, status, text.match(/>edit\.\w+/)?.[0]]).toEqual([path, 200, undefined]);
    }
  });

  it("is published by no route while a scored group is empty", async () => {
    const problem = await draft();
    expect(await problem.publish()).toMatchObject(refusal(409, "no tests"));
    await problem.add(ONE);
    await problem.edit("groups", {
      groups: [
        { name: "main", score: 60 },
        { name: "big", score: 40 },
      ],
    });
    expect(await problem.publish()).toMatchObject(refusal(409, "big"));
    expect((await teacher.post(`/problems/${problem.slug}/settings`, { state: "archived" })).status).toBe(
      409,
    );
    expect((await teacher.post(`${problem.page}/checklist`, { do: "publish" })).status).toBe(409);
    await problem.add({ input: "5", answer: "10", group: "big" });
    expect((await problem.publish()).status).toBe(200);
    const groups = [
      { name: "main", score: 60 },
      { name: "big", score: 20 },
      { name: "huge", score: 20 },
    ];
    expect(await problem.edit("groups", { groups })).toMatchObject(refusal(409, "huge"));
  });

  it("can lose its only test and be deleted, and a later one inherits nothing", async () => {
    const problem = await draft(ONE);
    expect((await problem.call("DELETE", "/tests/one")).status).toBe(200);
    await problem.add(ONE);
    await problem.tests();
    expect((await problem.call("DELETE", "")).status).toBe(200);
    const next = await draft({ ...ONE, name: "other" });
    expect((await next.tests()).map(({ name }) => name)).toEqual(["other"]);
  });

  it("is copied from a folder's problem, which itself is not edited or deleted", async () => {
    expect(await teacher.api("PATCH", "/problems/sum/edit/judging", { timeLimitMs: 5000 })).toMatchObject(
      refusal(409, "copy"),
    );
    expect((await teacher.api("DELETE", "/problems/sum")).status).toBe(409);
    const { slug } = (await teacher.api("POST", "/problems/sum/copy", {})).body;
    const { body } = await teacher.api("GET", `/problems/${slug}/edit`);
    await teacher.api("PATCH", `/problems/${slug}/edit/groups`, body.groups);
    expect((await teacher.api("GET", `/problems/${slug}`)).body).toMatchObject({ hidden: true, version: 1 });
    expect((await answer(teacher, slug)).score).toBe(100);
  });
});

describe("texts", () => {
  it("are not overwritten unawares, but another language is free to change", async () => {
    const problem = await draft();
    const [{ revision }] = (await problem.parts()).statement.texts;
    const post = (fields) =>
      teacher.post(`${problem.page}/statement`, { language: "en", title: "Twice", ...fields });
    await problem.edit("statement", { language: "ZH-hant", title: "兩倍", markdown: "加倍" });
    expect((await post({ markdown: "Theirs", revision })).status).toBe(303);
    const previewed = await post({ markdown: "**Mine**", revision, do: "preview" });
    expect(previewed.text).toContain("<strong>Mine</strong>");
    expect(previewed.text).toContain(`value="${revision}"`);
    const late = await post({ markdown: "Mine", revision });
    expect([late.status, late.text.includes("Theirs"), late.text.includes("Mine</textarea>")]).toEqual([
      409,
      true,
      true,
    ]);
    await post({ markdown: "Mine", revision: late.text.match(/name="revision" value="(\w+)"/)[1] });
    expect((await problem.parts()).statement.texts).toMatchObject([
      { markdown: "Mine" },
      { language: "zh-Hant", title: "兩倍" },
    ]);
    expect(await problem.version()).toBe(1);
  });

  it("take and lose images and attachments of any name", async () => {
    const problem = await draft();
    const { body } = await problem.edit("statement", formData({ markdown: "Look:" }, { "圖 #1.png": "png" }));
    expect(body.statement.texts[0].markdown).toBe("Look:\n\n![圖-1.png](圖-1.png)\n");
    const image = `/problems/${problem.slug}/files/statement/${encodeURIComponent("圖-1.png")}`;
    expect((await teacher.get(`/problems/${problem.slug}`)).text).toContain(image);
    expect((await teacher.get(image)).text).toBe("png");
    await problem.edit("statement", { remove: ["圖-1.png"] });
    expect((await teacher.get(image)).status).toBe(404);
    const { revision } = body.details;
    await teacher.post(`${problem.page}/details`, { tags: "dp，貪心、 dp,", revision }, { "../tool.py": "" });
    expect((await problem.parts()).details).toMatchObject({ tags: ["dp", "貪心"], attachments: ["tool.py"] });
  });
});

describe("groups and judging", () => {
  it("keep every test through swaps and removals", async () => {
    const problem = await draft(ONE);
    await problem.edit("groups", {
      groups: [
        { name: "a", score: 30 },
        { name: "b", was: "main", score: 70, requires: ["a"] },
      ],
    });
    await problem.add({ name: "two", input: "2", answer: "4", group: "a" });
    const places = async () =>
      Object.fromEntries((await problem.tests()).map(({ name, group }) => [name, group]));
    await problem.edit("groups", {
      groups: [
        { name: "b", was: "a", score: 30 },
        { name: "a", was: "b", score: 70 },
      ],
    });
    expect(await places()).toEqual({ one: "a", two: "b" });
    const { body } = await problem.edit("groups", { groups: [{ name: "a", score: 100, requires: ["b"] }] });
    expect([body.notes, body.groups.groups[0].requires]).toEqual([
      ["1 test lost its group, and is now in a."],
      [],
    ]);
    expect(await places()).toEqual({ one: "a", two: "a" });
  });

  it.each([
    ["groups", { groups: [{ name: "main", score: 90 }] }, "add up to 90"],
    ["groups", { groups: [{ name: "Sample", score: 100 }] }, "is taken"],
    ["groups", { groups: [{ name: "a", score: 100, requires: ["a"] }] }, "comes before"],
    ["judging", { timeLimitMs: 0 }, "0.1 to 60"],
    ["judging", { fileName: "../x" }, "file name"],
    ["judging", { comparison: { caseSensitive: true, absoluteTolerance: -1 } }, "not negative"],
    ["statement", { title: " " }, "needs a title"],
  ])("refuse %s %j", async (part, body, text) => {
    expect(await (await draft()).edit(part, body)).toMatchObject(refusal(422, text));
  });

  it("read the forms as typed, and make no version of an unchanged one", async () => {
    const problem = await draft();
    const limits = {
      seconds: "１,5",
      memoryLimitMiB: "64",
      outputLimitMiB: "8",
      lines: "trimmed",
      absoluteTolerance: "1e-6",
    };
    for (const _ of [1, 2])
      await teacher.post(`${problem.page}/judging`, {
        ...limits,
        revision: (await problem.parts()).judging.revision,
      });
    const { judging, groups } = await problem.parts();
    expect(judging).toMatchObject({
      timeLimitMs: 1500,
      comparison: { lines: "trimmed", caseSensitive: false, absoluteTolerance: 1e-6 },
    });
    expect(await problem.version()).toBe(2);
    const rows = {
      "was.0": "main",
      "name.0": "all",
      "score.0": "70",
      "order.0": "1",
      "requires.0": "easy",
      "name.1": "easy",
      "score.1": "30",
      "order.1": "1",
      "name.2": "",
    };
    await teacher.post(`${problem.page}/groups`, { ...rows, revision: groups.revision });
    expect((await problem.parts()).groups.groups).toMatchObject([
      { name: "easy" },
      { name: "all", requires: ["easy"] },
    ]);
  });

  it("hand out an output-only problem's tests, and take them back", async () => {
    const problem = await draft(ONE);
    await problem.edit("judging", { outputOnly: true });
    await problem.add({ input: "2", answer: "4" });
    await problem.publish();
    expect((await problem.call("PATCH", "", { ways: "program" })).status).toBe(409);
    expect((await answer(student, problem.slug, (input) => `${2 * input}`)).score).toBe(100);
    await problem.edit("judging", { outputOnly: false });
    expect((await problem.tests()).map(({ visibility }) => visibility)).toEqual(["secret", "secret"]);
    expect((await problem.call("GET", "")).body.ways).toBe("both");
  });
});

it("keeps an archived problem readable and scored, but off the list and closed", async () => {
  const { slug, call, publish } = await draft({ ...ONE, visibility: "handout" });
  await publish();
  await answer(student, slug, () => "2");
  const attempt = (await student.api("POST", `/problems/${slug}/attempts`)).body;
  await call("PATCH", "", { archived: true });
  const listed = async (client, query = "") =>
    (await client.api("GET", `/problems${query}`)).body.problems.some((problem) => problem.slug === slug);
  const asked = "?state=archived";
  expect([
    await listed(student),
    await listed(student, asked),
    await listed(teacher),
    await listed(teacher, asked),
  ]).toEqual([false, false, false, true]);
  expect((await student.api("GET", `/problems/${slug}`)).body.score).toBe(100);
  for (const query of ["", "?way=answers"])
    expect((await student.get(`/problems/${slug}${query}`)).text).toContain("takes no more submissions");
  const program = { language: "python3", source: DOUBLE };
  for (const [path, body] of [
    [`/problems/${slug}/submissions`, program],
    [`/problems/${slug}/runs`, program],
    [`/problems/${slug}/attempts`],
    [`/attempts/${attempt.id}/answers`, { outputs: { "handout-one": "2" } }],
  ])
    expect(await student.api("POST", path, body)).toMatchObject(refusal(409, "archived"));
  expect((await student.post(`/problems/${slug}/submissions`, program)).text).toContain(DOUBLE);
  await call("PATCH", "", { hidden: true });
  expect(await call("DELETE", "")).toMatchObject(refusal(409, "submissions"));
});

describeWithLanguages(["python3"])("programs", () => {
  it("never leave stale answers unsaid when the solver changes", async () => {
    const problem = await draft();
    await problem.save("solver", DOUBLE);
    await problem.add({ name: "five", input: "5" });
    const stored = async () => (await problem.call("GET", "/tests/five/answer")).body;
    expect(await problem.save("solver", TRIPLE)).toMatchObject(refusal(422, "five"));
    expect([await stored(), (await problem.call("GET", "/edit/programs/solver")).body.source]).toEqual([
      "10\n",
      DOUBLE,
    ]);
    expect((await problem.save("solver", TRIPLE, { answers: "replace" })).body.notes[0]).toContain(
      "replaced",
    );
    expect(await stored()).toBe("15\n");
  });

  it("keep the ticks of a refused form, which asks for its files again", async () => {
    const problem = await draft();
    const files = { "main.py": DOUBLE, "spare.py": "" };
    await problem.call("POST", "/edit/programs/solver", formData({ language: "python3" }, files));
    const stale = { language: "python3", source: TRIPLE, remove: "spare.py", revision: "stale" };
    const program = await teacher.post(`${problem.page}/programs/solver`, stale);
    expect([program.status, program.text]).toEqual([
      409,
      expect.stringContaining('value="spare.py" checked'),
    ]);
    const included = await teacher.post(
      `${problem.page}/judging`,
      { do: "include", language: "python3", main: "absent.py" },
      files,
    );
    expect([included.status, included.text]).toEqual([
      422,
      expect.stringContaining("Choose the files again"),
    ]);
  });

  it("give personal inputs with a generator, and rejudge nothing for it", async () => {
    const problem = await draft(ONE);
    await problem.save("solver", DOUBLE);
    await problem.publish();
    const { id } = await submitProgram(student, "python3", DOUBLE, problem.slug);
    expect(await problem.save("generator", "1 / 0", { name: "broken" })).toMatchObject({
      body: { error: { message: expect.stringContaining("ZeroDivisionError") } },
    });
    await problem.save("generator", GENERATOR, { name: "random" });
    await problem.edit("groups", { groups: [{ name: "main", score: 100, label: "Any number" }] });
    const work = (table) =>
      served.site.db.get(`SELECT count(*) AS count FROM ${table} WHERE submission_id = ?`, id).count;
    expect([work("judging_jobs"), work("results")]).toEqual([0, 1]);
    expect((await answer(student, problem.slug, (input) => `${2 * input}`)).score).toBe(100);
  });

  it("validate without a solver, and name the tests that a new validator rejects", async () => {
    const problem = await draft(ONE);
    const { body } = await problem.save("validator", "assert int(input()) > 1");
    expect(body.notes[0]).toContain("one");
    expect(await problem.add({ input: "7" })).toMatchObject(refusal(422, "answer is needed"));
    expect((await problem.add({ input: "0", answer: "0" })).status).toBe(422);
    await problem.call("DELETE", "/edit/programs/validator?name=1");
    expect((await problem.add({ input: "0", answer: "0" })).status).toBe(201);
  });

  it("judge with an uploaded checker, or an interactor that needs no answers", async () => {
    const problem = await draft(ONE);
    const checker = formData(
      { language: "c", convention: "hustoj" },
      { "even.py": "import sys\r\nsys.exit(int(open(sys.argv[3]).read()) % 2)" },
    );
    await problem.call("POST", "/edit/programs/checker", checker);
    expect((await submitProgram(teacher, "python3", "print(8)", problem.slug)).verdict).toBe("AC");
    const dialogue = await draft();
    await dialogue.save(
      "interactor",
      "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsys.exit(42 if int(input()) == 2 * n else 43)",
    );
    await dialogue.add({ input: "4" });
    expect((await submitProgram(teacher, "python3", DOUBLE, dialogue.slug)).verdict).toBe("AC");
    expect(await dialogue.save("solver", DOUBLE)).toMatchObject(refusal(422, "interactive"));
  });

  it("are judged by the checklist, which is outdated by a change", async () => {
    const problem = await draft({ input: "0", answer: "0" });
    await problem.save("solver", DOUBLE);
    await problem.save("solution", TRIPLE, { name: "triple", convention: "wrong_answer" });
    const check = async () => (await problem.call("POST", "/edit/checklist")).body;
    const weak = await check();
    expect(weak.items.filter(({ outcome }) => outcome === "failed").map(({ fix }) => fix)).toEqual([
      "edit/statement",
      "edit/programs",
    ]);
    expect(weak.suggestedTimeLimitMs).toBe(500);
    await problem.add({ input: "1" });
    expect((await problem.call("GET", "/edit/checklist")).body.status).toBe("unchecked");
    const { solutions } = await check();
    expect(solutions.map(({ name, verdict, surprise }) => [name, verdict, surprise])).toEqual([
      ["solver", "AC", undefined],
      ["wrong_answer/triple.py", "WA", undefined],
    ]);
    await teacher.post(`${problem.page}/checklist`, { timeLimitMs: "500" });
    expect((await problem.parts()).judging.timeLimitMs).toBe(500);
  });
});
