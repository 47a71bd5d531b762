import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { installPackage } from "../../src/actions/problems/install-packages.js";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { answer, FIXTURE_PROBLEMS, judged, serve, submitProgram } from "../support/site.js";

const DOUBLE = "print(2 * int(input()))";
/** A number just under the size. */
const GENERATOR = "import sys\nprint(max(1, int(sys.argv[2]) - int(sys.argv[1]) % 50))";
const twice = (input) => `${2 * input}`;

let served, teacher, student, packages;

beforeAll(async () => {
  packages = folderWith();
  cpSync(join(FIXTURE_PROBLEMS, "sum"), join(packages, "sum"), { recursive: true });
  served = await serve({ languages: ["python3"], packageFolders: [packages], submissionsPerMinute: 0 });
  teacher = await (await served.account("instructor")).signIn();
  student = await served.account();
});

async function draft(...tests) {
  const { slug } = (await teacher.api("POST", "/problems", { title: "Twice" })).body;
  const call = (method, path, body) => teacher.api(method, `/problems/${slug}${path}`, body);
  const must = async (...request) => {
    const { status, body } = await call(...request);
    expect(status, JSON.stringify(body)).toBeLessThan(300);
    return body;
  };
  for (const test of tests) await must("POST", "/tests", test);
  return {
    slug,
    call,
    must,
    save: (role, source, rest) =>
      call("POST", `/edit/programs/${role}`, { language: "python3", source, ...rest }),
    generate: (group, size) =>
      must("POST", "/tests/generate", { generator: "random", size, seeds: "1", group }),
    column: async (field) =>
      Object.fromEntries((await must("GET", "/tests")).tests.map((test) => [test.name, test[field]])),
  };
}

async function generating() {
  const problem = await draft();
  await problem.save("solver", DOUBLE);
  await problem.save("generator", GENERATOR, { name: "random", size: { meaning: "n", min: 1, max: 20000 } });
  return problem;
}

describe("the unlimited group", () => {
  const LONG = { name: "long", input: "1 ".repeat(100), answer: "1" };
  const SHORT = { name: "short", input: "1", answer: "1" };

  it.each([
    ["main is renamed", [{ name: "small", was: "main" }, { name: "large" }], "small", "large"],
    ["the large group comes first", [{ name: "large", was: "main" }, { name: "small" }], "small", "large"],
    ["main stays the small one", [{ name: "main" }, { name: "large" }], "main", "large"],
    ["main stays the large one", [{ name: "main" }, { name: "small" }], "small", "main"],
  ])("takes a new test when %s", async (_, rows, small, large) => {
    const { must, column } = await draft();
    await must("PATCH", "/edit/groups", { groups: rows.map((row) => ({ ...row, score: 50 })) });
    await must("POST", "/tests", { ...SHORT, group: small });
    await must("POST", "/tests", { ...LONG, group: large });
    await must("POST", "/tests", { name: "new", input: "2", answer: "2" });
    expect((await column("group")).new).toBe(large);
  });

  it("is chosen on the page or in the API, and can be left to the tests again", async () => {
    const { slug, must, call } = await draft(SHORT);
    const page = `/problems/${slug}/edit/groups`;
    const rows = { "was.0": "main", "name.0": "a", "score.0": "50", "name.1": "b", "score.1": "50" };
    await teacher.post(page, {
      ...rows,
      unlimited: "0",
      revision: (await must("GET", "/edit")).groups.revision,
    });
    await must("POST", "/tests", { ...LONG, group: "b" });
    const { unlimitedGroup, groups } = await must("GET", "/edit");
    expect([unlimitedGroup, groups.groups[0].unlimited]).toEqual(["a", true]);
    expect((await teacher.get(page)).text).toContain('name="unlimited" value="0" checked');
    const all = (unlimited) => ({ groups: groups.groups.map((group) => ({ ...group, unlimited })) });
    expect((await call("PATCH", "/edit/groups", all(true))).status).toBe(422);
    expect((await must("PATCH", "/edit/groups", all(false))).unlimitedGroup).toBe("b");
  });
});

