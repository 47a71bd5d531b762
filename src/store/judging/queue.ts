import type { Database } from "../database.js";
import type { Lane } from "./jobs.js";

interface LaneDepth {
  readonly lane: Lane;
  readonly waiting: number;
  readonly running: number;
  readonly oldestQueuedAt: number | null;
}

/** Empty lanes are left out. */
export function laneDepths(db: Database, now: number): LaneDepth[] {
  return db.all(
    `SELECT lane, sum(leased_until <= :now) AS waiting, sum(leased_until > :now) AS running,
       min(queued_at) FILTER (WHERE leased_until <= :now) AS oldestQueuedAt
     FROM jobs GROUP BY lane`,
    { now },
  );
}

export function waitingByLanguage(db: Database, now: number): { language: string; waiting: number }[] {
  return db.all(
    `SELECT work_json ->> 'language' AS language, count(*) AS waiting
     FROM jobs CROSS JOIN submissions ON submissions.id = submission_id
     WHERE leased_until <= ? AND kind = 'program' GROUP BY 1 ORDER BY 1`,
    now,
  );
}

/** The submissions that wait, in the order of `claimJob`: each user's oldest in turn, then each one's second. */
export function waitingInOrder(db: Database, lane: Lane, now: number): number[] {
  return db.column<number>(
    `SELECT submission_id FROM jobs JOIN turns USING (lane, user_id)
       WHERE lane = ? AND leased_until <= ?
       ORDER BY row_number() OVER (PARTITION BY user_id ORDER BY jobs.id), place`,
    lane,
    now,
  );
}

export function hasWaitingProgram(db: Database, now: number): boolean {
  return db.exists("SELECT 1 FROM jobs WHERE lane = 'programs' AND leased_until <= ?", now);
}
