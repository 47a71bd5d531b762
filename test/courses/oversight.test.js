import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { mayOversee } from "../../src/actions/courses/oversight.js";
import { previewRejudge } from "../../src/actions/tests/preview.js";
import { fetchVersion } from "../../src/actions/versions.js";
import { deadlinesOf } from "../../src/rules/courses/deadlines.js";
import { JUDGE_ERROR } from "../../src/rules/programs.js";
import { previewSummary } from "../../src/rules/rejudge.js";
import { refreshBestScore } from "../../src/store/best-scores.js";
import { saveExtension } from "../../src/store/courses/assignments.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { problemBySlug } from "../../src/store/problems.js";
import { setFailure } from "../../src/store/submissions.js";
import { insertUser } from "../../src/store/users.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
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

it("takes work for homework exactly between the student's deadlines", async () => {
  const minutes = fc.integer({ min: 0, max: 4 }).map((count) => count * MINUTE);
  const times = fc.record({ dueAt: minutes, graceMinutes: fc.nat(2), cutOffAt: fc.option(minutes) });
  await fc.assert(
    fc.asyncProperty(times, fc.option(minutes), async (settings, extendedTo) => {
      const student = studentOf(staged.otherCourse);
      const assignment = assignmentOn(site, courseOn(site, { student: [student] }), {
        opensAt: 0,
        ...settings,
      });
      saveExtension(site.db, assignment.id, student.account.id, extendedTo);
      const { closesAt } = deadlinesOf(assignment, extendedTo ?? undefined);
      const id = await staged.programBy(student);
      const seen = [-1, 0, closesAt, closesAt + 1].map((at) => {
        change(id, "created_at", at);
        return mayOversee(site, clients.otherInstructor.account, { id });
      });
      expect(seen).toEqual([true, false, false, true]);
    }),
    { numRuns: 15 },
  );
});

it("shows contest work to all site staff, and to an assistant once it is over, without a withheld result", async () => {
  const student = studentOf(staged.course);
  const contest = contestOn(site, { problems: ["plain"], freezesAt: site.now() - MINUTE });
  const id = await staged.programBy(student, "", "plain");
  change(id, "participant_id", enter(site, contest, student));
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
  const readers = [];
  for (const part of ["otherInstructor", "instructor", "admin"])
    if ((await clients[part].get("/manage/audit")).text.includes(username)) readers.push(part);
  expect(readers).toEqual(["instructor", "admin"]);
});