describe("output only", () => {
  it("is ticked and unticked without a trace", async () => {
    const visibilities = { sample: "sample", secret: "secret", handout: "handout" };
    const tests = Object.keys(visibilities).map((name) => ({
      name,
      input: name,
      answer: "1",
      visibility: name,
    }));
    const { must, column } = await draft(...tests);
    await must("PATCH", "", { ways: "program" });
    await must("PATCH", "/edit/judging", { outputOnly: true });
    expect(Object.values(await column("visibility"))).toEqual(["handout", "handout", "handout"]);
    await must("POST", "/tests", { name: "later", input: "4", answer: "8" });
    await must("DELETE", "/tests/later");
    await must("PATCH", "/edit/judging", { outputOnly: false });
    expect(await column("visibility")).toEqual(visibilities);
    expect((await must("GET", "")).ways).toBe("program");
  });

  it("rescores old outputs after a fix, each with those before it", async () => {
    const { slug, must } = await draft(
      { name: "a", input: "1", answer: "2" },
      { name: "b", input: "2", answer: "5" },
    );
    await must("PATCH", "/edit/judging", { outputOnly: true });
    await must("PATCH", "/edit/groups", { groups: [{ name: "main", score: 100, aggregation: "sum" }] });
    await must("PATCH", "", { hidden: false });
    const lucky = await served.account();
    const send = (client, outputs) => answer(client, slug, (_, { name }) => outputs[name]);
    const sent = [
      await send(student, { b: "4" }),
      await send(student, { a: "2" }),
      await send(lucky, { a: "2", b: "5" }),
    ];
    const scores = async () =>
      (await Promise.all(sent.map(({ id }) => judged(teacher, id)))).map(({ score }) => score);
    expect(await scores()).toEqual([0, 50, 100]);

    expect((await must("DELETE", "/tests/b?dryRun=true")).changes).toMatchObject([{ after: { score: 100 } }]);
    await must("POST", "/tests", { name: "c", input: "3", answer: "6" });
    await must("DELETE", "/tests/b");
    await must("POST", "/tests", { name: "mended", input: "2", answer: "4" });
    await must("DELETE", "/tests/c");
    expect(await scores()).toEqual([50, 100, 50]);
    expect((await lucky.api("GET", `/problems/${slug}`)).body.score).toBe(50);
    expect((await send(lucky, { mended: "4" })).score).toBe(100);
  });
});

it("takes a pasted empty answer, and says so", async () => {
  const { slug } = await draft();
  const page = `/problems/${slug}/tests`;
  const { location } = await teacher.post(page, { _form: "paste", name: "x", input: "0", answer: "" });
  await vi.waitFor(
    async () => expect((await teacher.get(location)).text).toContain("The answer is empty"),
    30_000,
  );
  expect(await teacher.get(`${page}/x/answer`)).toMatchObject({ status: 200, text: "" });
});

it("saves no test's form over a colleague's change", async () => {
  const { slug, must } = await draft({ name: "x", input: "1", answer: "2", visibility: "handout" });
  const page = `/problems/${slug}/tests/x`;
  const [, revision] = (await teacher.get(page)).text.match(/name="revision" value="(\w+)"/);
  await must("PATCH", "/tests/x", { visibility: "secret" });
  expect((await teacher.post(page, { group: "main", visibility: "handout", revision })).status).toBe(409);
});

it("has a package's next release solve and check the added tests", async () => {
  const call = async (method, path, body) => (await teacher.api(method, `/problems/sum${path}`, body)).body;
  const file = join(packages, "sum/problem.ts");
  const right = readFileSync(file, "utf8");
  const release = async (source) => {
    writeFileSync(file, source);
    await installPackage(served.site, "sum");
    return Object.fromEntries((await call("GET", "/tests")).tests.map(({ name, group }) => [name, group]));
  };
  await release(right.replace("lines([a + b])", "lines([a === 77 ? 0 : a + b])"));
  await call("POST", "/tests", { name: "solved", input: "77 1" });
  await call("POST", "/tests", { name: "tight", input: "88 1", group: "2-small" });
  await call("POST", "/tests", { name: "illegal", input: "99 1" });
  expect(await call("GET", "/tests/solved/answer")).toBe("0\n");

  const rule = 'reader.require(a !== 99 && (a !== 88 || limits.most > 100000), "a is allowed");';
  const groups = await release(right.replace("reader.endLine();", `${rule} reader.endLine();`));
  expect(await call("GET", "/tests/solved/answer")).toBe("78\n");
  expect([groups.tight, groups.illegal]).toEqual(["3-full", undefined]);
  expect((await release(right)).illegal).toBe("3-full");
  expect((await teacher.get("/problems/sum/tests")).text).toContain("checked against its group");
});

