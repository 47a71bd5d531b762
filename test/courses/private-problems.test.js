import { beforeAll, expect, it } from "vitest";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { contestOn } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { folderWith } from "../support/folders.js";
import { stage } from "../support/stage.js";

let staged;
let site;
let clients;
let course;
let made = 0;

beforeAll(async () => {
  staged = await stage();
  ({ site, clients } = staged);
  course = staged.course.slug;
});

async function copyOfPlain(part = "instructor") {
  return (await clients[part].api("POST", "/problems/plain/copy", { slug: `copy-${++made}` })).body.slug;
}

function set(part, slug, settings) {
  return clients[part].api("PATCH", `/problems/${slug}`, settings);
}

/** Who can open it. Their lists must agree. */
async function readersOf(slug) {
  const readers = [];
  for (const [part, client] of Object.entries(clients)) {
    const opens = (await client.get(`/problems/${slug}`)).status === 200;
    const { problems } = (await client.api("GET", "/problems")).body;
    expect(
      problems.some((problem) => problem.slug === slug),
      part,
    ).toBe(opens);
    if (opens) readers.push(part);
  }
  return readers;
}

it("shows a course's draft to its staff, and once published to its students too", async () => {
  const slug = await copyOfPlain();
  expect((await clients.instructor.post(`/problems/${slug}/settings`, { course })).status).toBe(303);
  expect(await readersOf(slug)).toEqual(["assistant", "instructor", "admin"]);
  expect((await set("instructor", slug, { hidden: false })).body.course).toBe(course);
  expect(await readersOf(slug)).toEqual(["classmate", "owner", "assistant", "instructor", "admin"]);
  await set("instructor", slug, { course: null, confirm: true });
  expect(await readersOf(slug)).toEqual(Object.keys(clients));
});

it("creates a problem in a course that one teaches, and keeps its copies there", async () => {
  const wanted = { title: "Quiz", language: "en", course };
  expect((await clients.otherInstructor.api("POST", "/problems", wanted)).status).toBe(404);
  expect((await clients.instructor.get("/new-problem")).text).toContain(`value="${course}"`);
  await clients.instructor.post("/new-problem", wanted);
  const { body: copy } = await clients.instructor.api("POST", "/problems/quiz/copy", {});
  for (const slug of ["quiz", copy.slug])
    expect(problemBySlug(site.db, slug).courseId).toBe(staged.course.id);
});

it("gives its tests to no instructor who is only a student of the course", async () => {
  const learning = courseOn(site, { instructor: [clients.instructor], student: [clients.otherInstructor] });
  const slug = await copyOfPlain();
  await set("instructor", slug, { course: learning.slug, hidden: false });
  expect((await clients.otherInstructor.api("GET", `/problems/${slug}/tests`)).status).toBe(404);

  saveEnrolment(site.db, learning.id, { userId: clients.otherInstructor.account.id, role: "assistant" });
  expect((await clients.otherInstructor.api("GET", `/problems/${slug}/tests`)).status).toBe(200);
  expect((await set("otherInstructor", slug, { course: staged.otherCourse.slug })).status).toBe(403);
});

it.each([
  ["another instructor wrote", "its author", () => copyOfPlain("otherInstructor")],
  ["is installed from a folder", "its author", () => "plain"],
  ["a contest uses", "A contest", (slug) => void contestOn(site, { problems: [slug] })],
  [
    "another course assigned",
    "has assigned",
    (slug) => void assignmentOn(site, staged.otherCourse, { weights: { [slug]: 1 } }),
  ],
  [
    "an outsider tried",
    "from outside",
    async (slug) => void (await staged.programBy(clients.otherAssistant, "", slug)),
  ],
])("does not make private a problem that %s", async (_, reason, prepare) => {
  const own = await copyOfPlain();
  const slug = (await prepare(own)) ?? own;
  const { status, body } = await set("instructor", slug, { course });
  expect([status, JSON.stringify(body)]).toEqual([409, expect.stringContaining(reason)]);
  expect(problemBySlug(site.db, slug).courseId).toBe(null);
});

it("keeps a course's problem out of contests and of other courses' assignments", async () => {
  const slug = await copyOfPlain();
  await set("instructor", slug, { course });
  const problems = [{ slug }];
  const contest = `/contests/${contestOn(site, { problems: ["plain"] }).slug}`;
  const refusal = async (part, ...request) => JSON.stringify((await clients[part].api(...request)).body);
  expect(await refusal("instructor", "PATCH", contest, { problems })).toContain("only shared problems");
  expect(await refusal("otherInstructor", "PATCH", contest, { problems })).toContain("no problem");
  const second = courseOn(site, { instructor: [clients.instructor] });
  const assignment = `/courses/${second.slug}/assignments/${assignmentOn(site, second).slug}`;
  expect(await refusal("instructor", "PATCH", assignment, { problems })).toContain(
    "belongs to another course",
  );
});

it("leaves a course's problem off the leaderboard and profiles", async () => {
  const slug = await copyOfPlain();
  await set("instructor", slug, { course, hidden: false });
  const read = async () => [
    (await clients.visitor.api("GET", "/leaderboard")).body,
    (await clients.visitor.api("GET", "/users/classmate")).body,
  ];
  const before = await read();
  await staged.programBy(clients.classmate, "", slug, { ...JUDGE_ERROR, verdict: "AC", score: 100 });
  refreshBestScore(site.db, clients.classmate.account.id, problemBySlug(site.db, slug).id);
  expect(await read()).toEqual(before);
  expect(JSON.stringify(before)).not.toContain(slug);
});

it("imports into a course, and never over another course's problem", async () => {
  const importAs = async (part, answer, into) => {
    const path = `${folderWith({ "twice/1.in": "1\n", "twice/1.out": answer })}/twice`;
    const [{ outcome, slug }] = (
      await importProblems(site, clients[part].account, { path, course: into, replace: true })
    ).results;
    return [outcome, slug, problemBySlug(site.db, slug).courseId];
  };
  const { course: first, otherCourse: second } = staged;
  expect(await importAs("instructor", "2\n", course)).toEqual(["added", "twice", first.id]);
  expect(await importAs("otherInstructor", "3\n", second.slug)).toEqual(["added", "twice-2", second.id]);
  expect(await importAs("instructor", "4\n")).toEqual(["updated", "twice", first.id]);
  expect(await importAs("admin", "5\n")).toEqual(["added", "twice-3", null]);
  await expect(importAs("otherInstructor", "6\n", course)).rejects.toMatchObject({ code: "not_found" });
});
