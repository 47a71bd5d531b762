import { beforeAll, expect, it } from "vitest";
import { listen } from "../../src/actions/listening.js";
import { previewRejudge } from "../../src/actions/problems/tests/preview.js";
import { fetchVersion } from "../../src/actions/problems/versions.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { previewSummary } from "../../src/rules/judging/rejudge.js";
import { insertUser } from "../../src/store/accounts/users.js";
import { saveExtension } from "../../src/store/courses/assignments.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { problemBySlug, saveCourseOfProblem } from "../../src/store/problems/problems.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { setFailure } from "../../src/store/submissions/submissions.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { handIn } from "../support/grades.js";
import { PASSWORD } from "../support/site.js";
import { stage } from "../support/stage.js";

const STAFF = ["otherAssistant", "otherInstructor", "assistant", "instructor", "admin"];
const FIRST_COURSE = ["assistant", "instructor", "admin"];

let staged;
let site;
let clients;
let made = 0;

beforeAll(async () => {
  staged = await stage();
  ({ site, clients } = staged);
});

function enrol(course, { account }) {
  saveEnrolment(site.db, course.id, { userId: account.id, role: "student" });
}

/** They never sign in, which spares hashing a password. */
function studentOf(...courses) {
  const account = { username: `student${++made}`, role: "student" };
  const student = {
    account: { ...account, id: insertUser(site.db, { ...account, passwordHash: "", now: 0 }) },
  };
  for (const course of courses) enrol(course, student);
  return student;
}

function change(id, column, value) {
  site.db.run(`UPDATE submissions SET ${column} = ? WHERE id = ?`, value, id);
}

/** Who can open it. Their lists and live updates must agree. */
async function readersOf(id) {
  const readers = [];
  for (const part of STAFF) {
    const opens = (await clients[part].api("GET", `/submissions/${id}`)).status === 200;
    const { rows } = (await clients[part].api("GET", "/submissions")).body;
    expect(
      rows.some((row) => row.id === id),
      part,
    ).toBe(opens);
    expect(staged.hears(part, `submission:${id}`), part).toBe(opens);
    if (opens) readers.push(part);
  }
  return readers;
}

async function resetBy(part, { account }) {
  return clients[part].api("PATCH", `/users/${account.username}`, { password: PASSWORD });
}

it("gives a student's work to their course's staff, and that of a student in no course to site staff", async () => {
  expect(await readersOf(await staged.programBy(studentOf(staged.course)))).toEqual(FIRST_COURSE);
  expect(await readersOf(await staged.programBy(studentOf()))).toEqual([
    "otherInstructor",
    "instructor",
    "admin",
  ]);
});

it("shares practice between a student's two courses, but not homework", async () => {
  const student = studentOf(staged.course, staged.otherCourse);
  expect(await readersOf(await staged.programBy(student, "", "plain"))).toEqual(STAFF);
  expect(await readersOf(await staged.programBy(student, "", "sum"))).toEqual(FIRST_COURSE);
});

it("opens neither homework nor an account to someone who enrols a stranger and backdates an assignment", async () => {
  const student = studentOf(staged.course);
  const earlier = await staged.programBy(student);
  const course = courseOn(site, { instructor: [clients.otherInstructor], student: [student] });
  assignmentOn(site, course);
  expect(await readersOf(earlier)).toEqual(FIRST_COURSE);
  expect(await readersOf(await staged.programBy(student))).toEqual(["otherInstructor", ...FIRST_COURSE]);

  for (const part of ["instructor", "otherInstructor"]) {
    const { status, body } = await resetBy(part, student);
    expect([status, JSON.stringify(body)]).toEqual([403, expect.stringContaining("only an admin")]);
  }
  const page = await clients.otherInstructor.get(`/manage/users/${student.account.username}`);
  expect(page.text).toContain("only an admin");
  expect((await resetBy("admin", student)).status).toBe(200);
});

/** A course of the first course's staff, or of the others. */
const firstCourseOf = (student, settings) =>
  courseOn(
    site,
    { instructor: [clients.instructor], assistant: [clients.assistant], student: [student] },
    settings,
  );
const otherCourseOf = (student) =>
  courseOn(site, { instructor: [clients.otherInstructor], student: [student] });

async function gradeIn(course, { slug }, { account }) {
  const path = `/courses/${course.slug}/assignments/${slug}/grades/${account.username}/sum`;
  return (await clients.admin.api("GET", path)).body;
}

