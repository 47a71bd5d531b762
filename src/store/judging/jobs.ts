import type { Result, TestResult } from "../../rules/judging/verdict.js";
import type { Database } from "../database.js";

/**
 * Each has its own slots. `contests` holds their rejudges, and is served only while no job waits in `programs`;
 * `background` only while none waits in either.
 */
export const LANES = ["answers", "programs", "contests", "background"] as const;
export type Lane = (typeof LANES)[number];

/** What a job is to do with its submission. */
export type JobOrder =
  /** From scratch. */
  | { readonly kind: "judge" }
  /** Brings a program's result up to the job's version. `known` holds the runs that a preview made. */
  | { readonly kind: "update"; readonly known?: readonly TestResult[] }
  /** Stores the result that a preview found on the job's version. */
  | { readonly kind: "adopt"; readonly result: Result }
  /** Looks for why the program failed. It stores an explanation, not a result. */
  | { readonly kind: "explain" };

interface NewJob {
  readonly lane: Lane;
  readonly submissionId: number;
  readonly versionId: number;
  readonly order: JobOrder;
}

/** A job as one judge holds it. It is that judge's only while `claims` is unchanged. */
export interface Claim extends NewJob {
  readonly id: number;
  readonly claims: number;
  /** How often judging it has thrown. */
  readonly failures: number;
  readonly queuedAt: number;
}

export function insertJob(db: Database, job: NewJob): void {
  db.run(
    `INSERT INTO jobs (lane, user_id, submission_id, version_id, order_json, queued_at)
     SELECT :lane, user_id, id, :versionId, :order, :now FROM submissions WHERE id = :submissionId`,
    { ...job, now: Date.now() },
  );
  if (job.lane === "contests") clearTheWay(db, job.submissionId);
}

/** A job waits for the earlier ones of its submission, so none of those may be left in the background. */
function clearTheWay(db: Database, submissionId: number): void {
  const explaining = db.column<number>(
    "DELETE FROM jobs WHERE submission_id = ? AND order_json ->> 'kind' = 'explain' RETURNING version_id",
    submissionId,
  );
  db.run("UPDATE jobs SET lane = 'contests' WHERE submission_id = ? AND lane = 'background'", submissionId);
  for (const versionId of explaining.slice(-1))
    insertJob(db, { lane: "background", submissionId, versionId, order: { kind: "explain" } });
}

/** Whether a judge with `:languages`, and without the test frameworks and libraries `:lacking`, can take the row named `job`. */
const WITHIN_REACH = `(:languages IS NULL OR job.order_json ->> 'kind' = 'adopt' OR EXISTS (
  SELECT 1 FROM submissions WHERE submissions.id = job.submission_id
    AND (kind = 'answers' OR work_json ->> 'language' IN (SELECT value FROM json_each(:languages)))
    AND (:lacking IS NULL OR NOT EXISTS (SELECT 1 FROM problem_versions WHERE problem_versions.id = job.version_id
      AND (spec_json ->> '$.unitTests.framework' IN (SELECT value FROM json_each(:lacking))
        OR EXISTS (SELECT 1 FROM json_each(spec_json, '$.libraries') AS library
          WHERE (work_json ->> 'language') || ':' || library.value IN (SELECT value FROM json_each(:lacking))))))))`;

/**
 * Takes the oldest job of the first user in line. A job waits for the earlier ones of its submission. Given
 * `languages`, programs in any other are neither taken nor waited for, and nor are those
 * whose problem needs a framework, or allows a `language:library`, that it is `lacking`.
 */
export function claimJob(
  db: Database,
  lane: Lane,
  now: number,
  leasedUntil: number,
  languages?: readonly string[],
  lacking: readonly string[] = [],
): Claim | undefined {
  // Even an UPDATE that finds nothing would wait for the write lock.
  if (!db.exists("SELECT 1 FROM jobs WHERE lane = ? AND leased_until <= ?", lane, now)) return undefined;
  // CROSS JOIN fixes the order of the loops, so that the search ends at the first user with a job to give.
  return db.get(
    `UPDATE jobs SET claims = claims + 1, leased_until = :leasedUntil
     WHERE id = (
       SELECT id FROM turns CROSS JOIN jobs AS job USING (lane, user_id)
       WHERE turns.lane = :lane AND leased_until <= :now AND ${WITHIN_REACH}
         AND NOT EXISTS (SELECT 1 FROM jobs WHERE submission_id = job.submission_id AND id < job.id)
         AND (:lane NOT IN ('contests', 'background')
           OR NOT EXISTS (SELECT 1 FROM jobs AS job WHERE lane = 'programs' AND leased_until <= :now AND ${WITHIN_REACH}))
         AND (:lane != 'background'
           OR NOT EXISTS (SELECT 1 FROM jobs AS job WHERE lane = 'contests' AND leased_until <= :now AND ${WITHIN_REACH}))
       ORDER BY place, id LIMIT 1
     )
     RETURNING id, lane, claims, failures, queued_at AS queuedAt,
       submission_id AS submissionId, version_id AS versionId, order_json AS "order:json"`,
    { lane, now, leasedUntil, languages, lacking: lacking.length > 0 ? lacking : undefined },
  );
}

export function renewLease(db: Database, claim: Claim, leasedUntil: number): void {
  db.run("UPDATE jobs SET leased_until = ? WHERE id = ? AND claims = ?", leasedUntil, claim.id, claim.claims);
}

/** Puts the job back, and counts no failure. */
export function releaseJob(db: Database, claim: Claim): void {
  renewLease(db, claim, 0);
}

/** Puts the job back, and counts a failure. */
export function releaseFailedJob(db: Database, claim: Claim): void {
  db.run(
    "UPDATE jobs SET leased_until = 0, failures = failures + 1 WHERE id = :id AND claims = :claims",
    claim,
  );
}

/** False if the job has passed to another judge, whose report is then the one to store. */
export function deleteClaimedJob(db: Database, claim: Claim): boolean {
  return db.run("DELETE FROM jobs WHERE id = ? AND claims = ?", claim.id, claim.claims) === 1;
}

/** At start-up: whoever held these leases is gone. */
export function releaseAllJobs(db: Database): void {
  db.run("UPDATE jobs SET leased_until = 0 WHERE leased_until != 0");
}

/** Undefined when no result is to come. */
export function jobStatus(db: Database, submissionId: number, now: number): "queued" | "running" | undefined {
  const job = db.get<{ until: number }>(
    "SELECT leased_until AS until FROM judging_jobs WHERE submission_id = ? ORDER BY id LIMIT 1",
    submissionId,
  );
  return job && (job.until > now ? "running" : "queued");
}

/** The version on which a submission's next result will be judged. */
export function judgedVersionId(db: Database, submissionId: number): number | undefined {
  return db.value<number>(
    "SELECT version_id FROM judging_jobs WHERE submission_id = ? ORDER BY judging_jobs.id LIMIT 1",
    submissionId,
  );
}

export function awaitsExplanation(db: Database, submissionId: number): boolean {
  return db.exists(
    "SELECT 1 FROM jobs WHERE submission_id = ? AND order_json ->> 'kind' = 'explain'",
    submissionId,
  );
}
