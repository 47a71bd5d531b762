import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { formData } from "../support/client.js";
import { folderWith } from "../support/folders.js";
import { FIXTURE_PROBLEMS, serve } from "../support/site.js";
import { unzipBuffer, zipBuffer } from "../support/zip.js";

const TESTS = "/problems/sum/tests";
let served;
let teacher;

beforeAll(async () => {
  served = await serve();
  teacher = await served.account("instructor", "teacher");
});

const add = (body, path = TESTS) => teacher.api("POST", path, body);
const list = async (client = teacher) => (await client.api("GET", TESTS)).body;
const text = async (name, part, path = TESTS) =>
  (await teacher.api("GET", `${path}/${encodeURIComponent(name)}/${part}`)).body;

test("an input is tidied, solved and added as one audited version", async () => {
  const before = await list();
  const { status, body } = await add({ input: "\uFEFF20  22\r\n\r\n", name: "大 #1" });
  expect(status).toBe(201);
  expect(body).toMatchObject({ name: "大 #1", version: before.version + 1 });
  expect((await list()).tests.at(-1)).toEqual({
    name: "大 #1",
    group: "3-full",
    visibility: "secret",
    inputBytes: 6,
    origin: "added",
  });
  expect([await text("大 #1", "input"), await text("大 #1", "answer")]).toEqual(["20 22\n", "42\n"]);
  const { versions } = (await teacher.api("GET", "/problems/sum/versions")).body;
  expect(versions[0]).toMatchObject({ author: "teacher", change: "Added 大 #1 to 3-full (Secret)" });
  expect(served.site.db.all("SELECT action_json FROM audit_log").at(-1).action_json).toContain("大 #1");
});

test.each([
  [{ input: "1 x" }, /^Line 1: b must be/],
  [{ input: "1 100001", group: "2-small" }, /b ≤ 100000/],
  [{ input: "1 1", answer: "3" }, /Line 1: expected “2”, but found “3”/],
  [{ input: "1 1", group: "constructor" }, /no group named “constructor”/],
  [{ input: "1 1", group: "sample" }, /holds only samples/],
  [{ input: "1 1", dryrun: true }, /dryrun/],
  [{ input: "1", dryRun: true }, /where b should be/],
])("%j is refused and changes nothing", async (body, reason) => {
  const before = await list();
  const refused = await add(body);
  expect([refused.status, refused.body.error.message]).toEqual([422, expect.stringMatching(reason)]);
  expect(await list()).toEqual(before);
});

test("a dry run and a duplicate answer 201 and change nothing", async () => {
  const before = await list();
  expect(await add({ input: "8 8", dryRun: true })).toMatchObject({ status: 201, body: { name: "added" } });
  const twin = await add({ input: "31337  4242", group: "2-small" });
  expect(twin).toMatchObject({ status: 201, body: { name: "known", tests: [{ changed: false }] } });
  expect((await teacher.api("DELETE", `${TESTS}/known?dryRun=true`)).status).toBe(200);
  expect(await list()).toEqual(before);
});

test("handing out a sample's input is allowed, with a warning", async () => {
  const { body } = await add({ input: "1 2", visibility: "handout", name: "shown" });
  expect(body.warnings).toEqual([expect.stringContaining("the sample “sample-1”")]);
});

test("additions at the same moment all land, under different names", async () => {
  const before = await list();
  const added = await Promise.all([1, 2, 3].map((b) => add({ input: `77 ${b}`, name: "race" })));
  expect(added.map(({ body }) => body.name).sort()).toEqual(["race", "race-2", "race-3"]);
  expect((await list()).version).toBe(before.version + 3);
});