describeWithLanguages(["python3"])("with programs", () => {
  it("keeps hardened tests and personal inputs out of a group that main was renamed to", async () => {
    const { slug, must, generate, column, save } = await generating();
    const [main] = (await must("GET", "/edit")).groups.groups;
    const small = { ...main, was: "main", name: "small", score: 40, label: "n ≤ 100" };
    await must("PATCH", "/edit/groups", { groups: [small, { name: "large", score: 60 }] });
    await generate("small", 100);
    await generate("large", 10000);
    await must("PATCH", "", { hidden: false });
    const { id } = await submitProgram(
      student,
      "python3",
      "n = int(input())\nprint(2 * n if n < 15000 else 0)",
      slug,
    );
    await must("POST", "/tests/harden", { seed: 1, seconds: 0 });
    expect([(await column("group")).hardened, (await judged(student, id)).score]).toEqual(["large", 40]);

    const sizes = async () =>
      (await must("GET", "/edit")).groups.groups.map(({ personalSize }) => personalSize);
    expect(await sizes()).toEqual([100, 20000]);
    await save("generator", `${GENERATOR}\npass`, { name: "random" });
    expect(await sizes()).toEqual([100, 20000]);
  });

  it("keeps the unlimited group when a generator's tests lose their recipes", async () => {
    const { must, generate, save } = await generating();
    await must("PATCH", "/edit/groups", {
      groups: [
        { name: "large", was: "main", score: 60 },
        { name: "small", score: 40 },
      ],
    });
    await generate("small", 100);
    await generate("large", 10000);
    await save("generator", `${GENERATOR}\npass`, { name: "random" });
    const { unlimitedGroup, groups } = await must("GET", "/edit");
    expect([unlimitedGroup, ...groups.groups.map(({ personalSize }) => personalSize)]).toEqual([
      "large",
      20000,
      100,
    ]);
  });

  it("refuses a validator that rejects what students would be dealt", async () => {
    const { slug, save, generate, must } = await generating();
    await generate("main", 5);
    const { status, body } = await save("validator", "assert int(input()) <= 1000");
    expect([status, body.error.message]).toEqual([
      422,
      expect.stringMatching(/Nothing was saved.*size 20000/s),
    ]);
    // The seeds that are tried on saving miss this one's faults, and two in five of the students' meet them.
    expect((await save("validator", "assert not 19950 < int(input()) <= 19970")).status).toBeLessThan(300);
    await must("PATCH", "", { hidden: false });
    expect((await answer(student, slug, twice)).score).toBe(100);
    expect((await answer(student, slug, twice)).score).toBe(100);
    expect((await teacher.get(`/problems/${slug}/tests`)).text).toContain("limits of the whole problem");
  });

  it("judges an open attempt by a mended solver", async () => {
    const { slug, save, generate, must } = await generating();
    await save("solver", "print(3 * int(input()))");
    await generate("main", 5);
    await must("PATCH", "", { hidden: false });
    expect((await answer(student, slug, twice)).score).toBe(0);
    await save("solver", DOUBLE, { answers: "replace" });
    expect((await answer(student, slug, twice)).score).toBe(100);
  });

  it("names every input that crashes the solver", async () => {
    const { call, save } = await draft();
    await save("solver", DOUBLE);
    const files = { "fine.in": "1", "first.in": "x", "second.in": "y" };
    const { status, body } = await call("POST", "/tests/upload", formData({}, files));
    expect([status, body.error.message]).toEqual([422, expect.stringMatching(/first\.in.*second\.in/s)]);
  });
});
