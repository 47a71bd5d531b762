import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installPackage } from "../../../dist/src/actions/problems/install-packages.js";
import { DEFAULT_SETTINGS } from "../../../dist/src/rules/contests/contest.js";
import { JUDGE_ERROR } from "../../../dist/src/rules/judging/programs.js";
import { insertUser } from "../../../dist/src/store/accounts/users.js";
import { insertContest, insertContestProblem } from "../../../dist/src/store/contests/contests.js";
import { insertMember, insertParticipant } from "../../../dist/src/store/contests/participants.js";
import { problemBySlug } from "../../../dist/src/store/problems/problems.js";
import { insertResult, insertSubmission } from "../../../dist/src/store/submissions/submissions.js";

const PROBLEMS = 13;
const RUNS_PER_TEAM = 20;
const HOUR = 3_600_000;

let state = 1;
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}

/** Problems named after `slug`, which ask for their input back. */
export async function addProblems(site, dataFolder, slug, count = PROBLEMS) {
  const problems = [];
  for (let index = 0; index < count; index++) {
    const folder = join(dataFolder, "problems", `${slug}-${index}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "problem.yaml"), `name: Echo ${index}`);
    for (const part of ["in", "ans"]) writeFileSync(join(folder, `1.${part}`), "1\n");
    await installPackage(site, `${slug}-${index}`);
    problems.push(problemBySlug(site.db, `${slug}-${index}`));
  }
  return problems;
}

export function randomResult() {
  const groups = [10, 20, 30, 40].map((maxScore, index) => ({
    name: `group${index}`,
    score: below(4) > 0 ? maxScore : 0,
    maxScore,
  }));
  const score = groups.reduce((sum, group) => sum + group.score, 0);
  return { ...JUDGE_ERROR, verdict: score === 100 ? "AC" : "WA", score, groups };
}

/** A contest four hours into five, with twenty judged submissions a team, in the order they were made. */
export async function addLargeContest(site, dataFolder, slug, teamCount) {
  const { db } = site;
  const problems = await addProblems(site, dataFolder, slug);
  const startsAt = Date.now() - 4 * HOUR;
  const work = { kind: "answers", answers: [] };
  db.transaction(() => {
    const times = { startsAt, endsAt: startsAt + 5 * HOUR };
    const id = insertContest(db, { ...DEFAULT_SETTINGS, ...times, slug, title: slug, scoring: "icpc" });
    for (const [index, problem] of problems.entries())
      insertContestProblem(db, id, { label: String.fromCharCode(65 + index), problemId: problem.id });
    const teams = Array.from({ length: teamCount }, (_, index) => {
      const userId = insertUser(db, {
        username: `${slug}${index}`,
        role: "student",
        passwordHash: "",
        now: 0,
      });
      const participantId = insertParticipant(db, id, {
        teamName: `Team ${index}`,
        organization: `School ${index % 97}`,
      });
      insertMember(db, participantId, userId);
      return { userId, participantId };
    });
    const runs = teamCount * RUNS_PER_TEAM;
    for (let run = 0; run < runs; run++) {
      const { id: problemId, versionId } = problems[below(PROBLEMS)];
      const createdAt = startsAt + Math.floor((run / runs) * 4 * HOUR);
      const made = insertSubmission(db, {
        ...teams[below(teamCount)],
        problemId,
        attemptId: null,
        work,
        createdAt,
      });
      insertResult(db, made, { result: randomResult(), versionId, createdAt });
    }
  });
}
