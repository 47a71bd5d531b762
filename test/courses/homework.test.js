import { beforeAll, expect, test } from "vitest";
import { listen } from "../../src/actions/listening.js";
import { createProblem } from "../../src/actions/problems/authoring/lifecycle.js";
import { voidSubmission } from "../../src/actions/submissions/submissions.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { DEFAULT_HELP } from "../../src/rules/judging/help.js";
import { saveExtension } from "../../src/store/courses/assignments.js";
import { saveOverride } from "../../src/store/courses/grades.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { serveWithClock } from "../support/contest-site.js";
import { contestOn, enter } from "../support/contests.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { storedProgram } from "../support/review.js";
import { answer, judged, sumOf } from "../support/site.js";

const PROGRAM = { language: "python3", source: "print(sum(map(int, input().split())))  # mine" };
const REFUSED = /used the one try|takes only answers/;
let served, site, clock, student, classmate, outsider;

beforeAll(async () => {
  served = await serveWithClock({ languages: ["python3"] });
  ({ site, clock } = served);
  [student, classmate, outsider] = [await served.account(), await served.account(), await served.account()];
});

/** A new course's assignment, after every earlier one has closed. */
function set(settings) {
  clock.now += 20 * DAY;
  const course = courseOn(site, { student: [student, classmate] });
  const assignment = assignmentOn(site, course, settings);
  return { course, assignment, path: `/courses/${course.slug}/assignments/${assignment.slug}` };
}

const submit = (client = student) => client.api("POST", "/problems/sum/submissions", PROGRAM);
const statusOf = async (client, path) => (await client.api("GET", path)).status;
const stored = (result) => storedProgram(site, student, "pass", result);

test("a draft shows from the opening on, to the course's students alone", async () => {
  const { assignment, course, path } = set({ weights: { plain: 10 } });
  await served.setProblem("plain", { hidden: true });
  const seen = () =>
    Promise.all([
      statusOf(student, "/problems/plain"),
      statusOf(student, path),
      statusOf(outsider, "/problems/plain"),
    ]);
  clock.now = assignment.opensAt - 1;
  expect(await seen()).toEqual([404, 404, 404]);
  expect((await student.api("GET", `/courses/${course.slug}/assignments`)).body.assignments).toEqual([]);
  for (clock.now of [assignment.opensAt, assignment.dueAt + 1]) expect(await seen()).toEqual([200, 200, 404]);
});

test("ways and help bind, and the editorial stays shut while a classmate's extension runs", async () => {
  await served.setProblem("sum", { editorialOpen: true });
  const { assignment } = set({ help: { ...DEFAULT_HELP, growth: false } });
  saveExtension(site.db, assignment.id, classmate.account.id, assignment.dueAt + DAY);
  expect((await student.api("GET", "/problems/sum")).body).toMatchObject({
    ways: "program",
    help: { growth: false },
  });
  expect((await student.api("POST", "/problems/sum/attempts")).status).toBe(409);
  expect(await statusOf(outsider, "/problems/sum/editorial")).toBe(200);
  clock.now = assignment.dueAt + DAY;
  expect((await student.api("GET", "/problems/sum")).body.ways).toBe("both");
  expect(await statusOf(student, "/problems/sum/editorial")).toBe(403);
  clock.now++;
  expect(await statusOf(student, "/problems/sum/editorial")).toBe(200);
});

test("of submissions sent at once, only as many pass as there are tries", async () => {
  set({ tries: 2 });
  await stored({ verdict: "CE", score: 0 });
  await stored({ verdict: "JE", score: 0 });
  const replies = await Promise.all([submit(), submit(), submit(), submit()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409]);
  const ids = replies.flatMap(({ body }) => body.id ?? []);
  for (const id of ids) await judged(student, id);

  await student.signIn();
  const refused = await student.post("/problems/sum/submissions", PROGRAM);
  expect(refused.status).toBe(409);
  for (const text of ["used all 2 tries", "# mine", "No tries left"]) expect(refused.text).toContain(text);
  expect((await student.post("/problems/sum/run", PROGRAM)).status).toBe(200);
  voidSubmission(site, OPERATOR, ids[0], true);
  expect((await student.get("/problems/sum")).text).toContain("1 try left");
});

