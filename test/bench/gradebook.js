// A course of 500 students and 20 assignments, each of three problems with three submissions from everyone.
import { withSite } from "../../dist/src/cli/site.js";
import { DEFAULT_HELP } from "../../dist/src/rules/judging/help.js";
import { insertUser } from "../../dist/src/store/accounts/users.js";
import { insertAssignment, saveAssignedProblems } from "../../dist/src/store/courses/assignments.js";
import { insertCourse, saveEnrolment } from "../../dist/src/store/courses/courses.js";
import { insertResult, insertSubmission } from "../../dist/src/store/submissions/submissions.js";
import { addProblems, randomResult } from "./support/large-contest.js";
import { withServer } from "./support/server.js";

const STUDENTS = 500;
const ASSIGNMENTS = 20;
const TRIES = 3;
const ROUNDS = 5;
const WEEK = 7 * 24 * 3_600_000;
const SETTINGS = {
  about: "",
  graceMinutes: 0,
  penaltyPerDay: 10,
  cutOffAt: null,
  tries: null,
  ways: "program",
  help: DEFAULT_HELP,
};

/** Returns the function that hands in one more program for the last assignment. */
async function addCourse(site, dataFolder) {
  const { db } = site;
  const problems = await addProblems(site, dataFolder, "echo", 3 * ASSIGNMENTS);
  const work = { kind: "program", language: "c", source: await site.blobs.put("int main;") };
  const handIn = (db, userId, { id: problemId, versionId }, createdAt) => {
    const id = insertSubmission(db, { userId, problemId, attemptId: null, work, createdAt });
    insertResult(db, id, { result: randomResult(), versionId, createdAt });
  };
  return db.transaction(() => {
    const courseId = insertCourse(db, {
      slug: "large",
      title: "Large",
      timeZone: "UTC",
      joinCode: null,
      leaderboard: "hidden",
    });
    const students = Array.from({ length: STUDENTS }, (_, index) =>
      insertUser(db, { username: `pupil${index}`, role: "student", passwordHash: "", now: 0 }),
    );
    for (const userId of students) saveEnrolment(db, courseId, { userId, role: "student" });
    for (let week = 0; week < ASSIGNMENTS; week++) {
      const opensAt = Date.now() - (ASSIGNMENTS - week - 0.5) * WEEK;
      const own = problems.slice(3 * week, 3 * week + 3);
      const id = insertAssignment(db, courseId, {
        ...SETTINGS,
        slug: `hw${week}`,
        title: `Week ${week}`,
        opensAt,
        dueAt: opensAt + WEEK,
      });
      saveAssignedProblems(
        db,
        id,
        own.map(({ id: problemId }) => ({ problemId, weight: 10 })),
      );
      for (let round = 0; round < TRIES; round++)
        for (const userId of students)
          for (const problem of own) handIn(db, userId, problem, opensAt + round);
    }
    return (site) => handIn(site.db, students[0], problems.at(-1), Date.now());
  });
}

export default function measure() {
  let dataFolder;
  let handInAgain;
  const prepare = async (folder) => {
    dataFolder = folder;
    handInAgain = await withSite(folder, (site) => addCourse(site, folder));
  };
  return withServer(async ({ url, assay }) => {
    assay(["course", "add", "large", "student1", "--role", "assistant"]);
    const headers = { Authorization: `Bearer ${assay(["token", "create", "student1"]).trim()}` };
    async function timed(name, path, { rounds = ROUNDS, target }) {
      const times = [];
      await withSite(dataFolder, async (site) => {
        for (let round = 0; round < rounds; round++) {
          handInAgain(site);
          const start = performance.now();
          const response = await fetch(`${url}/api/v1/courses/large${path}`, { headers });
          if (!response.ok) throw new Error(await response.text());
          await response.arrayBuffer();
          times.push(performance.now() - start);
        }
      });
      const measured = times.sort((one, other) => one - other)[rounds >> 1];
      return { name: `gradebook: ${name}`, measured, unit: "ms", target };
    }
    const last = `/assignments/hw${ASSIGNMENTS - 1}`;
    return [
      await timed("the course, first read", "/grades?limit=50", { rounds: 1, target: 2000 }),
      await timed("the course, after a result", "/grades?limit=50", { target: 250 }),
      await timed("an assignment", `${last}/grades?limit=50`, { target: 250 }),
      await timed("the course as CSV", "/grades.csv", { target: 500 }),
      await timed("an assignment's sources", `${last}/sources.zip`, { rounds: 1 }),
    ];
  }, prepare);
}
