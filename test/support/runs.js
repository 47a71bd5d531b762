import { message } from "../../src/rules/message.js";
import { problemsOfContest } from "../../src/store/contests/contests.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";

/** `outcome` is a verdict, or the scores of the groups. */
export function resultOf(outcome) {
  const scores = Array.isArray(outcome) ? outcome : [outcome === "AC" ? 100 : 0];
  const score = Math.round(scores.reduce((sum, part) => sum + part) * 100) / 100;
  return {
    verdict: Array.isArray(outcome) ? (score === 100 ? "AC" : "WA") : outcome,
    score,
    message: message("result.judgeError"),
    groups: scores.map((score, index) => ({ name: `g${index}`, outcome: "failed", score, maxScore: 100 })),
    tests: [],
  };
}

export function judge({ db, now }, id, outcome) {
  insertResult(db, id, { result: resultOf(outcome), versionId: 1, createdAt: now() });
}

/** A submission put straight into the store, and judged if there is an outcome. Gives its id. */
export function run(site, contest, { userId, participantId, column = 0, at, outcome }) {
  const id = insertSubmission(site.db, {
    userId,
    participantId,
    problemId: problemsOfContest(site.db, contest.id)[column].problemId,
    attemptId: null,
    work: { kind: "answers", answers: [] },
    createdAt: at,
  });
  if (outcome) judge(site, id, outcome);
  return id;
}
