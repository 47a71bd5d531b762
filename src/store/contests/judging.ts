import { type Database, present } from "../database.js";

export interface QueueState {
  readonly waiting: number;
  readonly running: number;
  /** When the oldest submission that waits for its first result was made. */
  readonly oldestAt: number | null;
}

export function queueOfContest(db: Database, contestId: number, now: number): QueueState {
  return present(
    db.get<QueueState>(
      `SELECT count(*) FILTER (WHERE leased_until <= :now) AS waiting,
         count(*) FILTER (WHERE leased_until > :now) AS running,
         min(created_at) FILTER (WHERE result_id IS NULL) AS oldestAt
       FROM judging_jobs CROSS JOIN submissions ON submissions.id = submission_id
         CROSS JOIN participants ON participants.id = participant_id
       WHERE contest_id = :contestId`,
      { contestId, now },
    ),
  );
}

export function contestIdsWith(db: Database, problemId: number): number[] {
  return db.column<number>("SELECT contest_id FROM contest_problems WHERE problem_id = ?", problemId);
}

export function pinVersion(db: Database, contestId: number, problemId: number, versionId: number): void {
  const sql = "UPDATE contest_problems SET version_id = ? WHERE contest_id = ? AND problem_id = ?";
  db.run(sql, versionId, contestId, problemId);
}
