// Whatever is done to courses afterwards, work is read only by those whom it was sent for.
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { mayManageAccount, overseen } from "../../src/actions/courses/oversight.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { assignmentsOf, deleteAssignmentRows, saveExtension } from "../../src/store/courses/assignments.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { sourcesOn, workOn } from "../../src/store/courses/grades.js";
import { deleteCourseRow, deleteEnrolment } from "../../src/store/courses/settings.js";
import { programsOn } from "../../src/store/courses/similarity.js";
import { Database } from "../../src/store/database.js";
import { savePackage } from "../../src/store/problems/problems.js";
import { insertVersion } from "../../src/store/problems/versions.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { bestSubmissionsIn } from "../../src/store/submissions/leaderboard.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { addUser } from "../submissions/scores.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { folderWith } from "../support/folders.js";

const SLUGS = ["sum", "plain"];
const WORK = { kind: "program", language: "c", source: "" };
const NOW = 100 * DAY;

const db = new Database(join(folderWith(), "site.db"));
const site = { db, now: () => NOW };
const { students, courses } = db.transaction(() => {
  for (const slug of SLUGS) {
    const content = { title: { en: slug }, tags: [] };
    const problemId = savePackage(db, slug, "folder", { content, materials: {}, spec: {} });
    insertVersion(db, { problemId, spec: {}, change: {}, authorId: 0, now: 0 });
  }
  return {
    students: [1, 2].map((n) => addUser(site, `student${n}`, "student")),
    courses: [1, 2, 3].map((n) => {
      const staff = [
        addUser(site, `instructor${n}`, "instructor"),
        addUser(site, `assistant${n}`, "student"),
      ];
      return {
        ...courseOn(site, { instructor: [{ account: staff[0] }], assistant: [{ account: staff[1] }] }),
        staff,
      };
    }),
  };
});
const STAFF = courses.flatMap(({ staff }) => staff);
const INSTRUCTORS = STAFF.filter(({ role }) => role === "instructor");

const living = () => courses.filter(({ id }) => db.get("SELECT 1 FROM courses WHERE id = ?", id));
const coursesOf = ({ id: userId }) =>
  courses.filter(({ id }) =>
    db.get("SELECT 1 FROM enrolments WHERE course_id = ? AND user_id = ?", id, userId),
  );
const readersOf = (id) => STAFF.filter((reader) => overseen(site, reader, [id]).size > 0);
const managersOf = (student) => STAFF.filter((reader) => mayManageAccount(site, reader, student));
const beyond = (people, allowed) => people.filter((one) => !allowed.includes(one)).map((one) => one.username);

const student = fc.constantFrom(...students);
const course = fc.constantFrom(...courses);
const problem = fc.constantFrom(1, 2);
const time = fc.integer({ min: -4, max: 4 }).map((days) => NOW + days * DAY);
const times = fc
  .tuple(time, time)
  .map((pair) => ({ opensAt: Math.min(...pair), dueAt: Math.max(...pair) + 1 }));
const eachAssignment =
  (change) =>
  (_, { id }, ...values) => {
    for (const assignment of assignmentsOf(db, id)) change(assignment.id, ...values);
  };

function send(sent, sender, problemId) {
  const own = coursesOf(sender);
  const takesIt = ({ id }) =>
    db.get(
      `SELECT 1 FROM assignments JOIN assignment_problems ON assignment_id = id
       WHERE course_id = ? AND problem_id = ? AND ? BETWEEN opens_at AND due_at`,
      ...[id, problemId, NOW],
    );
  const id = insertSubmission(db, {
    userId: sender.id,
    problemId,
    attemptId: null,
    work: WORK,
    createdAt: NOW,
  });
  const result = { ...JUDGE_ERROR, verdict: "WA", score: 100 - id };
  insertResult(db, id, { result, versionId: problemId, createdAt: NOW });
  refreshBestScore(db, sender.id, problemId);
  const readers = readersOf(id);
  expect(beyond(readers, own.length > 0 ? own.flatMap(({ staff }) => staff) : INSTRUCTORS)).toEqual([]);
  expect(
    beyond(
      own.filter(takesIt).flatMap(({ staff }) => staff),
      readers,
    ),
  ).toEqual([]);
  sent.push({ id, sender, readers });
}

/** Each is how often it is drawn, what to draw, and what to do with that. */
const STEPS = {
  send: [5, [student, problem], send],
  enrol: [
    4,
    [course, student],
    (_, { id }, one) => saveEnrolment(db, id, { userId: one.id, role: "student" }),
  ],
  remove: [2, [course, student], (_, { id }, one) => deleteEnrolment(db, id, one.id)],
  assign: [
    4,
    [course, problem, times],
    (_, one, problemId, dates) =>
      assignmentOn(site, one, { weights: { [SLUGS[problemId - 1]]: 10 }, ...dates }),
  ],
  redate: [
    2,
    [course, times],
    eachAssignment((id, dates) =>
      db.run("UPDATE assignments SET opens_at = :opensAt, due_at = :dueAt WHERE id = :id", { ...dates, id }),
    ),
  ],
  extend: [1, [course, student, time], eachAssignment((id, one, to) => saveExtension(db, id, one.id, to))],
  deleteAssignments: [1, [course], eachAssignment((id) => deleteAssignmentRows(db, id))],
  deleteCourse: [1, [course], (_, { id }) => deleteCourseRow(db, id)],
};

const steps = fc.array(
  fc.oneof(
    ...Object.entries(STEPS).map(([name, [weight, values]]) => ({
      weight,
      arbitrary: fc.tuple(fc.constant(name), ...values),
    })),
  ),
  { minLength: 5, maxLength: 30, size: "max" },
);

/** All that a course's grades, progress, sources, similar code and leaderboard are made from. */
function idsShownIn({ id: courseId }) {
  return [
    ...assignmentsOf(db, courseId).flatMap((assignment) => [
      ...workOn(db, assignment, { from: 0, until: 2 * NOW }).map(({ id }) => id),
      ...sourcesOn(db, assignment).map(({ id }) => id),
      ...[1, 2].flatMap((id) => programsOn(db, assignment, id)).map(({ submissionId }) => submissionId),
    ]),
    ...students
      .flatMap(({ id }) => bestSubmissionsIn(db, courseId, id))
      .map(({ submissionId }) => submissionId),
  ];
}

it("never gives work a new reader or an account a new manager, and shows a course only what its staff read", () => {
  let shown = 0;
  const play = (series) => {
    const sent = [];
    for (const [name, ...values] of series) {
      if (name !== "send" && !living().includes(values[0])) continue;
      const managers = students.map(managersOf);
      STEPS[name][2](sent, ...values);
      expect(students.flatMap((one, index) => beyond(managersOf(one), managers[index]))).toEqual([]);
      const readersNow = new Map(sent.map(({ id }) => [id, readersOf(id)]));
      // A password opens all of its account's work.
      const gains = sent.flatMap(({ id, sender, readers }) =>
        beyond([...readersNow.get(id), ...managersOf(sender)], readers),
      );
      expect(gains).toEqual([]);
      const unread = living().flatMap((one) =>
        idsShownIn(one).map((id) => beyond(one.staff, readersNow.get(id))),
      );
      expect(unread.flat()).toEqual([]);
      shown += unread.length;
    }
  };
  fc.assert(
    fc.property(steps, (series) => {
      db.run("BEGIN");
      try {
        play(series);
      } finally {
        db.run("ROLLBACK");
      }
    }),
    { numRuns: 150 },
  );
  expect(shown).toBeGreaterThan(1000);
});
