import type { Database } from "./database.js";

/** A job as one judge holds it. It is that judge's only while `claims` is unchanged. */
export interface Claim {
  readonly id: number;
  readonly claims: number;
  readonly submissionId: number;
  readonly versionId: number;
}

export function insertJob(db: Database, submissionId: number, versionId: number): void {
  db.run("INSERT INTO jobs (submission_id, version_id) VALUES (?, ?)", submissionId, versionId);
}

export function claimJob(db: Database, now: number, leasedUntil: number): Claim | undefined {
  return db.get<Claim>(
    `UPDATE jobs SET claims = claims + 1, leased_until = :leasedUntil
     WHERE id = (SELECT id FROM jobs WHERE leased_until <= :now ORDER BY id LIMIT 1)
     RETURNING id, claims, submission_id AS submissionId, version_id AS versionId`,
    { now, leasedUntil },
  );
}

export function renewLease(db: Database, claim: Claim, leasedUntil: number): void {
  db.run("UPDATE jobs SET leased_until = ? WHERE id = ? AND claims = ?", leasedUntil, claim.id, claim.claims);
}

/** False if the job has passed to another judge, whose report is then the one to store. */
export function deleteClaimedJob(db: Database, claim: Claim): boolean {
  return db.run("DELETE FROM jobs WHERE id = ? AND claims = ?", claim.id, claim.claims) === 1;
}

/** At start-up: whoever held these leases is gone. */
export function releaseAllJobs(db: Database): void {
  db.run("UPDATE jobs SET leased_until = 0 WHERE leased_until != 0");
}

export function isBeingJudged(db: Database, submissionId: number, now: number): boolean {
  return (
    db.get("SELECT 1 FROM jobs WHERE submission_id = ? AND leased_until > ?", submissionId, now) !== undefined
  );
}
