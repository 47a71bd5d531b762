import type { Exposure, WithheldFrom } from "../../rules/contests/withholding.js";
import type { Database } from "../database.js";

interface PlacedExposure extends Exposure {
  readonly submissionId: number;
  readonly contestId: number;
  readonly participantId: number;
}

/** `wanted` selects submissions' ids. */
function exposuresAmong(db: Database, wanted: string, condition: string, values: object): PlacedExposure[] {
  return db.all(
    `SELECT submissions.id AS submissionId, entry.contest_id AS contestId,
         coalesce(own.id, members.participant_id) AS participantId, own.id IS NOT NULL AS "inContest:flag",
         EXISTS (SELECT 1 FROM participants WHERE id = submissions.participant_id AND virtual_start IS NULL) AS "live:flag",
         submissions.created_at AS createdAt, results.created_at AS judgedAt
       FROM (${wanted}) AS wanted CROSS JOIN submissions USING (id)
         CROSS JOIN contest_problems AS entry USING (problem_id)
         LEFT JOIN participants AS own ON own.id = submissions.participant_id AND own.contest_id = entry.contest_id
         LEFT JOIN members ON members.user_id = submissions.user_id AND members.contest_id = entry.contest_id
         LEFT JOIN results ON results.id = result_id
       WHERE ${condition} AND participantId IS NOT NULL`,
    values,
  );
}

export function exposuresOfSubmission(db: Database, submissionId: number): PlacedExposure[] {
  const contests = `SELECT contest_id FROM members WHERE user_id = submissions.user_id
    UNION SELECT contest_id FROM participants WHERE id = submissions.participant_id`;
  return exposuresAmong(db, "SELECT :submissionId AS id", `entry.contest_id IN (${contests})`, {
    submissionId,
  });
}

/** Found through its people, since the rest of the site may have sent far more on its problems. */
export function exposuresInContest(db: Database, contestId: number, since: number): PlacedExposure[] {
  const wanted = `SELECT submissions.id FROM participants CROSS JOIN submissions ON participant_id = participants.id
      WHERE contest_id = :contestId AND created_at >= :since
    UNION SELECT submissions.id FROM members CROSS JOIN contest_problems USING (contest_id)
      CROSS JOIN submissions USING (user_id, problem_id) WHERE contest_id = :contestId AND created_at >= :since`;
  return exposuresAmong(db, wanted, "entry.contest_id = :contestId", { contestId, since });
}

/** What one contest asks, and which it is. */
interface Withholding {
  readonly from: WithheldFrom;
  readonly by: number;
}

/** By submission id. Null gives those of which it was not yet noted who withholds them. */
export function withheldBy(db: Database, contestId: number | null): Map<number, WithheldFrom> {
  const sql =
    "SELECT id, withheld_from FROM submissions WHERE withheld_from IS NOT NULL AND withheld_by IS ?";
  return db.pairs(sql, contestId);
}

/** Every contest, and any deleted one by which something is still withheld. */
export function withholdingContestIds(db: Database): number[] {
  return db.column<number>(
    `SELECT id FROM contests
       UNION SELECT withheld_by FROM submissions WHERE withheld_from IS NOT NULL AND withheld_by IS NOT NULL`,
  );
}

export function withheldFromOf(db: Database, id: number): WithheldFrom | undefined {
  const sql = "SELECT withheld_from FROM submissions WHERE id = ?";
  return db.value<WithheldFrom>(sql, id);
}

/** Gives whose best score it bears on, if anything changed. */
export function saveWithholding(
  db: Database,
  id: number,
  withholding: Withholding | undefined,
): { userId: number; problemId: number } | undefined {
  return db.get(
    `UPDATE submissions SET withheld_from = :from, withheld_by = :by
     WHERE id = :id AND (withheld_from, withheld_by) IS NOT (:from, :by)
     RETURNING user_id AS userId, problem_id AS problemId`,
    { id, from: null, by: null, ...withholding },
  );
}

/** When its last virtual participant began, put off by their extra time. */
export function lastVirtualStart(db: Database, contestId: number): number | undefined {
  return db.value<number>(
    `SELECT virtual_start + extra_ms FROM participants
     WHERE contest_id = ? AND virtual_start IS NOT NULL ORDER BY virtual_start + extra_ms DESC LIMIT 1`,
    contestId,
  );
}

/** The contests that started, froze, or ended for someone, after `from` and up to `to`. */
export function contestsTurning(db: Database, from: number, to: number): number[] {
  return db.column<number>(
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
  );
}

/** Who made a submission and, if it was made in a contest, their teammates. */
export function ownersOf(db: Database, submissionId: number): number[] {
  return db.column<number>(
    `SELECT user_id FROM submissions WHERE id = :submissionId
       UNION SELECT members.user_id FROM submissions JOIN members USING (participant_id) WHERE id = :submissionId`,
    { submissionId },
  );
}
