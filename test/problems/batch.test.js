import { beforeAll, expect, it, vi } from "vitest";
import { keepsALanguage } from "../../src/actions/problems/batch/edits.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { assay } from "../support/cli.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { describeWithLanguages } from "../support/programs.js";
import { judged, serve, submitProgram } from "../support/site.js";

let served;
let teacher;
let made = 0;

beforeAll(async () => {
  served = await serve({ languages: ["python3"] });
  teacher = await (await served.account("instructor")).signIn();
});

const stored = (slug) => problemBySlug(served.site.db, slug);
const batch = (body) => teacher.api("PATCH", "/problems", body);
const read = async (slug) => (await teacher.api("GET", `/problems/${slug}`)).body;
const command = (...args) => assay(["problem", "set", ...args, "--data", served.dataFolder]);
const rowCounts = () =>
  ["problem_versions", "judging_jobs", "audit_log"].map((table) =>
    served.site.db.value(`SELECT count(*) FROM ${table}`),
  );

/** A draft whose one test has this answer. */
async function draft(tags = [], answer = "1") {
  const { slug } = (await teacher.api("POST", "/problems", { title: `Problem ${++made}` })).body;
  await teacher.api("POST", `/problems/${slug}/tests`, { input: "1", answer });
  await teacher.api("PATCH", `/problems/${slug}/edit/details`, { tags });
  return slug;
}

it("sets everything at once, in one version, after a dry run that leaves no trace", async () => {
  const problems = [await draft(["old", "kept"]), await draft()];
  const course = courseOn(served.site, { instructor: [teacher] }).slug;
  const settings = {
    difficulty: 4,
    timeLimitMs: 2500,
    memoryLimitMiB: 64,
    languages: ["python3"],
    hidden: false,
    course,
  };
  const change = { problems, ...settings, addTags: ["two words"], removeTags: ["old"] };
  const [before, counts] = [await read(problems[0]), rowCounts()];

  // A rehearsed version has the id that the real one will get.
  await batch({ problems, timeLimitMs: 9000, dryRun: true });
  const { body: preview } = await batch({ ...change, dryRun: true });
  expect(preview.problems[0].differences).toContainEqual({
    field: "tags",
    before: "old, kept",
    after: "kept, two words",
  });
  expect([await read(problems[0]), rowCounts()]).toEqual([before, counts]);

  expect((await batch({ ...change, revision: preview.revision })).body).toEqual(preview);
  expect(await read(problems[0])).toMatchObject({
    ...settings,
    tags: ["kept", "two words"],
    version: before.version + 1,
  });
  expect(await read(problems[1])).toMatchObject({ ...settings, tags: ["two words"] });
  expect((await batch(change)).body.problems.map(({ outcome }) => outcome)).toEqual([
    "unchanged",
    "unchanged",
  ]);

  await batch({ problems, tags: ["new"], languages: [], difficulty: null });
  const after = await read(problems[0]);
  expect([after.tags, after.languages, after.difficulty]).toEqual([["new"], undefined, null]);
});

it("names each refusal, and changes the others only when told to", async () => {
  const [free, homework, empty] = [await draft(), await draft(), await draft([], "")];
  await batch({ problems: [homework], hidden: false });
  assignmentOn(served.site, courseOn(served.site), { weights: { [homework]: 10 } });
  const change = {
    problems: [free, "sum", homework, empty, "missing"],
    difficulty: 2,
    timeLimitMs: 3300,
    hidden: false,
  };

  const { status, body } = await batch(change);
  expect(status).toBe(409);
  expect(body.error.message.split("\n")).toEqual([
    expect.stringContaining("4 problems were refused"),
    expect.stringMatching(/^sum: .*follows its package folder/),
    expect.stringMatching(`^${homework}: .*Course \\d`),
    expect.stringMatching(`^${empty}: .*An empty program solves`),
    "missing: There is no problem named missing.",
  ]);
  expect(stored(free)).toMatchObject({ hidden: true, difficulty: null });

  expect((await batch({ ...change, skipRefused: true })).status).toBe(200);
  expect([free, "sum", homework, empty].map((slug) => stored(slug).difficulty)).toEqual([
    2,
    null,
    null,
    null,
  ]);
  expect((await batch({ problems: ["sum"], difficulty: 3, removeTags: ["absent"] })).status).toBe(200);
});

it("asks before it shows a draft or upsets a running contest", async () => {
  const slug = await draft();
  const hours = (count) => new Date(served.site.now() + count * 3_600_000).toISOString();
  const contest = {
    title: "Final",
    scoring: "ioi",
    startsAt: hours(-1),
    endsAt: hours(1),
    problems: [slug],
    confirm: true,
  };
  expect((await teacher.api("POST", "/contests", contest)).status).toBe(201);
  for (const [change, why] of [
    [{ memoryLimitMiB: 32 }, "which is under way"],
    [{ hidden: false }, "is kept secret for the contest"],
  ]) {
    const counts = rowCounts();
    expect((await batch({ problems: [slug], ...change, skipRefused: true })).body.error.message).toContain(
      why,
    );
    expect(rowCounts()).toEqual(counts);
    expect((await batch({ problems: [slug], ...change, confirm: true })).status).toBe(200);
  }
});

