import { beforeAll, expect, it } from "vitest";
import { submissionJudged } from "../../src/actions/contests/changed.js";
import { gradesOfStudent } from "../../src/actions/courses/grades.js";
import { listen } from "../../src/actions/listening.js";
import { message } from "../../src/rules/message.js";
import { saveAssignedProblems, saveExtension } from "../../src/store/courses/assignments.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { insertJob } from "../../src/store/judging/jobs.js";
import { auditEntries } from "../../src/store/operations/audit.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertVersion, versionById } from "../../src/store/problems/versions.js";
import { setVoided } from "../../src/store/submissions/submissions.js";
import { serveWithClock } from "../support/contest-site.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { handIn, mark } from "../support/grades.js";

let served;
let site;
let teacher;
let assistant;
let students;

beforeAll(async () => {
  served = await serveWithClock();
  ({ site } = served);
  teacher = await served.account("instructor");
  assistant = await served.account("student", "assistant1");
  students = [];
  for (const name of ["student1", "student2", "student3"])
    students.push(await served.account("student", name));
});

/** An assignment that opens after all earlier work, and was due two days ago. */
function homework(settings) {
  served.clock.now += 30 * DAY;
  const course = courseOn(site, { student: students, assistant: [assistant], instructor: [teacher] });
  const due = site.now() - 2 * DAY;
  const times = { opensAt: due - DAY, dueAt: due, cutOffAt: due + 3 * DAY, penaltyPerDay: 10 };
  const assignment = assignmentOn(site, course, { ...times, ...settings });
  const whole = `/courses/${course.slug}`;
  return { course, assignment, due, whole, path: `${whole}/assignments/${assignment.slug}` };
}

const read = async (path, client = teacher) => (await client.api("GET", path)).body;
const totals = async (path, client) =>
  (await read(`${path}/grades`, client)).rows.map(({ points }) => points);

function newVersion() {
  const { id: problemId, versionId } = problemBySlug(site.db, "sum");
  const { spec } = versionById(site.db, versionId);
  const change = message("tests.change.added", { count: 1 });
  return insertVersion(site.db, { problemId, spec, change, authorId: 0, now: ++served.clock.now });
}

it("grades a punctual, a late and an extended student, and filters and sorts them", async () => {
  const { course, assignment, due, path, whole } = homework({ weights: { sum: 10, plain: 30 } });
  const [first, late, extended] = students;
  await handIn(site, first, 50, { at: due, slug: "plain" });
  const counted = await handIn(site, late, 100);
  await handIn(site, extended, 100);
  await handIn(site, assistant, 100);
  saveExtension(site.db, assignment.id, extended.account.id, site.now());
  saveEnrolment(site.db, course.id, {
    userId: late.account.id,
    role: "student",
    realName: "學生乙",
    section: "B",
  });
  assignmentOn(site, course, { opensAt: site.now() + 1 });

  const book = await read(`${path}/grades`, assistant);
  expect(book).toMatchObject({ maxPoints: 40, average: 11, columns: [{ average: 6 }, { average: 5 }] });
  expect(book.rows[1].cells[0].grade).toMatchObject({
    submissionId: counted,
    score: 100,
    daysLate: 2,
    penalty: 20,
    points: 8,
  });
  expect((await read(`${whole}/grades`)).rows.map(({ cells }) => cells)).toEqual([
    [{ points: 15, graded: true, marks: [] }],
    [{ points: 8, graded: true, marks: ["late"] }],
    [{ points: 10, graded: true, marks: ["extended"] }],
  ]);
  const order = async (query) =>
    (await read(`${path}/grades?${query}`)).rows.map(({ username }) => username.at(-1)).join("");
  for (const [query, expected] of Object.entries({
    "sort=total": "231",
    "sort=-in:sum": "321",
    "q=乙": "2",
    "q=ＳＴＵＤＥＮＴ3": "3",
    "section=B": "2",
    "mark=extended": "3",
    "limit=2&page=2": "3",
  }))
    expect(await order(query), query).toBe(expected);

  await assistant.signIn();
  for (const page of [path, whole]) {
    const { text } = await assistant.get(`${page}/grades?section=B`);
    expect(text).toContain(
      `href="${path}/grades/student2/sum"><span class="verdict" data-is="partial">8</span><i data-mark="late"`,
    );
    expect(text).not.toContain("student3");
  }
  expect((await assistant.get(`${path}/grades?q=nobody`)).text).toContain("No student matches.");
});

it("keeps a course's totals fresh, whatever changes", async () => {
  const { course, assignment, whole, path } = homework();
  const [student] = students;
  const entry = async () => (await read(`${whole}/grades`)).rows[0].cells[0];
  expect(await entry()).toMatchObject({ graded: false, marks: [] });
  const id = await handIn(site, student);
  expect((await entry()).marks).toEqual(["pending"]);
  mark(site, id, 100);
  expect(await entry()).toMatchObject({ points: 8, marks: ["late"] });
  // With a lease that never ends, no judge takes it.
  site.db.transaction(() => {
    const { versionId } = problemBySlug(site.db, "sum");
    insertJob(site.db, { lane: "background", submissionId: id, versionId, order: { kind: "judge" } });
    site.db.run("UPDATE jobs SET leased_until = ?", Number.MAX_SAFE_INTEGER);
  });
  expect((await entry()).marks).toEqual(["late", "pending"]);
  site.db.run("DELETE FROM jobs");
  expect((await entry()).marks).toEqual(["late"]);
  saveExtension(site.db, assignment.id, student.account.id, site.now());
  expect((await entry()).points).toBe(10);
  saveAssignedProblems(site.db, assignment.id, [{ problemId: problemBySlug(site.db, "sum").id, weight: 20 }]);
  expect((await entry()).points).toBe(20);
  setVoided(site.db, id, true);
  expect((await entry()).points).toBe(0);
  await teacher.api("POST", `${path}/grades/student1/sum/override`, { points: 3, reason: "Lab" });
  expect((await entry()).points).toBe(3);
  saveEnrolment(site.db, course.id, { userId: assistant.account.id, role: "student" });
  expect(await totals(whole)).toEqual([0, 3, 0, 0]);
});

