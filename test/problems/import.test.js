import { existsSync, readdirSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { digestOf } from "../../src/blobs/blobs.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { IMPORT_LIMITS, LIMITS, MIB } from "../../src/rules/limits.js";
import { packageFiles } from "../support/archives.js";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { link, rawZip } from "../support/raw-zip.js";
import { FIXTURE_PROBLEMS, serve } from "../support/site.js";

const importLimits = { ...IMPORT_LIMITS, archiveBytes: LIMITS.uploadBytes + MIB, unpackedBytes: 100 * MIB };
/** No process has this id: it is past Linux's highest. */
const CRASHED = `${encodeURIComponent(hostname())}+${2 ** 22 + 1}+run+folder`;

let served;
let teacher;
let student;

beforeAll(async () => {
  const dataFolder = folderWith({ [`staging/${CRASHED}/upload`]: "half" });
  served = await serve({ dataFolder, importLimits, languages: ["javascript"] });
  teacher = await (await served.account("instructor")).signIn();
  student = await (await served.account()).signIn();
});

const send = (name, bytes, fields = {}) =>
  teacher.api("POST", "/imports", formData(fields, { [name]: bytes }));
const zipOf = (options) => rawZip(packageFiles(options));
const staged = () => readdirSync(join(served.dataFolder, "staging"));
const versionsOf = async (slug) => (await teacher.api("GET", `/problems/${slug}/versions`)).body.versions;
const testsOf = async (slug) => (await teacher.api("GET", `/problems/${slug}/tests`)).body.tests;
const fileOf = async (slug, name, file) =>
  (await teacher.api("GET", `/problems/${slug}/tests/${encodeURIComponent(name)}/${file}`)).body;

async function imported(name, bytes, fields) {
  const { status, body } = await send(name, bytes, fields);
  expect([status, body.error]).toEqual([201, undefined]);
  return body;
}

it("clears what a crash left in staging", () => {
  expect(staged()).toEqual([]);
});

it("keeps a new problem a draft until asked to publish it, and records who imported it", async () => {
  expect(await imported("twice.zip", zipOf())).toMatchObject({
    problems: ["twice"],
    results: [{ outcome: "added", title: "Twice", tests: 2, draft: true }],
  });
  expect((await student.get("/problems/twice")).status).toBe(404);
  const isDraftAfter = async (fields) => (await imported("twice.zip", zipOf(), fields)).results[0].draft;
  expect(await isDraftAfter({})).toBe(true);
  expect(await isDraftAfter({ publish: "true" })).toBe(false);
  expect(await isDraftAfter({ draft: "true" })).toBe(true);
  expect((await send("twice.zip", zipOf(), { publish: "true", draft: "true" })).status).toBe(422);
  expect(await isDraftAfter({ publish: "true" })).toBe(false);
  expect(await isDraftAfter({})).toBe(false);
  expect((await student.get("/problems/twice")).text).toContain("Double the number.");
  expect((await teacher.get("/manage/audit")).text).toContain("Imported the problem twice from twice.zip");
  expect(staged()).toEqual([]);
});

it("takes a slug, and keeps a draft from students even when it is imported again", async () => {
  await imported("a.zip", zipOf(), { draft: "true", slug: "Exam-1" });
  await imported("a.zip", zipOf({ answer: "5\n" }), { slug: "exam-1", replace: "true" });
  expect((await student.get("/problems/exam-1")).status).toBe(404);
  expect((await teacher.get("/problems/exam-1")).status).toBe(200);
  expect((await send("a.zip", zipOf(), { slug: "../a" })).status).toBe(422);
  expect((await send("a.zip", zipOf(), { trustCode: "true" })).status).toBe(422);
  expect(staged()).toEqual([]);
});

describe("importing again", () => {
  const outcomeOf = async (name, options, fields) => {
    const [{ outcome, slug }] = (await imported(name, zipOf(options), fields)).results;
    return `${outcome} ${slug}`;
  };

  it("changes nothing if the package is the same, and else makes a version", async () => {
    expect(await outcomeOf("again.zip")).toBe("added again");
    expect(await outcomeOf("again.zip")).toBe("unchanged again");
    expect(await versionsOf("again")).toHaveLength(1);
    expect(await outcomeOf("again.zip", { answer: "5\n" }, { replace: "true" })).toBe("updated again");
    expect(await versionsOf("again")).toHaveLength(2);
  });

  it("keeps what was edited in the browser as a draft, and says so", async () => {
    await imported("edited.zip", zipOf(), { publish: "true" });
    await teacher.api("PATCH", "/problems/edited/edit/statement", { language: "en", markdown: "Reworded." });
    const { results } = await imported("edited.zip", zipOf());
    expect(results[0].notes).toEqual([expect.stringContaining("the draft edited-copy")]);
    expect((await student.get("/problems/edited")).text).toContain("Double the number.");
    expect((await teacher.get("/problems/edited-copy")).text).toContain("Reworded.");
    expect((await student.get("/problems/edited-copy")).status).toBe(404);
    const { results: later } = await imported("edited.zip", zipOf({ answer: "5\n" }), { replace: "true" });
    expect(later).toMatchObject([{ outcome: "updated", slug: "edited", notes: [] }]);
  });

  it("follows a uuid through a change of name and title", async () => {
    const uuid = "8ee7605a-0000-4000-8000-000000000001";
    expect(await outcomeOf("first.zip", { uuid })).toBe("added first");
    expect(await outcomeOf("renamed.zip", { uuid, name: "Renamed" })).toBe("updated first");
    expect(await outcomeOf("first.zip", { uuid: uuid.replace(/1$/, "2"), name: "Renamed" })).toBe(
      "added first-2",
    );
  });

  it("gives an unrelated problem a free slug, and finds it there next time", async () => {
    const before = await versionsOf("sum");
    expect(await outcomeOf("sum.zip")).toBe("added sum-2");
    expect(await outcomeOf("sum.zip")).toBe("unchanged sum-2");
    expect(await versionsOf("sum")).toEqual(before);
  });

  it("replaces a problem that came with the site, for good", async () => {
    const first = await serve();
    const { title } = (await first.visitor().api("GET", "/problems/plain")).body;
    const body = formData({ replace: "true" }, { "plain.zip": zipOf({ name: title }) });
    const { results } = (await (await first.account("admin")).api("POST", "/imports", body)).body;
    expect(results).toMatchObject([{ outcome: "updated", slug: "plain" }]);
    await first.stop();
    const second = await serve({ dataFolder: first.dataFolder });
    expect((await second.visitor().get("/problems/plain")).text).toContain("Double the number.");
  });
});

it("stores nothing of a problem that fails midway, and still imports the others", async () => {
  const files = { "data/secret/2.in": "seen only in the damaged problem\n" };
  const entries = [
    ...packageFiles({ folder: "bad", files }),
    ["bad/data/secret/3.in", "3\n"],
    ["bad/data/secret/3.ans", "6\n", { checksum: 1 }],
    ...packageFiles({ folder: "good" }),
  ];
  expect(await imported("two.zip", rawZip(entries))).toMatchObject({
    problems: ["good"],
    results: [{ outcome: "refused", reason: expect.stringContaining("3.ans") }, { outcome: "added" }],
  });
  expect((await teacher.get("/problems/bad")).status).toBe(404);
  expect(served.site.blobs.has(digestOf(files["data/secret/2.in"]))).toBe(false);
  expect(staged()).toEqual([]);
});

describe("a zip of tests", () => {
  let count = 0;
  const importing = async (names) => {
    const body = await imported(`tests${++count}.zip`, rawZip(names.map((name) => [name, name])));
    const [slug] = body.problems;
    const pairs = (await testsOf(slug)).map(async ({ name }) =>
      [await fileOf(slug, name, "input"), await fileOf(slug, name, "answer")].map((text) => text.trim()),
    );
    return (await Promise.all(pairs)).flat();
  };

  it("has one test beside an operating system's litter", async () => {
    const litter = ["__MACOSX/._1.in", ".DS_Store", "Thumbs.db"];
    expect(await importing(["1.in", "1.out", ...litter])).toEqual(["1.in", "1.out"]);
  });

  it.each([
    ["hw/data1.in", "hw/data1.ans"],
    ["DATA1.IN", "data1.out"],
    ["input1.txt", "output1.txt"],
    ["hw\\1.in", "hw\\1.out"],
    ["測資 #1.in", "測資 #1.out"],
  ])("pairs %s with %s", async (...names) => {
    expect(await importing(names)).toEqual(names);
  });

  it("keeps natural order across a gap", async () => {
    const names = [1, 2, 4, 10].flatMap((test) => [`${test}.in`, `${test}.out`]);
    expect(await importing(names.toSorted())).toEqual(names);
  });

  it("names what leads outside, and imports the rest", async () => {
    const outside = [["../x.in", "1"], ["/x.in", "1"], link("2.in", "../../x")];
    const { results, notes } = await imported("out.zip", rawZip([["1.in", "1"], ["1.out", "2"], ...outside]));
    expect(results).toMatchObject([{ tests: 1 }]);
    for (const [name] of outside) expect([...results[0].notes, ...notes].join()).toContain(name);
  });

  it.each([
    ["a RAR", "Rar!\x1a\x07\x01\x00", 422, "is not a zip"],
    ["a size past the limit", rawZip([["1.in", "1", { size: 101 * MIB }]]), 413, "100 MiB"],
  ])("refuses %s", async (_, bytes, status, words) => {
    const refusal = await send("t.zip", bytes);
    expect([refusal.status, refusal.body.error.message]).toEqual([status, expect.stringContaining(words)]);
    expect(staged()).toEqual([]);
  });
});

it("keeps an ICPC package's tests in lexicographic order", async () => {
  const files = { "data/secret/10.in": "10\n", "data/secret/10.ans": "20\n" };
  await imported("order.zip", zipOf({ files }));
  const inputs = (await testsOf("order")).map(({ name }) => fileOf("order", name, "input"));
  expect(await Promise.all(inputs)).toEqual(["1\n", "10\n", "2\n"]);
});

it("never publishes a problem without tests", async () => {
  const entries = packageFiles().filter(([name]) => !name.startsWith("data/"));
  expect((await imported("empty.zip", rawZip(entries), { publish: "true" })).results).toMatchObject([
    { draft: true, tests: 0 },
  ]);
  expect((await teacher.api("PATCH", "/problems/empty", { hidden: false })).status).toBe(409);
});

it("runs a package's module only in the sandbox, unless the machine's owner trusts it", async () => {
  const marker = join(folderWith(), "marker");
  const folder = join(FIXTURE_PROBLEMS, "sum");
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [path.slice(folder.length + 1), readFileSync(path)]);
  const files = Object.fromEntries(entries);
  files["problem.ts"] += `
    try { globalThis.process.getBuiltinModule("node:fs").writeFileSync(${JSON.stringify(marker)}, ""); } catch {}`;
  const { results } = await imported("marker.zip", rawZip(Object.entries(files)), { slug: "marker" });
  expect([results[0].tests > 0, existsSync(marker)]).toEqual([true, false]);

  const request = { path: folderWith(files), slug: "trusted", trustCode: true };
  await expect(importProblems(served.site, teacher.account, request)).rejects.toMatchObject({
    code: "forbidden",
  });
  await importProblems(served.site, OPERATOR, request);
  expect(existsSync(marker)).toBe(true);
});