it.each([
  ["removing its student", (slug, name) => `/courses/${slug}/people/${name}`, FIRST_COURSE],
  ["deleting its assignment", (slug) => `/courses/${slug}/assignments/hw`, FIRST_COURSE],
  ["deleting its course", (slug) => `/courses/${slug}?confirm=${slug}`, ["instructor", "admin"]],
])("opens neither homework nor an account by %s", async (_, pathOf, readers) => {
  const student = studentOf();
  const course = firstCourseOf(student);
  assignmentOn(site, course, { slug: "hw" });
  const id = await staged.programBy(student);
  const deleted = await clients.instructor.api("DELETE", pathOf(course.slug, student.account.username));
  expect(deleted.status, JSON.stringify(deleted.body)).toBe(200);
  expect(await readersOf(id)).toEqual(readers);
  expect((await resetBy("instructor", student)).status).toBe(200);

  const other = clients.otherInstructor;
  expect((await resetBy("otherInstructor", student)).status).toBeOneOf([403, 404]);
  assignmentOn(site, otherCourseOf(student));
  const attempts = [
    await other.api("GET", `/submissions/${id}/comments`),
    await other.api("POST", `/submissions/${id}/comments`, { line: 1, text: "Hm" }),
    await other.api("PATCH", `/submissions/${id}`, { voided: true }),
    await other.api("POST", `/submissions/${id}/rejudge`),
    await resetBy("otherInstructor", student),
  ];
  expect(attempts.map(({ status }) => status)).toEqual([404, 404, 404, 404, 403]);
});

it("counts and shows another course's homework nowhere in a course that backdates its problem", async () => {
  const student = studentOf();
  assignmentOn(site, firstCourseOf(student, { leaderboard: "hidden" }));
  const send = async (score) => {
    const id = await handIn(site, student, score);
    refreshBestScore(site.db, student.account.id, problemBySlug(site.db, "sum").id);
    return id;
  };
  const earlier = await send(100);
  const course = otherCourseOf(student);
  const assignment = assignmentOn(site, course);
  const at = `/courses/${course.slug}/assignments/${assignment.slug}`;
  const read = (path) => clients.otherInstructor.api("GET", path);
  const scores = async () => ({
    grade: (await read(`${at}/grades`)).body.rows[0].points,
    tried: (await read(`${at}/progress`)).body.problems[0].tried,
    board: (await read(`/courses/${course.slug}/leaderboard`)).body.rows.map(({ score }) => score),
    sources: (await read(`${at}/sources.zip`)).status,
  });
  expect(await scores()).toEqual({ grade: 0, tried: 0, board: [], sources: 409 });
  expect((await gradeIn(course, assignment, student)).submissions).toEqual([]);
  const { body: profile } = await read(`/users/${student.account.username}`);
  expect(profile.score).toBe(0);
  expect((await clients.admin.get(`/submissions/${earlier}`)).status).toBe(200);

  await send(30);
  expect(await scores()).toEqual({ grade: 3, tried: 1, board: [30], sources: 200 });
});

it("lets a later extension cover late work, also while another course takes the problem", async () => {
  const student = studentOf();
  const course = firstCourseOf(student);
  const closed = assignmentOn(site, course, { dueAt: site.now() - MINUTE });
  const unrelated = otherCourseOf(student);
  const late = await handIn(site, student, 50);
  expect(await readersOf(late)).toEqual(FIRST_COURSE);
  assignmentOn(site, unrelated);
  await handIn(site, student, 100);
  expect((await gradeIn(course, closed, student)).grade.points).toBe(0);
  saveExtension(site.db, closed.id, student.account.id, site.now() + DAY);
  expect((await gradeIn(course, closed, student)).grade.points).toBe(10);
});

it("keeps this term's homework from last term's staff", async () => {
  const student = studentOf(staged.course);
  assignmentOn(site, otherCourseOf(student), {
    opensAt: site.now() - 90 * DAY,
    dueAt: site.now() - 80 * DAY,
  });
  expect(await readersOf(await staged.programBy(student))).toEqual(FIRST_COURSE);
});

it("keeps an assistant's work from the other assistants, and work on a private problem when that is shared", async () => {
  const colleague = studentOf();
  saveEnrolment(site.db, staged.course.id, { userId: colleague.account.id, role: "assistant" });
  expect(await readersOf(await staged.programBy(colleague))).toEqual(["instructor", "admin"]);

  const keepFor = (id) => saveCourseOfProblem(site.db, problemBySlug(site.db, "plain").id, id);
  keepFor(staged.course.id);
  const id = await staged.programBy(studentOf(staged.course, staged.otherCourse), "", "plain");
  keepFor(null);
  expect(await readersOf(id)).toEqual(FIRST_COURSE);
});

