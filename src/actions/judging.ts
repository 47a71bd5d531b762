import { judge, type Report } from "../judge/judge.js";
import { type ClaimedWork, Slots } from "../queue/slots.js";
import { message } from "../rules/message.js";
import type { Result } from "../rules/verdict.js";
import { refreshBestScore } from "../store/best-scores.js";
import { present } from "../store/database.js";
import { type Claim, claimJob, deleteClaimedJob, releaseAllJobs, renewLease } from "../store/jobs.js";
import { insertResult, type Submission, submissionById } from "../store/submissions.js";
import { recordAnswers } from "./answers.js";
import type { Site } from "./site.js";
import { fetchVersion } from "./versions.js";

const LEASE_MS = 30_000;
const POLL_MS = 1000;

const JUDGE_ERROR: Result = {
  verdict: "JE",
  score: 0,
  message: message("result.judgeError"),
  groups: [],
  tests: [],
};

/** Stores what a judge found, unless its claim has lapsed. Without a report, the judge itself failed. */
function finish(site: Site, claim: Claim, submission: Submission, report: Report | undefined): void {
  site.db.transaction(() => {
    if (!deleteClaimedJob(site.db, claim)) return;
    const result = report ? recordAnswers(site, submission, report) : JUDGE_ERROR;
    insertResult(site.db, submission.id, { result, versionId: claim.versionId, createdAt: site.now() });
    refreshBestScore(site.db, submission.userId, submission.problemId);
  });
  site.events.publish(`submission:${submission.id}`, "leaderboard");
}

async function judgeClaimed(site: Site, claim: Claim): Promise<void> {
  const submission = present(submissionById(site.db, claim.submissionId));
  site.events.publish(`submission:${submission.id}`);
  const heartbeat = setInterval(() => renewLease(site.db, claim, site.now() + LEASE_MS), LEASE_MS / 3);
  const job = { spec: fetchVersion(site, claim.versionId).spec, work: submission.work };
  const report = await judge(job, site.workshop).catch((error: unknown) => {
    site.log.error({ err: error, submission: submission.id }, "judging failed");
    return undefined;
  });
  clearInterval(heartbeat);
  finish(site, claim, submission, report);
}

/** Judges queued submissions, `count` at a time, until the returned function is called. */
export function startJudging(site: Site, count: number): () => Promise<void> {
  releaseAllJobs(site.db);
  const claimNext = (): ClaimedWork | undefined => {
    const claim = claimJob(site.db, site.now(), site.now() + LEASE_MS);
    return claim && ((): Promise<void> => judgeClaimed(site, claim));
  };
  const slots = new Slots(count, claimNext, (error) => site.log.error({ err: error }, "the queue failed"));
  const unsubscribe = site.events.subscribe("jobs", () => slots.fill());
  // Finds lapsed leases, and jobs that a command queued from another process.
  const poll = setInterval(() => slots.fill(), POLL_MS);
  slots.fill();
  return (): Promise<void> => {
    unsubscribe();
    clearInterval(poll);
    return slots.stop();
  };
}