test("a contest or a second assignment still takes work when one assignment's tries are gone", async () => {
  const { course } = set({ tries: 1 });
  await stored({ verdict: "WA", score: 0 });
  expect(JSON.stringify((await submit()).body)).toMatch(REFUSED);
  const contest = contestOn(site, { problems: ["sum"], ways: "both" });
  enter(site, contest, student);
  expect(await answer(student)).toMatchObject({ contest: contest.slug, score: 100 });
  expect((await submit()).body.contest).toBe(contest.slug);
  clock.now = contest.endsAt;
  assignmentOn(site, course, { opensAt: clock.now, ways: "answers" });
  expect(JSON.stringify((await submit()).body)).toMatch(REFUSED);
  expect((await answer(student)).score).toBe(100);
});

test("answers bring no group from earlier practice", async () => {
  const { assignment, path } = set({ ways: "both" });
  const only =
    (name) =>
    (text, { group }) =>
      group === name ? sumOf(text) : undefined;
  clock.now = assignment.opensAt - 1;
  await answer(classmate, "sum", only("3-full"));
  const { body: practice } = await classmate.api("POST", "/problems/sum/attempts");
  clock.now = assignment.opensAt;
  const outputs = { [practice.inputs[0].name]: "1" };
  expect((await classmate.api("POST", `/attempts/${practice.id}/answers`, { outputs })).status).toBe(409);
  expect((await classmate.api("GET", "/problems/sum")).body.score).toBeUndefined();
  await answer(classmate, "sum", only("2-small"));
  expect((await classmate.api("GET", path)).body.points).toBe(3);
  await answer(classmate, "sum", only("3-full"));
  expect((await classmate.api("GET", path)).body.points).toBe(9);
});

test("a student sees what lateness cost, and an override with its reason", async () => {
  const { assignment, course, path } = set({ penaltyPerDay: 10, cutOffAt: clock.now + 25 * DAY });
  clock.now = assignment.dueAt + DAY + 1;
  const id = await stored({ verdict: "AC", score: 100 });
  await student.signIn();
  const page = async (address) => (await student.get(address)).text;
  expect(await page("/")).toMatch(new RegExp(`Due soon[^]*${assignment.title}[^]*8 / 10`));
  expect(await page(`/courses/${course.slug}`)).toContain("2 lost to lateness");
  expect(await page("/problems/sum")).toContain("Submitting now loses 20%");
  for (const address of [path, `/submissions/${id}`])
    expect(await page(address)).toContain("2 days late: 20% off");
  const cell = { userId: student.account.id, problemId: problemBySlug(site.db, "sum").id };
  saveOverride(site.db, assignment.id, { ...cell, points: 9, reason: "<b>Ill", createdAt: clock.now });
  expect(await page(path)).toContain("9 in place of 8: &lt;b&gt;Ill");
});

test("a student hears of their own work and not of a classmate's", async () => {
  set({ ways: "both" });
  const heard = new Set();
  const wanted = { topics: [`student:${student.account.id}`], since: Infinity };
  const stops = [student, classmate].map((who) =>
    listen(site, who.account, wanted, () => heard.add(who.username)),
  );
  await answer(student);
  for (const stop of stops) stop();
  expect([...heard]).toEqual([student.username]);
});

test("a problem in an assignment cannot be deleted", async () => {
  const admin = await served.account("admin");
  const { slug } = await createProblem(site, admin.account, { title: "Draft", language: "en" });
  const { path } = set({ weights: { [slug]: 1 } });
  expect((await admin.api("DELETE", `/problems/${slug}`)).status).toBe(409);
  await admin.api("DELETE", path);
  expect((await admin.api("DELETE", `/problems/${slug}`)).status).toBe(200);
});
