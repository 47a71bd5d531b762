import type { Digest } from "../../../rules/problems/problem.js";
import type { Database } from "../../database.js";

const OWN_SUBMISSIONS = "SELECT id FROM submissions WHERE user_id = :userId";
const OWN_PARTICIPANTS = "SELECT participant_id FROM members WHERE user_id = :userId";

/** What the standings count of a submission becomes a run with no account and no source, as in an imported contest. */
const KEEP_STANDINGS = `
  INSERT INTO recorded_runs (participant_id, contest_problem_id, elapsed_ms, language, verdict, score, group_scores_json)
  SELECT participant_id, entry.id, submissions.created_at - coalesce(virtual_start, starts_at),
    work_json ->> 'language', verdict, score, group_scores_json
  FROM submissions
    JOIN results ON results.id = result_id
    JOIN participants ON participants.id = participant_id
    JOIN contests ON contests.id = participants.contest_id
    JOIN contest_problems AS entry ON entry.contest_id = contests.id AND entry.problem_id = submissions.problem_id
  WHERE user_id = :userId AND NOT voided ORDER BY submissions.id`;

const WORK = [
  // A team's attempt builds on the answers that are about to go.
  "UPDATE attempts SET closed = 1 WHERE id IN (SELECT attempt_id FROM submissions WHERE user_id = :userId)",
  "DELETE FROM jobs WHERE user_id = :userId",
  "DELETE FROM best_scores WHERE user_id = :userId",
  `DELETE FROM explanations WHERE submission_id IN (${OWN_SUBMISSIONS})`,
  "UPDATE submissions SET result_id = NULL WHERE user_id = :userId",
  `DELETE FROM results WHERE submission_id IN (${OWN_SUBMISSIONS})`,
  "DELETE FROM submissions WHERE user_id = :userId",
];

/** They leave the teams that have other members. What is left after that was theirs alone. */
const CONTESTS = [
  `DELETE FROM members WHERE user_id = :userId
     AND participant_id IN (SELECT participant_id FROM members WHERE user_id != :userId)`,
  `DELETE FROM clarifications WHERE participant_id IN (${OWN_PARTICIPANTS}) AND NOT public`,
  `UPDATE clarifications SET question = NULL, participant_id = NULL WHERE participant_id IN (${OWN_PARTICIPANTS})`,
  `DELETE FROM participants WHERE id IN (${OWN_PARTICIPANTS})
     AND id NOT IN (SELECT participant_id FROM recorded_runs)
     AND NOT EXISTS (SELECT 1 FROM submissions WHERE participant_id = participants.id)`,
  `UPDATE participants SET team_name = NULL, team_code = NULL, organization = NULL WHERE id IN (${OWN_PARTICIPANTS})`,
  `DELETE FROM attempts WHERE user_id = :userId AND (participant_id IS NULL OR participant_id IN (${OWN_PARTICIPANTS}))
     AND id NOT IN (SELECT attempt_id FROM submissions WHERE attempt_id IS NOT NULL)`,
];

const OWN_ROWS = [
  "sessions",
  "tokens",
  "activations",
  "clarification_reads",
  "enrolments",
  "former_members",
  "arrivals",
  "extensions",
  "overrides",
  "drafts",
].map((table) => `DELETE FROM ${table} WHERE user_id = :userId`);

/** The row stays for what they did as staff, and for their contest results, to refer to. */
const ACCOUNT = [
  "DELETE FROM sign_in_failures WHERE username GLOB '* ' || CAST(:userId AS INTEGER)",
  `UPDATE users SET username = :substitute, nickname = NULL, role = 'student', password_hash = '', disabled = 1,
     unlisted = 0, erased = 1, created_at = 0 WHERE id = :userId`,
];

/** Call it inside a transaction. */
export function eraseRows(db: Database, userId: number, substitute: string): void {
  for (const sql of [KEEP_STANDINGS, ...WORK, ...CONTESTS, ...OWN_ROWS, ...ACCOUNT])
    db.run(sql, { userId, substitute });
}

/** The sources and outputs that a user sent. */
export function digestsSentBy(db: Database, userId: number): Digest[] {
  return db.column<Digest>(
    `SELECT DISTINCT atom FROM submissions, json_tree(work_json)
       WHERE user_id = ? AND (key IN ('source', 'output') OR path = '$.files')`,
    userId,
  );
}
