import type { Exposure, WithheldFrom } from "../../rules/contests/withholding.js";
import type { Database } from "../database.js";

export interface PlacedExposure extends Exposure {
  readonly submissionId: number;
  readonly contestId: number;
  readonly participantId: number;
}

function exposuresWhere(db: Database, condition: string, ...values: number[]): PlacedExposure[] {
  return db
    .all<Omit<PlacedExposure, "inContest"> & { inContest: number }>(
      `SELECT submissions.id AS submissionId, entry.contest_id AS contestId,
         coalesce(own.id, members.participant_id) AS participantId, own.id IS NOT NULL AS inContest,
         submissions.created_at AS createdAt, results.created_at AS judgedAt
       FROM submissions JOIN contest_problems AS entry USING (problem_id)
         LEFT JOIN participants AS own ON own.id = submissions.participant_id AND own.contest_id = entry.contest_id
         LEFT JOIN members ON members.user_id = submissions.user_id AND members.contest_id = entry.contest_id
         LEFT JOIN results ON results.id = result_id
       WHERE ${condition} AND participantId IS NOT NULL`,
      ...values,
    )
    .map((row) => ({ ...row, inContest: row.inContest === 1 }));
}

export function exposuresOfSubmission(db: Database, submissionId: number): PlacedExposure[] {
  return exposuresWhere(db, "submissions.id = ?", submissionId);
}

export function exposuresInContest(db: Database, contestId: number, since: number): PlacedExposure[] {
  return exposuresWhere(db, "entry.contest_id = ? AND submissions.created_at >= ?", contestId, since);
}

export function allWithheld(db: Database): Map<number, WithheldFrom> {
  const rows = db.all<{ id: number; withheld_from: WithheldFrom }>(
    "SELECT id, withheld_from FROM submissions WHERE withheld_from IS NOT NULL",
  );
  return new Map(rows.map((row) => [row.id, row.withheld_from]));
}

/** Gives whose best score it bears on, if anything changed. */
export function setWithheldFrom(
  db: Database,
  id: number,
  from: WithheldFrom | null,
): { userId: number; problemId: number } | undefined {
  return db.get(
    `UPDATE submissions SET withheld_from = :from WHERE id = :id AND withheld_from IS NOT :from
     RETURNING user_id AS userId, problem_id AS problemId`,
    { id, from },
  );
}

/** When its last virtual participant began, put off by their extra time. */
export function lastVirtualStart(db: Database, contestId: number): number | undefined {
  return db.get<{ at: number }>(
    `SELECT virtual_start + extra_ms AS at FROM participants
     WHERE contest_id = ? AND virtual_start IS NOT NULL ORDER BY virtual_start + extra_ms DESC LIMIT 1`,
    contestId,
  )?.at;
}

/** The contests that started, froze, or ended for someone, after `from` and up to `to`. */
export function contestsTurning(db: Database, from: number, to: number): number[] {
  return db
    .all<{ id: number }>(
      `SELECT id FROM contests
       WHERE starts_at BETWEEN :from + 1 AND :to OR freezes_at BETWEEN :from + 1 AND :to
         OR ends_at BETWEEN :from + 1 AND :to
         OR EXISTS (
           SELECT 1 FROM participants WHERE contest_id = contests.id AND extra_ms > 0
             AND extra_ms BETWEEN :from + 1 - ends_at AND :to - ends_at
         ) OR EXISTS (
           SELECT 1 FROM participants WHERE contest_id = contests.id AND virtual_start IS NOT NULL
             AND virtual_start + extra_ms BETWEEN :from + 1 - ends_at + starts_at AND :to - ends_at + starts_at
         )`,
      { from, to },
    )
    .map(({ id }) => id);
}

/** Who made a submission and, if it was made in a contest, their teammates. */
export function ownersOf(db: Database, submissionId: number): number[] {
  return db
    .all<{ id: number }>(
      `SELECT user_id AS id FROM submissions WHERE id = :submissionId
       UNION SELECT members.user_id FROM submissions JOIN members USING (participant_id) WHERE id = :submissionId`,
      { submissionId },
    )
    .map(({ id }) => id);
}
