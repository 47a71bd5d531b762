import { expect, it } from "vitest";
import { saveDraft, saveDrafts } from "../../src/actions/submissions/drafts/save.js";
import { MINUTE_MS } from "../../src/rules/durations.js";
import { MIB } from "../../src/rules/limits.js";
import { judged, serve } from "../support/site.js";

let now = Date.now();
const served = await serve({ languages: ["c", "python3"], now: () => now });
const { site } = served;
const PATH = "/problems/sum/drafts";
const name = "source:python3";

const draftsOf = async (client, path = PATH) => (await client.api("GET", path)).body.drafts;
const textsOf = async (client) => (await draftsOf(client))[0].versions.map(({ text }) => text);

/** Types as one open page does, and gives the draft after each change. */
function tab({ account }, writer, base = "") {
  let serial = 0;
  return (text, more) =>
    saveDrafts(site, account, "sum", [{ name, text, writer, serial: ++serial, base, ...more }])[0];
}

it("is scripted through the API, by its owner alone", async () => {
  const student = await served.account();
  const { body: first } = await student.api("POST", PATH, { name, text: "one" });
  await student.api("POST", PATH, { name, text: "two", base: first.revision });
  expect((await student.api("POST", PATH, { name, text: "late", base: first.revision })).status).toBe(409);
  expect(await draftsOf(student)).toMatchObject([
    {
      name,
      text: "two",
      versions: [{ text: "late", aside: true }, { text: "two", current: true }, { text: "one" }],
    },
  ]);

  const admin = await (await served.account("admin")).signIn();
  const { id } = site.db.get("SELECT id FROM drafts WHERE text = 'one'");
  expect((await admin.post(PATH, { version: id })).status).toBe(409);
  expect(await draftsOf(admin)).toEqual([]);
  await admin.api("DELETE", PATH);
  expect(await textsOf(student)).toHaveLength(3);
  await student.api("DELETE", PATH);
  expect(await draftsOf(student)).toEqual([]);
});

it("makes a version of typing only now and then, but always of what a stroke replaces", async () => {
  const student = await served.account();
  const type = tab(student, "a");
  for (const text of ["a", "ab", "abc"]) type(text);
  now += 2 * MINUTE_MS;
  for (const text of ["abcd", "abcde", "", "x", "xy"]) type(text);
  type("xyz", { apart: true });
  expect(await textsOf(student)).toEqual(["xyz", "xy", "abcde", "abc"]);
});

it("sets an outdated page's text aside, and ignores a change that comes again or late", async () => {
  const student = await served.account();
  const older = tab(student, "a");
  const newer = tab(student, "b", older("start").revision);
  newer("start, and much more");
  older("start!");
  expect(older("start!!")).toMatchObject({ text: "start, and much more", contested: true });
  newer("start, and", { serial: 0 });
  expect(await textsOf(student)).toEqual(["start!!", "start, and much more", "start"]);
});

it("keeps ten versions, and among them a different program from long before", async () => {
  const student = await served.account();
  const type = tab(student, "a");
  type("another approach");
  for (let lines = 1; lines <= 30; lines++) {
    now += 2 * MINUTE_MS;
    type("line\n".repeat(lines));
  }
  const texts = await textsOf(student);
  expect([texts.length, texts[0], texts.at(-1)]).toEqual([10, "line\n".repeat(30), "another approach"]);
});

it("refuses what is too large, and makes room from earlier versions but never from a draft", async () => {
  const student = await served.account();
  const statusOf = async (body) => (await student.api("POST", PATH, body)).status;
  expect(await statusOf({ name, text: "字".repeat(100_000) })).toBe(413);
  expect(await statusOf({ name: "notes", text: "x" })).toBe(422);
  const save = (name, letter) => saveDraft(site, student.account, "sum", { name, text: letter.repeat(MIB) });
  save("input", "a");
  save("input", "b");
  for (let count = 1; count < 32; count++) save(`output:1:1:${count}`, "c");
  expect(await statusOf({ name, text: "x" })).toBe(409);
  const sql = "SELECT substr(text, 1, 1) FROM drafts WHERE user_id = ? AND name = 'input'";
  expect(site.db.column(sql, student.account.id)).toEqual(["b"]);
  expect(site.db.column("PRAGMA synchronous")).toEqual([2]);
});

it("goes with its problem", async () => {
  const staff = await served.account("instructor");
  await staff.api("POST", "/problems/sum/copy", { slug: "spare" });
  expect((await staff.api("POST", "/problems/spare/drafts", { name, text: "on spare" })).status).toBe(200);
  expect((await staff.api("DELETE", "/problems/spare")).status).toBe(200);
  expect(site.db.all("SELECT 1 FROM drafts WHERE text = 'on spare'")).toEqual([]);
});

it("gives way to the language last submitted in, except on its own problem", async () => {
  const opening = async (client) =>
    (await client.get("/problems/sum")).text.match(/value="(\w+)"[^>]* selected>/)[1];
  const student = await (await served.account()).signIn();
  const elsewhere = site.db.value("SELECT slug FROM problems WHERE slug <> 'sum' ORDER BY id");
  const send = async (slug, language) => {
    now += MINUTE_MS;
    const { body } = await student.api("POST", `/problems/${slug}/submissions`, { language, source: "1" });
    await judged(student, body.id);
  };
  expect(await opening(student)).toBe("c");
  await send(elsewhere, "python3");
  saveDraft(site, student.account, elsewhere, { name: "language", text: "c" });
  expect(await opening(student)).toBe("python3");
  saveDraft(site, student.account, "sum", { name: "source:c", text: "int main" });
  expect(await opening(student)).toBe("c");
  await send("sum", "python3");
  expect(await opening(student)).toBe("python3");
});

it("is kept, listed and restored without JavaScript, as text", async () => {
  const student = await (await served.account()).signIn();
  for (const source of ["</textarea><b>first", "second"])
    await student.post("/problems/sum/run", { language: "python3", source, input: "my input" });
  expect((await student.get("/problems/sum")).text).toMatch(/second<\/textarea>.*my input<\/textarea>/s);
  const { text } = await student.get(PATH);
  expect(text).not.toContain("<b>first");
  await student.post(PATH, { version: text.match(/name="version" value="(\d+)"/)[1] });
  expect((await student.get("/problems/sum")).text).toContain("&lt;b&gt;first</textarea>");
  await student.post(PATH, { do: "delete" });
  expect((await student.get(PATH)).text).toContain("no drafts");
});

it("sends an output marked as empty, and shows no pasted output beside a new input", async () => {
  const student = await (await served.account()).signIn();
  const { id, inputs } = (await student.api("POST", "/problems/sum/attempts")).body;
  const [sent, sibling] = inputs
    .filter(({ group }) => group === inputs.at(-1).group)
    .map((input) => input.name);
  const post = (fields) => student.post(`/attempts/${id}/answers`, fields);
  const page = async () => (await student.get("/problems/sum?way=answers")).text;

  const refused = await post({
    [`empty:${sent}`]: "on",
    [`output:${sent}`]: "777",
    [`output:${sibling}`]: "888",
  });
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining("its box has text")]);
  expect(await page()).toMatch(/777<\/textarea>.*888<\/textarea>/s);

  const submission = (await post({ [`empty:${sent}`]: "on" })).location.split("/").at(-1);
  expect((await judged(student, submission)).tests).toMatchObject([{ verdict: "WA" }]);
  expect((await student.api("GET", `/submissions/${submission}/answers/${sent}/output`)).body).toBe("");
  expect(await page()).not.toMatch(/(777|888)<\/textarea>/);
});