it("keeps another course's problems out of sight", async () => {
  const slug = await draft(["private"]);
  await batch({ problems: [slug], course: courseOn(served.site, { instructor: [teacher] }).slug });
  const other = await served.account("instructor");
  const tried = (selection) => other.api("PATCH", "/problems", { ...selection, difficulty: 1, dryRun: true });
  expect((await tried({ problems: [slug] })).body.problems[0].reason).toBe(
    `There is no problem named ${slug}.`,
  );
  expect((await tried({ filter: { tag: "private" } })).status).toBe(422);
});

it("refuses an old preview once a problem has changed, or another matches", async () => {
  const slug = await draft(["stale"]);
  const change = { filter: { tag: "stale" }, difficulty: 5 };
  for (const meanwhile of [
    () => teacher.api("POST", `/problems/${slug}/tests`, { input: "2", answer: "2" }),
    () => batch({ problems: [slug], addTags: ["more"] }),
    () => draft(["stale"]),
  ]) {
    const { revision } = (await batch({ ...change, dryRun: true })).body;
    await meanwhile();
    expect((await batch({ ...change, revision })).body.error.message).toContain(
      "no longer as the preview showed",
    );
  }
  expect(stored(slug).difficulty).toBe(null);
});

it.each([
  [{ timeLimitMs: 0 }, "from 0.1 to 60"],
  [{ memoryLimitMiB: 1 }, "from 16 to 4096"],
  [{ difficulty: 11 }, "Difficulty"],
  [{ languages: ["cobol"] }, "cobol"],
  [{ addTags: ["x".repeat(41)] }, "up to 40"],
  [{ filter: {} }, "either by their slugs or by a filter"],
  [{ problems: undefined }, "either by their slugs or by a filter"],
  [{ problems: undefined, filter: { tga: "x" } }, "tga"],
])("refuses %j as a whole", async (change, why) => {
  const { status, body } = await batch({ problems: ["sum"], ...change });
  expect([status, body.error.message]).toEqual([422, expect.stringContaining(why)]);
});

it("refuses languages in which no one could write a problem's functions", async () => {
  const spec = { functions: [{ name: "f", parameters: [], result: "int" }] };
  expect(await keepsALanguage(served.site, spec, { languages: ["no-driver"] })).toBe(false);
  expect(await keepsALanguage(served.site, {}, { languages: ["no-driver"] })).toBe(true);
});

it("the command takes a filter, a dry run and its revision", async () => {
  const slugs = [await draft(["cli"]), await draft(["cli"])];
  const args = ["--where-tag", "cli", "--add-tags", "binary search，math", "--time-limit", "1.5"];
  const { stdout, stderr } = await command(...args, "--dry-run");
  expect(stdout).toContain("Tags: cli → cli, binary search, math");
  expect(stored(slugs[0]).tags).toEqual(["cli"]);
  expect((await command(...args, "--revision", stderr.match(/--revision (\w+)/)[1])).status).toBe(0);
  expect(await read(slugs[1])).toMatchObject({ tags: ["cli", "binary search", "math"], timeLimitMs: 1500 });
  expect((await command("--difficulty", "3")).status).toBe(2);
  expect((await command("sum", "--add-tags", "x", "--dry-run")).status).toBe(1);
});

it("the pages keep what was typed, ask about an empty program, and notice an old preview", async () => {
  const slug = await draft([], "");
  const form = `/edit-problems?problem=${slug}`;
  const refused = await teacher.post(form, { addTags: "typed", seconds: "fast" });
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining('value="typed"')]);

  const shown = (path) =>
    vi.waitUntil(async () => (await teacher.get(path)).text.match(/.*class="batch-rows".*/s)?.[0], 30_000);
  const first = (await teacher.post(form, { state: "published" })).location;
  expect(await shown(first)).not.toContain('value="apply"');
  const second = (await teacher.post(first, { do: "again", allowEmpty: "on" })).location;
  expect(await shown(second)).toContain("Change 1 problem");
  await batch({ problems: [slug], difficulty: 9 });
  expect((await teacher.post(second, { do: "apply" })).status).toBe(409);
  expect(stored(slug).hidden).toBe(true);

  const third = (await teacher.post(second, { do: "again" })).location;
  await shown(third);
  for (const _click of [1, 2]) expect((await teacher.post(third, { do: "apply" })).location).toBe(third);
  expect(stored(slug).hidden).toBe(false);
});

describeWithLanguages(["python3"])("with submissions", () => {
  it("a dry run says whose score a limit would move, and applying it does so", async () => {
    const slug = await draft();
    await batch({ problems: [slug], hidden: false, memoryLimitMiB: 256 });
    const student = await served.account();
    await submitProgram(student, "python3", "print(1)", slug);
    const { id } = await submitProgram(student, "python3", "kept = b'x' * (150 << 20)\nprint(1)", slug);
    const change = { problems: [slug], memoryLimitMiB: 32 };
    expect((await batch({ ...change, dryRun: true })).body.problems).toMatchObject([
      {
        rejudged: 2,
        preview: {
          unaffected: 1,
          changes: [{ submission: id, before: { score: 100 }, after: { score: 0 } }],
        },
      },
    ]);
    expect((await judged(student, id)).score).toBe(100);
    await batch(change);
    await vi.waitUntil(async () => (await judged(student, id)).score === 0, 30_000);
  });
});
