import type { Run } from "../../rules/contests/run.js";
import type { Database } from "../database.js";

/** Triggers keep these, so no write can miss them, whichever process makes it. */
export interface StandingsChange {
  readonly revision: number;
  /** Null if it concerns everyone. */
  readonly participantId: number | null;
}

/** Oldest first, and only the latest of each participant. */
export function standingsChangesSince(db: Database, contestId: number, revision: number): StandingsChange[] {
  return db.all<StandingsChange>(
    `SELECT revision, participant_id AS participantId FROM standings_changes
     WHERE contest_id = ? AND revision > ? ORDER BY revision`,
    contestId,
    revision,
  );
}

type RunTuple = [number, number, number, Run["verdict"], number, Run["groupScores"] | null, number];

/** A participant's runs that are not void, in no order, whenever they were made. */
export function runsOf(
  db: Database,
  participantId: number,
  { startsAt, withGroups }: { startsAt: number; withGroups: boolean },
): Run[] {
  // One JSON text crosses into JavaScript several times faster than its rows would.
  const runs = db.value<RunTuple[]>(
    `SELECT json_group_array(json_array(id, problem, elapsed, verdict, score, iif(:withGroups, json(groups), NULL), frozen)) AS "runs:json"
     FROM (
       SELECT submissions.id, entry.id AS problem, submissions.created_at - :startsAt AS elapsed,
         verdict, coalesce(score, 0) AS score, group_scores_json AS groups,
         withheld_from IS 'public' AND withheld_by != participants.contest_id AND EXISTS (
           SELECT 1 FROM members JOIN participants AS there ON there.id = members.participant_id
             JOIN contests ON contests.id = members.contest_id
           WHERE members.contest_id = withheld_by AND members.user_id = submissions.user_id
             AND submissions.created_at BETWEEN starts_at AND ends_at + there.extra_ms - 1) AS frozen
       FROM participants
         CROSS JOIN submissions ON participant_id = participants.id
         CROSS JOIN contest_problems AS entry
           ON entry.problem_id = submissions.problem_id AND entry.contest_id = participants.contest_id
         LEFT JOIN results INDEXED BY result_scores ON results.id = result_id
       WHERE participants.id = :participantId AND NOT voided
       UNION ALL
       SELECT id, contest_problem_id, elapsed_ms, verdict, score, group_scores_json, 0
       FROM recorded_runs WHERE participant_id = :participantId
     )`,
    { participantId, startsAt, withGroups },
  );
  return (runs ?? []).map(([id, problemId, elapsedMs, verdict, score, groupScores, frozen]) => ({
    id,
    participantId,
    problemId,
    elapsedMs,
    verdict,
    score,
    groupScores: groupScores ?? undefined,
    frozenElsewhere: frozen === 1,
  }));
}