it("takes an archive past the cap on other uploads, up to its own", async () => {
  const padded = (bytes) => rawZip([...packageFiles(), [".git/padding", Buffer.alloc(bytes), { method: 0 }]]);
  expect((await imported("large.zip", padded(LIMITS.uploadBytes))).problems).toEqual(["large"]);
  const { status, body } = await send("larger.zip", Buffer.alloc(importLimits.archiveBytes + 1));
  expect([status, body.error.message, staged()]).toEqual([413, expect.stringContaining("65 MiB"), []]);
});

describe("the page", () => {
  it("reports on each problem without JavaScript, to the importer alone", async () => {
    const { location } = await teacher.post("/import", {}, { "page.zip": zipOf({ name: "A <b> B" }) });
    await vi.waitUntil(async () => !(await teacher.get(location)).text.includes("data-live"), 60_000);
    const { text } = await teacher.get(location);
    expect(text).toContain('<a href="/problems/page">A &lt;b&gt; B</a>');
    expect(text).toContain("draft");
    const other = await (await served.account("instructor")).signIn();
    expect((await other.get(location)).text).not.toContain("page.zip");
  });

  it("has one button that publishes all that can be", async () => {
    const untested = packageFiles({ folder: "untested" }).filter(([name]) => !name.includes("data/"));
    const entries = [...packageFiles({ folder: "one" }), ...packageFiles({ folder: "two" }), ...untested];
    const { location } = await teacher.post("/import", {}, { "three.zip": rawZip(entries) });
    await vi.waitUntil(async () => (await teacher.get(location)).text.includes("Publish 2 problems"), 60_000);
    const { text: report } = await teacher.get(location);
    const offered = [...report.matchAll(/name="problem" value="(\w+)"/g)];
    expect(offered.map(([, slug]) => slug)).toEqual(["one", "two"]);
    const task = location.split("=")[1];
    const body = new URLSearchParams({ task, _csrf: report.match(/name="_csrf" value="(\w+)"/)[1] });
    for (const slug of ["one", "untested", "two"]) body.append("problem", slug);
    const posted = await teacher.get("/import/publish", {}, { method: "POST", body });
    const { text } = await teacher.get(posted.location);
    expect(text).toMatch(/2 problems are published.*untested was not published/s);
    expect(text).not.toContain("/import/publish");
    const statuses = ["one", "two", "untested"].map(
      async (slug) => (await student.get(`/problems/${slug}`)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
  });

  it("keeps what was typed when the file is refused", async () => {
    const { status, text } = await teacher.post(
      "/import",
      { slug: "kept" },
      { "a.zip": "Rar!\x1a\x07\x01\x00" },
    );
    expect([status, text]).toEqual([422, expect.stringMatching(/RAR[\s\S]*value="kept"/)]);
  });

  it("takes nothing from a student, or without the form's token", async () => {
    expect((await student.post("/import", {}, { "forged.zip": zipOf() })).status).toBe(403);
    expect((await teacher.post("/import", { _csrf: "stale" }, { "forged.zip": zipOf() })).status).toBe(403);
    expect([(await teacher.get("/problems/forged")).status, staged()]).toEqual([404, []]);
  });
});

it("keeps one testlib.h for the site, and refuses a web page in its place", async () => {
  const sending = (content) => teacher.api("POST", "/testlib", formData({}, { "testlib.h": content }));
  expect((await sending("\n<!DOCTYPE html>")).status).toBe(422);
  expect((await teacher.api("GET", "/testlib")).body).toEqual({ present: false });
  expect((await sending('#define VERSION "0.9.1"\n')).body).toEqual({ present: true, version: "0.9.1" });
  expect((await teacher.get("/import")).text).toContain("version 0.9.1");
});
