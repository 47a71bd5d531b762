import { beforeAll, expect, it } from "vitest";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { serve } from "../support/site.js";

const SOLVES = "An empty program solves this problem.";
const WOULD_SOLVE = "an empty program would then solve";
const packageOf = (name, answer = "\n") => ({
  [`${name}/problem.yaml`]: `name: ${name}\nlimits:\n  time_limit: 1\n`,
  [`${name}/statement/problem.en.md`]: "Print nothing.",
  [`${name}/data/secret/1.in`]: "1\n",
  [`${name}/data/secret/1.ans`]: answer,
});

let served;
let teacher;

beforeAll(async () => {
  served = await serve({ languages: ["python3"], packageFolders: [folderWith(packageOf("on-disk"))] });
  teacher = await (await served.account("instructor")).signIn();
});

const isDraft = (slug) => problemBySlug(served.site.db, slug).hidden;

async function draft(...answers) {
  const { slug } = (await teacher.api("POST", "/problems", { title: "Nothing" })).body;
  async function call(method, path, body) {
    const reply = await teacher.api(method, `/problems/${slug}${path}`, body);
    expect(reply.body.error).toBeUndefined();
    return reply.body;
  }
  for (const [index, answer] of answers.entries())
    await call("POST", "/tests", { input: `${index}`, answer });
  return {
    slug,
    call,
    save: (role, source) =>
      call("POST", `/edit/programs/${role}`, { language: "python3", convention: "icpc", source }),
    score: async () => (await call("GET", "/edit/checklist")).emptyScore,
  };
}

it.each([
  ["Settings", "settings", { state: "published" }],
  ["the checklist", "edit/checklist", { do: "publish" }],
])("%s publishes what an empty program solves only with the box ticked", async (_, page, form) => {
  const { slug } = await draft("\n");
  const refused = await teacher.post(`/problems/${slug}/${page}`, form);
  expect([refused.status, isDraft(slug)]).toEqual([409, true]);
  expect(refused.text).toContain(SOLVES);
  expect(refused.text).toContain('name="allowEmpty"');
  await teacher.post(`/problems/${slug}/${page}`, { ...form, allowEmpty: "on" });
  expect(isDraft(slug)).toBe(false);
  expect((await teacher.post(`/problems/${slug}/settings`, { state: "published" })).status).toBe(303);
});

it("the API refuses part marks too, from an archived problem as well", async () => {
  const { slug, call } = await draft("7", " \n");
  await call("PATCH", "/edit/groups", { groups: [{ name: "main", score: 100, aggregation: "sum" }] });
  await call("PATCH", "", { hidden: false, archived: true, confirm: true });
  const { status, body } = await teacher.api("PATCH", `/problems/${slug}`, { archived: false });
  expect([status, body.error.message]).toEqual([409, expect.stringContaining("earns 50 of")]);
  expect(await call("PATCH", "", { archived: false, allowEmpty: true })).toMatchObject({ archived: false });
});

it("one empty answer in a group that is won whole stops nothing, and a later edit is pointed out", async () => {
  const { slug, call } = await draft("\n", "7");
  await call("PATCH", "", { hidden: false });
  const page = async () => (await teacher.get(`/problems/${slug}/edit/groups`)).text;
  expect(await page()).not.toContain("An empty program");
  await call("PATCH", "/edit/groups", { groups: [{ name: "main", score: 100, aggregation: "sum" }] });
  expect(await page()).toContain("An empty program earns 50");
  expect((await teacher.get(`/problems/${slug}/tests`)).text).toContain("An empty program earns 50");
});

it("a published problem does not lose the last test that asks for anything, but a draft may", async () => {
  const { slug, call } = await draft("\n", "7");
  await call("PATCH", "", { hidden: false });
  const last = `/tests/${(await call("GET", "/tests")).tests.at(-1).name}`;
  const { status, body } = await teacher.api("DELETE", `/problems/${slug}${last}`);
  expect([status, body.error.message]).toEqual([409, expect.stringContaining(WOULD_SOLVE)]);
  await call("PATCH", "", { hidden: true });
  await call("DELETE", last);
  expect((await teacher.get(`/problems/${slug}/tests`)).text).toContain(SOLVES);
});

