import { judge } from "../judge/judge.js";
import { type ClaimedWork, Slots } from "../queue/slots.js";
import { JUDGE_ERROR, programResult } from "../rules/programs.js";
import type { Report, Result, TestResult } from "../rules/verdict.js";
import { refreshBestScore } from "../store/best-scores.js";
import { present } from "../store/database.js";
import { type Claim, claimJob, deleteClaimedJob, releaseAllJobs, renewLease } from "../store/jobs.js";
import { insertResult, type Submission, submissionById } from "../store/submissions.js";
import { recordAnswers } from "./answers.js";
import type { Site } from "./site.js";
import { fetchVersion } from "./versions.js";

const LEASE_MS = 30_000;
const POLL_MS = 1000;

function resultOf(site: Site, claim: Claim, submission: Submission, report: Report): Result {
  if (submission.work.kind === "answers") return recordAnswers(site, submission, report);
  return programResult(fetchVersion(site, claim.versionId).spec, report);
}

/** Stores what a judge found, unless its claim has lapsed. Without a report, the judge itself failed. */
function finish(site: Site, claim: Claim, submission: Submission, report: Report | undefined): void {
  site.db.transaction(() => {
    if (!deleteClaimedJob(site.db, claim)) return;
    const result = report ? resultOf(site, claim, submission, report) : JUDGE_ERROR;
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
  const finished: TestResult[] = [];
  site.progress.set(submission.id, finished);
  const onTest = (test: TestResult): void => {
    finished.push(test);
    site.events.publish(`submission:${submission.id}`);
  };
  const report = await judge(job, site, { onTest }).catch((error: unknown) => {
    site.log.error({ err: error, submission: submission.id }, "judging failed");
    return undefined;
  });
  clearInterval(heartbeat);
  site.progress.delete(submission.id);
  finish(site, claim, submission, report);
}

/** Judges queued submissions until the returned function is called. */
export function startJudging(site: Site): () => Promise<void> {
  releaseAllJobs(site.db);
  const claimNext = (): ClaimedWork | undefined => {
    const claim = claimJob(site.db, site.now(), site.now() + LEASE_MS);
    return claim && ((): Promise<void> => judgeClaimed(site, claim));
  };
  const slots = new Slots(site.judges, claimNext, (error) =>
    site.log.error({ err: error }, "the queue failed"),
  );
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
