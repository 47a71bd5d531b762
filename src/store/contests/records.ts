import type { ContestRecord, RecordedProblem } from "../../rules/contests/record.js";
import type { Database } from "../database.js";
import { insertContestProblem, problemsOfContest } from "./contests.js";
import { deleteContestProblem } from "./setup.js";

/** A label keeps its row, and so its attached problem. Gives the ids in the order of `problems`. */
function replaceProblems(db: Database, contestId: number, problems: readonly RecordedProblem[]): number[] {
  const former = problemsOfContest(db, contestId);
  const ids = problems.map(({ label, title }) => {
    const id =
      former.find((problem) => problem.label === label)?.id ?? insertContestProblem(db, contestId, { label });
    db.run("UPDATE contest_problems SET recorded_title = ? WHERE id = ?", title, id);
    return id;
  });
  const kept = [...ids];
  for (const { id, problemId } of former.filter((problem) => !ids.includes(problem.id))) {
    // Virtual participants may have submitted to an attached one.
    if (problemId === null) deleteContestProblem(db, id);
    else kept.push(id);
  }
  for (const [index, id] of kept.entries())
    db.run("UPDATE contest_problems SET position = ? WHERE id = ?", index + 1, id);
  return ids;
}

/** Replaces what came from a feed. Participants with accounts stay. */
export function replaceRecord(
  db: Database,
  contestId: number,
  { problems, teams, runs }: ContestRecord,
): void {
  db.run("DELETE FROM participants WHERE contest_id = ? AND feed_id IS NOT NULL", contestId);
  const problemIds = replaceProblems(db, contestId, problems);
  const teamIds = teams.map((team) =>
    db.insert(
      `INSERT INTO participants (contest_id, feed_id, team_name, organization, unranked, extra_ms)
       VALUES (:contestId, :key, :name, :organization, :unranked, :extraMs)`,
      { ...team, contestId },
    ),
  );
  for (const { team, problem, elapsedMs, language, verdict, score, groupScores } of runs)
    db.run(
      `INSERT INTO recorded_runs
         (participant_id, contest_problem_id, elapsed_ms, language, verdict, score, group_scores_json)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      ...[teamIds[team], problemIds[problem], elapsedMs, language, verdict, score, groupScores],
    );
}

/** By the ids of a participant's runs. Answers have no language. */
export function languagesOfRuns(db: Database, participantId: number): Map<number, string | null> {
  return db.pairs(
    `SELECT id, work_json ->> 'language' FROM submissions WHERE participant_id = :participantId
     UNION ALL SELECT id, language FROM recorded_runs WHERE participant_id = :participantId`,
    { participantId },
  );
}