it("a published problem is not replaced by a package that an empty program solves", async () => {
  const importing = async (answer) => {
    const path = `${folderWith(packageOf("live", answer))}/live`;
    return (await importProblems(served.site, OPERATOR, { path, publish: true, replace: true })).results[0];
  };
  await importing("7\n");
  expect(JSON.stringify(await importing("\n"))).toContain("edit.empty.wouldSolve");
});

it("a draft in a contest or an assignment is warned of", async () => {
  const { slug } = await draft("\n");
  const times = { startsAt: "2100-01-01T00:00:00Z", endsAt: "2100-01-01T01:00:00Z" };
  const contest = await teacher.api("POST", "/contests", { title: "Cup", ...times, problems: [slug] });
  const course = courseOn(served.site, { instructor: [teacher] });
  const assignment = assignmentOn(served.site, course, { weights: { [slug]: 10 } });
  const homework = await teacher.api("GET", `/courses/${course.slug}/assignments/${assignment.slug}`);
  const warning = { kind: "emptyScores", problem: slug, message: expect.stringContaining(SOLVES) };
  for (const { body } of [contest, homework]) expect(body.warnings).toContainEqual(warning);
});

it("an import or a package folder leaves it a draft, and the commands say why", async () => {
  const path = `${folderWith(packageOf("imported"))}/imported`;
  const { results } = await importProblems(served.site, OPERATOR, { path, publish: true });
  expect(results[0].notes.map(({ key }) => key)).toContain("edit.empty.held");
  expect([isDraft("imported"), isDraft("on-disk")]).toEqual([true, true]);

  const publish = ["problem", "set", "imported", "--state", "published", "--data", served.dataFolder];
  const [verified, refused] = await Promise.all([assay(["verify", path]), assay(publish)]);
  expect(verified).toMatchObject({ status: 1, stdout: expect.stringContaining(SOLVES) });
  expect([refused.stderr, isDraft("imported")]).toEqual([expect.stringContaining(SOLVES), true]);
  await assay([...publish, "--allow-empty"]);
  expect(isDraft("imported")).toBe(false);
});

describeWithLanguages(["python3"])("with a program of the author's", () => {
  it("a checker is asked about an empty output, and one that crashes on it gives nothing", async () => {
    const { save, score } = await draft("7");
    await save(
      "checker",
      "import sys\nsys.exit(42 if all(n == '7' for n in sys.stdin.read().split()) else 43)",
    );
    expect(await score()).toBe(100);
    await save("checker", "import sys\nsys.exit(42 if int(input()) == 7 else 43)");
    expect(await score()).toBe(0);
  });

  it("a published problem takes no checker or driver that lets an empty program pass", async () => {
    const { slug, call, score } = await draft("7");
    await call("PATCH", "", { hidden: false });
    const checker = { language: "python3", convention: "icpc", source: "exit(42)" };
    const driver = formData({ language: "python3", main: "driver.py" }, { "driver.py": "print(7)" });
    for (const { body } of [
      await teacher.api("POST", `/problems/${slug}/edit/programs/checker`, checker),
      await teacher.api("PATCH", `/problems/${slug}/edit/included`, driver),
    ])
      expect(body.error.message).toContain(WOULD_SOLVE);
    expect(await score()).toBe(0);
  });

  it("its page is headed by the problem's title alone", async () => {
    const { slug, save } = await draft("7");
    await save("checker", "exit(43)");
    expect((await teacher.get(`/problems/${slug}/edit/programs/checker`)).text).toContain("<h1>Nothing");
  });

  it("an interactor talks to a program that says nothing", async () => {
    const { save, score } = await draft("7");
    await save("interactor", "import sys\nsys.exit(43 if 'wrong' in sys.stdin.read() else 42)");
    expect(await score()).toBe(100);
    await save("interactor", "import sys\nsys.exit(42 if 'right' in sys.stdin.read() else 43)");
    expect(await score()).toBe(0);
  });

  it.each([
    ["prints the answer by itself", "print(7)", "7", 100],
    ["needs the student's function", "from solution import f\nprint(f())", "7", 0],
    ["can be left by exit() before empty answers", "from solution import f\nf()", "\n", 100],
  ])("a driver that %s", async (_, driver, answer, expected) => {
    const { slug, score } = await draft(answer);
    const sent = formData({ language: "python3", main: "driver.py" }, { "driver.py": driver });
    expect((await teacher.api("PATCH", `/problems/${slug}/edit/included`, sent)).status).toBe(200);
    expect(await score()).toBe(expected);
  });
});
