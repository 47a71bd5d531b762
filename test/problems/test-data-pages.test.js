import { beforeAll, expect, test, vi } from "vitest";
import { serve } from "../support/site.js";

const TESTS = "/problems/sum/tests";
let served;
let teacher;

beforeAll(async () => {
  served = await serve();
  teacher = await (await served.account("instructor")).signIn();
});

function finished(location) {
  return vi.waitUntil(
    async () => {
      const page = await teacher.get(location);
      return !page.text.includes("<progress") && page;
    },
    { timeout: 60_000 },
  );
}

async function submit(form, fields, files) {
  const response = await teacher.post(TESTS, { _form: form, ...fields }, files);
  return (response.location ? await finished(response.location) : response).text;
}

/** Holds the next validation back until the returned function is called. */
function holdSolver() {
  const { pool } = served.site;
  const admit = pool.admit.bind(pool);
  let release;
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  vi.spyOn(pool, "admit").mockImplementationOnce((...args) => gate.then(() => admit(...args)));
  return release;
}

test("a pasted test is listed, previewed and downloaded under its own name", async () => {
  const path = `${TESTS}/${encodeURIComponent("測 #1 & 2")}`;
  expect(await submit("paste", { input: "700 77", answer: " ", name: "測 #1 & 2" })).toContain(
    `href="${path}"`,
  );
  expect((await teacher.get(path)).text).toContain("<code>777\n</code>");
  expect((await teacher.get(`${path}/input`)).text).toBe("700 77\n");
});

test("a refused form comes back with all that was typed", async () => {
  const typed = { input: "\n1 <b>", answer: "9", name: "mine", group: "2-small", visibility: "handout" };
  const pasted = await submit("paste", typed);
  for (const part of [
    "Line 2: b must",
    ">\n\n1 &lt;b&gt;<",
    ">\n9<",
    '"mine"',
    '"2-small" selected',
    '"handout" selected',
  ]) {
    expect(pasted).toContain(part);
  }
  const generated = await submit("generate", { generator: "worst", size: "12", seeds: "9-1" });
  for (const part of ["rising range", '"worst" selected', 'value="12"', 'value="9-1"']) {
    expect(generated).toContain(part);
  }
});

test("a slow batch shows its progress, also without scripts, and then its outcome", async () => {
  const release = holdSolver();
  const { location } = await teacher.post(TESTS, { _form: "upload" }, { "s1.in": "9 1", "s2.in": "9 2" });
  const { text } = await teacher.get(location);
  expect(text).toMatch(/Checked [01] of 2/);
  expect(text).toContain('<noscript><meta http-equiv="refresh"');
  expect(text).toContain(`data-live="task:${location.split("=")[1]}"`);
  release();
  const done = await finished(location);
  expect(done.text).toContain("Added 2 tests to 3-full (Secret): s1, s2");
  expect(done.text).not.toContain("http-equiv");
});

test("a late refusal also keeps what was typed, for its author alone", async () => {
  const release = holdSolver();
  const { location } = await teacher.post(TESTS, { _form: "paste", input: "late words" });
  release();
  expect((await finished(location)).text).toContain("late words</textarea>");
  const colleague = await (await served.account("instructor")).signIn();
  expect((await colleague.get(location)).text).not.toContain("late words");
});

test("a selection is changed or removed, and stays ticked if refused", async () => {
  expect(await submit("selected", { visibility: "sample" })).toContain("Select at least one");
  expect(await submit("selected", { names: "five", do: "remove" })).toMatch(/value="five"[^>]* checked/);
  expect(await submit("selected", { names: "five", visibility: "handout" })).toContain(
    "Set five to 1-zero (Handed out)",
  );
  expect(await submit("selected", { names: "known", do: "remove" })).toContain("Removed known");
  expect((await teacher.get(`${TESTS}/known`)).status).toBe(404);
});

test("a test's own page regroups it, or says why not", async () => {
  const path = `${TESTS}/sample-1`;
  const refused = await teacher.post(path, { group: "1-zero", visibility: "secret" });
  expect(refused.status).toBe(422);
  expect(refused.text).toContain('"1-zero" selected');
  await teacher.post(path, { group: "sample", visibility: "handout" });
  const { text } = await teacher.get(path);
  expect(text).toContain("<dd>3-full</dd>");
  expect(text).toContain("students may have seen its answer");
});

test("a problem without generators says that only handed-out tests can be answered", async () => {
  const { text } = await teacher.get("/problems/plain/tests");
  expect(text).toContain("only the tests that are handed out");
  expect(text).not.toContain('name="seeds"');
});