test("an upload is all or nothing, and names every faulty and skipped file", async () => {
  const before = await list();
  const good = { "u1.in": "10 1", "u1.out": "11\r\n", "u2.in": "10 2", "notes.pdf": "" };
  const upload = async (files) => add(formData({}, { "t.zip": await zipBuffer(files) }), `${TESTS}/upload`);
  const refused = await upload({ ...good, "u3.in": "x", "u4.in": "1 1", "u4.ans": "5" });
  expect(refused.status).toBe(422);
  expect(refused.body.error.message.split("\n").slice(1)).toEqual(
    [/^u3.in: Line 1/, /^u4.in: The supplied/, /notes.pdf/].map((line) => expect.stringMatching(line)),
  );
  expect(await list()).toEqual(before);
  expect((await upload(good)).body).toMatchObject({
    version: before.version + 1,
    tests: [{ name: "u1" }, { name: "u2" }],
    warnings: [expect.stringContaining("notes.pdf")],
  });
});

test("generated tests keep their recipe and must fit their group", async () => {
  const recipe = { generator: "worst", size: 500000, seeds: "1-2, 9" };
  const generate = (more) => add({ ...recipe, ...more }, `${TESTS}/generate`);
  expect((await generate({ group: "2-small" })).body.error.message).toMatch(/seed 9.*does not fit/);
  expect((await generate()).body.tests.map((made) => made.recipe.seed)).toEqual([1, 2, 9]);
  expect(await text("worst-500000-9", "input")).toMatch(/^500000 \d+\n$/);
});

test("regrouping validates, and no scored group is left empty", async () => {
  const patch = (name, body) => teacher.api("PATCH", `${TESTS}/${name}`, body);
  expect((await patch("known", { group: "1-zero" })).body.error.message).toMatch(/^known: .*a \+ b = 0/);
  expect((await patch("five", { group: "2-small" })).status).toBe(409);
  expect((await teacher.api("DELETE", `${TESTS}/five`)).status).toBe(409);
  expect((await patch("missing", { group: "3-full" })).status).toBe(404);
  expect((await patch("sample-1", { visibility: "secret" })).body.tests).toMatchObject([{ group: "3-full" }]);
});

test("without a solver, an answer is required and may not contradict another", async () => {
  const path = "/problems/plain/tests";
  expect((await add({ input: "a" }, path)).body.error.message).toMatch(/answer is needed/);
  expect((await add({ input: "hello", answer: "bye" }, path)).body.error.message).toMatch(/another answer/);
  const { name } = (await add({ input: "a  b\r\nc", answer: "d" }, path)).body;
  expect([await text(name, "input", path), await text(name, "answer", path)]).toEqual(["a  b\nc\n", "d\n"]);
});

test("an empty input that no validator can judge is added with a warning", async () => {
  const { body } = await add({ input: "", answer: "x" }, "/problems/plain/tests");
  expect(body.warnings).toEqual([expect.stringContaining("is empty")]);
});

test("the zip holds every input and answer", async () => {
  const headers = { Authorization: `Bearer ${teacher.token}` };
  const files = await unzipBuffer((await teacher.get(`/api/v1${TESTS}.zip`, headers)).bytes);
  expect(Object.keys(files)).toHaveLength(2 * (await list()).tests.length);
  expect(String(files["2-small/known.ans"])).toBe("35579\n");
});

test("changes survive a restart and an upgrade of the package", async () => {
  const packages = folderWith();
  cpSync(join(FIXTURE_PROBLEMS, "sum"), join(packages, "sum"), { recursive: true });
  const options = { packageFolders: [packages], dataFolder: folderWith() };
  let running = await serve(options);
  const client = await running.account("instructor");
  await client.api("POST", TESTS, { input: "4 4", name: "mine" });
  await client.api("PATCH", TESTS, { names: ["five", "mine"], visibility: "handout" });
  await client.api("POST", `${TESTS}/remove`, { names: ["known"] });
  const edited = await list(client);
  expect(edited.version).toBe(4);
  const restart = async () => {
    await running.stop();
    running = await serve(options);
    client.url = running.url;
    return list(client);
  };
  expect(await restart()).toEqual(edited);

  writeFileSync(join(packages, "sum/data/secret/3-full/newer.in"), "6 6\n");
  const { version, tests } = await restart();
  expect(version).toBe(5);
  expect(tests.filter(({ name }) => name !== "newer")).toEqual(edited.tests);
  expect(tests).toHaveLength(edited.tests.length + 1);
});
