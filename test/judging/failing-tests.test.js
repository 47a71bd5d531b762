// Who may download a secret test that a program fails.
import { beforeAll, beforeEach, expect, it } from "vitest";
import { fetchVersion } from "../../src/actions/problems/versions.js";
import { DEFAULT_HELP } from "../../src/rules/judging/help.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { contestOn, enter } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { storedProgram } from "../support/review.js";
import { serve } from "../support/site.js";

const ALLOWING = { ...DEFAULT_HELP, secretTests: true };
let site, account, teacher, student, id, failed, passed;

beforeAll(async () => {
  ({ site, account } = await serve({ judges: 0 }));
  teacher = await account("instructor");
});

const allow = (secretTests) => teacher.api("PATCH", "/problems/sum", { help: { secretTests } });
const download = (client, test = failed, file = "input") =>
  client.api("GET", `/submissions/${id}/failures/${test.number}/${file}`);
const listed = async () => (await student.api("GET", `/submissions/${id}`)).body.downloads;

beforeEach(async () => {
  await allow(true);
  const { tests } = fetchVersion(site, problemBySlug(site.db, "sum").versionId).spec;
  const numbered = tests.map((test, index) => ({ ...test, number: index + 1 }));
  [passed, failed] = ["five", "known"].map((name) => numbered.find((test) => test.name === name));
  student = await account();
  const results = [passed, failed].map(({ name, group }) => ({
    name,
    group,
    verdict: name === "five" ? "AC" : "TLE",
  }));
  id = await storedProgram(site, student, "int main;", { tests: results });
});

it("gives its owner a failed test with its answer, and neither its name nor a test that passed", async () => {
  expect(await listed()).toEqual([
    {
      name: `${failed.number}`,
      test: expect.stringMatching(/^2-small\/\d$/),
      verdict: "TLE",
      inputBytes: failed.inputBytes,
    },
  ]);
  for (const file of ["input", "answer"])
    expect((await download(student, failed, file)).body).toBe(String(await site.blobs.read(failed[file])));
  await student.signIn();
  const link = `/submissions/${id}/failures/${failed.number}/input`;
  expect((await student.get(`/submissions/${id}`)).text).toContain(`href="${link}"`);
  expect((await student.get(link)).status).toBe(200);
  expect((await download(student, passed)).status).toBe(404);
  expect((await download(await account())).status).toBe(404);
});

it("refuses the link of an old tab once the instructor turns it off", async () => {
  await allow(false);
  expect(await listed()).toBeUndefined();
  expect((await download(student)).status).toBe(404);
});

it("refuses it while homework does not allow it, and to an assistant always", async () => {
  const assistant = await account();
  const course = courseOn(site, { student: [student], assistant: [assistant] });
  assignmentOn(site, course, { help: ALLOWING });
  id = await storedProgram(site, student, "int main;", { tests: [{ ...failed, verdict: "WA" }] });
  expect((await download(student)).status).toBe(200);
  expect((await assistant.api("GET", `/submissions/${id}`)).status).toBe(200);
  expect((await download(assistant)).status).toBe(404);
  assignmentOn(site, course);
  expect((await download(student)).status).toBe(404);
});

it.each([
  ["does not allow it", {}],
  ["hides results", { scoring: "oi", help: ALLOWING }],
])("refuses it to everyone while a contest runs that %s", async (_, settings) => {
  const contest = contestOn(site, settings);
  expect((await download(student)).status).toBe(404);
  enter(site, contest, student);
  expect((await download(student)).status).toBe(404);
  site.db.run("DELETE FROM contest_problems WHERE contest_id = ?", contest.id);
  expect((await download(student)).status).toBe(200);
});

it("refuses a test that has been handed out since", async () => {
  const admin = await account("admin");
  const { status, body } = await admin.api("PATCH", "/problems/sum/tests/known", { visibility: "handout" });
  expect(status, body.error?.message).toBe(200);
  expect((await download(student, failed, "answer")).status).toBe(404);
});
