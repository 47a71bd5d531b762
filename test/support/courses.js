import { DEFAULT_HELP } from "../../src/rules/judging/help.js";
import {
  assignmentBySlug,
  insertAssignment,
  saveAssignedProblems,
} from "../../src/store/courses/assignments.js";
import { courseById, insertCourse, saveEnrolment } from "../../src/store/courses/courses.js";
import { problemBySlug } from "../../src/store/problems/problems.js";

export const DAY = 24 * 3_600_000;

let made = 0;

/** A course put straight into the store. `members` has lists of `serve().account()` clients by their role. */
export function courseOn({ db }, members = {}, settings = {}) {
  const defaults = { slug: `course-${++made}`, title: `Course ${made}`, timeZone: "UTC", joinCode: null };
  const id = insertCourse(db, { ...defaults, leaderboard: "nicknames", ...settings });
  for (const [role, clients] of Object.entries(members))
    for (const { account } of clients) saveEnrolment(db, id, { userId: account.id, role });
  return courseById(db, id);
}

/** By default it opened a day ago, is due in a day, and gives 10 points for `sum`. */
export function assignmentOn({ db, now }, course, { weights = { sum: 10 }, ...settings } = {}) {
  const all = {
    ...{
      slug: `homework-${++made}`,
      title: `Homework ${made}`,
      about: "",
      opensAt: now() - DAY,
      dueAt: now() + DAY,
    },
    ...{
      graceMinutes: 0,
      penaltyPerDay: 0,
      cutOffAt: null,
      tries: null,
      ways: "program",
      help: DEFAULT_HELP,
    },
    ...settings,
  };
  const problems = Object.entries(weights).map(([slug, weight]) => ({
    problemId: problemBySlug(db, slug).id,
    weight,
  }));
  saveAssignedProblems(db, insertAssignment(db, course.id, all), problems);
  return assignmentBySlug(db, course.id, all.slug);
}
