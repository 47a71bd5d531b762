import type { Account } from "../rules/access.js";
import { TooSoon } from "../rules/refusal.js";
import { insertJob } from "../store/jobs.js";
import { problemById } from "../store/problems.js";
import { insertSubmission, nthLatestSubmissionTime, type Submission } from "../store/submissions.js";
import { demandWay } from "./problems.js";
import type { Site } from "./site.js";

const MINUTE_MS = 60_000;

export type NewSubmission = Pick<Submission, "problemId" | "attemptId" | "work"> & {
  readonly versionId: number;
};

export function refuseIfTooFrequent(site: Site, account: Account): void {
  if (site.submissionsPerMinute === 0) return;
  const oldest = nthLatestSubmissionTime(site.db, account.id, site.submissionsPerMinute);
  const waitMs = oldest === undefined ? 0 : oldest + MINUTE_MS - site.now();
  if (waitMs > 0) throw new TooSoon("attempt.tooFrequent", Math.ceil(waitMs / 1000));
}

/**
 * The one way in: a submission and its job are stored together, pinned to a version.
 * `admit` runs inside the transaction, so what it checks still holds when they are stored.
 */
export function submit(site: Site, account: Account, admit: () => NewSubmission): number {
  const id = site.db.transaction(() => {
    refuseIfTooFrequent(site, account);
    const { versionId, ...submission } = admit();
    demandWay(problemById(site.db, submission.problemId), submission.work.kind);
    const inserted = insertSubmission(site.db, { ...submission, userId: account.id, createdAt: site.now() });
    const lane = submission.work.kind === "answers" ? "answers" : "programs";
    insertJob(site.db, { lane, submissionId: inserted, versionId, order: { kind: "judge" } });
    return inserted;
  });
  site.events.publish("jobs", "leaderboard");
  return id;
}