it("takes an override with a reason, which is audited, seen by the student, and removable", async () => {
  const { assignment, due, path } = homework();
  const first = await handIn(site, students[0], "CE", { at: due });
  const second = await handIn(site, students[0], 40, { at: due });
  const cell = `${path}/grades/student1/sum`;
  await assistant.signIn();
  const { text } = await assistant.get(cell);
  expect(text).toContain(`href="/submissions/${first}"`);
  expect(text).toMatch(
    new RegExp(`aria-current="true">\\s*<th[^#]*#${second}<.*/submissions/${second}/diff`),
  );

  for (const points of ["10.01", "-1", "", "1e1", "1,000", "seven"]) {
    const refused = await assistant.post(cell, { points, reason: "Kept <text>" });
    expect(refused.text, points).toContain("a number from 0 to 10.");
    expect(refused.text).toContain('value="Kept &lt;text&gt;"');
  }
  expect((await assistant.post(cell, { points: "7", reason: " " })).text).toContain("Give a reason");
  expect((await assistant.post(cell, { points: " ７,5", reason: "Shown in the lab" })).location).toBe(cell);
  expect(gradesOfStudent(site, assignment, students[0].account.id)).toMatchObject({
    points: 7.5,
    cells: [{ earned: 4, override: { reason: "Shown in the lab" } }],
  });
  expect((await (await students[0].signIn()).get(path)).text).toContain("Shown in the lab");
  expect((await assistant.api("DELETE", `${cell}/override`)).body.grade).toMatchObject({
    points: 4,
    override: null,
  });
  expect(auditEntries(site.db, null, 2, 0)).toMatchObject([
    { actor: "assistant1", action: { key: "grades.audit.restored", values: { before: 7.5, points: 4 } } },
    { actor: "assistant1", action: { key: "grades.audit.overridden", values: { before: 4, points: 7.5 } } },
  ]);
  for (const missing of ["assistant1/sum", "student1/plain"])
    expect((await assistant.api("GET", `${path}/grades/${missing}`)).status).toBe(404);
});

it("leaves a closed assignment alone when tests change, until it is regraded as previewed", async () => {
  const { due, path, whole } = homework({ cutOffAt: null });
  const passed = await handIn(site, students[0], 100, { at: due });
  const failed = await handIn(site, students[1], "JE", { at: due });
  newVersion();
  mark(site, passed, 60);
  mark(site, failed, 90);
  expect(await totals(whole)).toEqual([10, 9, 0]);

  const { asOf, changes } = await read(`${path}/regrade`);
  expect(changes).toEqual([
    { username: "student1", problem: "sum", before: 10, after: 6, overridden: false },
  ]);
  expect((await (await teacher.signIn()).get(`${path}/regrade`)).text).toContain("1 grade would change.");
  newVersion();
  mark(site, passed, 20);
  expect(await totals(whole)).toEqual([10, 9, 0]);
  await teacher.api("POST", `${path}/regrade`, { asOf });
  expect(await totals(whole)).toEqual([6, 9, 0]);
  await teacher.post(`${path}/regrade`);
  expect(await totals(whole)).toEqual([2, 9, 0]);
});

it("keeps a result that a contest withholds from an assistant and from its owner", async () => {
  const { assignment, due, path, whole } = homework();
  const id = await handIn(site, students[0], 100, { at: due });
  const own = () => gradesOfStudent(site, assignment, students[0].account.id).points;
  for (const [withheld, seenByOwner] of [
    ["public", 10],
    ["owner", 0],
  ]) {
    site.db.run("UPDATE submissions SET withheld_from = ? WHERE id = ?", withheld, id);
    expect(own()).toBe(seenByOwner);
    expect(await totals(whole, teacher)).toEqual([10, 0, 0]);
    expect(await totals(whole, assistant)).toEqual([0, 0, 0]);
    const { submissions } = await read(`${path}/grades/student1/sum`, assistant);
    expect(submissions.at(-1)).toMatchObject({ id, verdict: null, score: 0, pending: true });
  }
});

it("lists work that came too late, but not the homework of another course", async () => {
  const { path } = homework({ cutOffAt: null });
  const tooLate = await handIn(site, students[2], 100);
  served.clock.now += 2 * DAY;
  assignmentOn(site, courseOn(site, { student: [students[2]] }));
  await handIn(site, students[2], 100);
  const { submissions } = await read(`${path}/grades/student3/sum`);
  expect(submissions.at(-1)).toMatchObject({ id: tooLate, excluded: "closed", points: 0 });
});

it("tells only the course's staff of a student's result", async () => {
  const { course } = homework();
  const outsider = await served.account("instructor");
  const heard = [];
  const wanted = { topics: [`grades:${course.id}`], since: Number.POSITIVE_INFINITY };
  const stops = [teacher, assistant, outsider, ...students].map(({ account }) =>
    listen(site, account, wanted, () => heard.push(account.username)),
  );
  submissionJudged(site, await handIn(site, students[0], 100, { slug: "plain" }));
  expect(heard).toEqual([]);
  submissionJudged(site, await handIn(site, students[0], 100));
  expect(heard).toEqual([teacher.username, "assistant1"]);
  for (const stop of stops) stop();
});