it("does not let site staff void their own homework", async () => {
  const learner = await staged.account("instructor", "learner");
  enrol(staged.course, learner);
  const id = await staged.programBy(learner);
  expect((await learner.api("PATCH", `/submissions/${id}`, { voided: true })).status).toBe(403);
  const offers = async (client) => (await client.get(`/submissions/${id}`)).text.includes(`/${id}/void`);
  expect([await offers(await learner.signIn()), await offers(clients.instructor)]).toEqual([false, true]);
});

it("silences the open streams of someone who leaves a course's staff", () => {
  const leaver = studentOf();
  const course = courseOn(site, { assistant: [leaver] });
  const topic = `grades:${course.id}`;
  let heard = 0;
  const stop = listen(
    site,
    leaver.account,
    { topics: [topic], since: Number.POSITIVE_INFINITY },
    () => heard++,
  );
  site.events.publish(topic);
  const before = heard;
  enrol(course, leaver);
  site.events.publish(topic);
  stop();
  expect([before > 0, heard]).toEqual([true, before]);
});

it("shows contest work to all site staff, and to an assistant once it is over, without a withheld result", async () => {
  const student = studentOf(staged.course);
  const contest = contestOn(site, { problems: ["plain"], freezesAt: site.now() - MINUTE });
  const id = await staged.programBy(student, "", "plain");
  change(id, "participant_id", enter(site, contest, student));
  change(id, "communal", 1);
  expect(await readersOf(id)).toEqual(["otherInstructor", "instructor", "admin"]);

  site.db.run("UPDATE contests SET ends_at = ? WHERE id = ?", site.now() - 1, contest.id);
  change(id, "withheld_from", "public");
  const verdicts = async (client) => [
    (await client.api("GET", `/submissions/${id}`)).body.verdict ?? null,
    (await client.api("GET", "/submissions")).body.rows.find((row) => row.id === id).verdict,
  ];
  expect(await verdicts(clients.assistant)).toEqual([null, null]);
  expect(await verdicts(clients.instructor)).toEqual(["JE", "JE"]);
});

it("lists accounts, judge errors and leaderboard links by course", async () => {
  const student = studentOf(staged.course);
  const { username, id: userId } = student.account;
  setFailure(site.db, await staged.programBy(student), { at: site.now() });
  const solved = await staged.programBy(student, "", "plain", { ...JUDGE_ERROR, verdict: "AC", score: 100 });
  refreshBestScore(site.db, userId, problemBySlug(site.db, "plain").id);
  for (const [part, sees] of Object.entries({ instructor: true, otherInstructor: false })) {
    const read = async (path) => JSON.stringify((await clients[part].api("GET", path)).body);
    for (const path of ["/users", "/judge-errors"])
      expect((await read(path)).includes(`"${username}"`), path).toBe(sees);
    for (const path of ["/leaderboard", `/users/${username}`])
      expect((await read(path)).includes(`"submission":${solved}}`), path).toBe(sees);
  }
});

it("counts another course's programs in a rejudge preview without naming them", async () => {
  const result = { ...JUDGE_ERROR, verdict: "AC", score: 1 };
  const id = await staged.programBy(studentOf(staged.course), "", "plain", result);
  const { id: problemId, versionId } = problemBySlug(site.db, "plain");
  // Without tests, nothing has to be run.
  const plan = { next: { problemId, spec: { ...fetchVersion(site, versionId).spec, tests: [] } } };
  const previewBy = (part) => previewRejudge(site, clients[part].account, plan);
  const [all, other] = [await previewBy("admin"), await previewBy("otherInstructor")];
  const named = ({ changes }) => changes.map(({ submission }) => submission);
  expect(named(all)).toContain(id);
  expect(named(other)).not.toContain(id);
  expect(other.changes.length + other.elsewhere).toBe(all.changes.length);
  expect(previewSummary(other).map(({ key }) => key)).toContain("scope.elsewhere");
});

it("shows an instructor the audit entries of their own courses' staff", async () => {
  const colleague = await staged.account("instructor", "colleague");
  saveEnrolment(site.db, staged.course.id, { userId: colleague.account.id, role: "instructor" });
  const { username } = studentOf(staged.course).account;
  expect((await colleague.api("PATCH", `/users/${username}`, { disabled: true })).status).toBe(200);
  const readers = async () => {
    const parts = [];
    for (const part of ["otherInstructor", "instructor", "admin"])
      if ((await clients[part].get("/manage/audit")).text.includes(username)) parts.push(part);
    return parts;
  };
  expect(await readers()).toEqual(["instructor", "admin"]);

  // That leaves the other instructor teaching every course there is.
  site.db.run("DELETE FROM courses WHERE id != ?", staged.otherCourse.id);
  expect(await readers()).toEqual(["instructor", "admin"]);
});
