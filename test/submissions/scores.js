import { insertUser } from "../../src/store/accounts/users.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { insertSubmission } from "../../src/store/submissions/submissions.js";

/** An account that never signs in, which spares hashing a password. */
export function addUser({ db }, username, role = "student") {
  return { id: insertUser(db, { username, role, passwordHash: "", now: 0 }), username, role };
}

/** Stores a submission as judging leaves it, or without a result if `score` is undefined. Gives its id. */
export function addSubmission({ db, events, now }, account, slug, score, options = {}) {
  const { verdict = score === 100 ? "AC" : "WA", partial = false, at = now(), kind = "answers" } = options;
  const problem = problemBySlug(db, slug);
  const work = kind === "answers" ? { kind, answers: [] } : { kind };
  const sent = { userId: account.id, problemId: problem.id, attemptId: null, work, createdAt: at };
  const id = insertSubmission(db, sent);
  if (score !== undefined) {
    const resultId = db.insert(
      `INSERT INTO results (submission_id, version_id, verdict, partial, score, created_at, result_json)
       VALUES (?, ?, ?, ?, ?, ?, '{}')`,
      ...[id, problem.versionId, verdict, Number(partial), score, at],
    );
    db.run("UPDATE submissions SET result_id = ? WHERE id = ?", resultId, id);
    refreshBestScore(db, account.id, problem.id);
  }
  events.publish("leaderboard");
  return id;
}

export function markVoided({ db }, id) {
  const row = db.get("UPDATE submissions SET voided = 1 WHERE id = ? RETURNING user_id, problem_id", id);
  refreshBestScore(db, row.user_id, row.problem_id);
}
