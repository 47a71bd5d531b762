import { setTimeout as sleep } from "node:timers/promises";
import { isOnFullDisk } from "../../files/free-space.js";
import { JuryFault } from "../../judge/checkers/fault.js";
import type { Watcher } from "../../judge/judge.js";
import { JudgeLost } from "../../queue/beats.js";
import { type Judge, localJudge } from "../../queue/judges.js";
import { JUDGE_ERROR, programResult } from "../../rules/judging/programs.js";
import type { Result, TestResult, Verdict } from "../../rules/judging/verdict.js";
import type { Message } from "../../rules/message.js";
import { storageRefusal } from "../../rules/operations/storage-faults.js";
import { Refusal } from "../../rules/refusal.js";
import { present } from "../../store/database.js";
import { type Claim, deleteClaimedJob, releaseFailedJob, releaseJob } from "../../store/judging/jobs.js";
import { refreshBestScore } from "../../store/submissions/best-scores.js";
import {
  insertResult,
  latestResult,
  type Submission,
  setFailure,
  submissionById,
} from "../../store/submissions/submissions.js";
import { submissionJudged, submissionProgressed } from "../contests/changed.js";
import { deriveWithholding } from "../contests/withholding.js";
import { restoreInputs } from "../problems/input-origins.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { recordAnswers } from "../submissions/answers.js";
import { followGlimpse } from "../submissions/hidden-results.js";
import { renewExplanation } from "./explaining.js";
import { recordRescoring, rescoreAnswers } from "./rescore-answers.js";
import { updatedResult } from "./update-result.js";

const MOST_FAILURES = 3;
/** Telling of progress reads the database, so tests that end this close together are told of once. */
const STEP_MS = 20;
const STORAGE_RETRY_MS = 2000;

/** Keeps what was found until it can be stored. */
async function storePatiently<Value>(site: Site, store: () => Value, signal: AbortSignal): Promise<Value> {
  for (let tries = 0; ; tries++) {
    signal.throwIfAborted();
    try {
      return store();
    } catch (error) {
      if (!storageRefusal(error)) throw error;
      if (tries === 0) site.log.error({ err: error }, "a result waits until it can be stored");
      await sleep(STORAGE_RETRY_MS, undefined, { signal });
    }
  }
}

/** Called in the transaction that stores the result, as scoring answers also changes their attempt. */
type Scoring = () => Result;

async function carryOut(
  site: Site,
  claim: Claim,
  submission: Submission,
  watcher: Watcher,
  by: Judge,
): Promise<Scoring> {
  const { order } = claim;
  if (order.kind === "adopt") return () => order.result;
  const { spec } = fetchVersion(site, claim.versionId);
  const job = { spec, work: submission.work, background: claim.lane === "background" };
  if (order.kind === "update" && job.work.kind === "answers") {
    const rescored = await rescoreAnswers(site, submission.id, spec, (part) =>
      by.judge({ ...job, ...part }, watcher),
    );
    return () => recordRescoring(site, submission, claim, rescored);
  }
  if (order.kind === "update") {
    // The submission's first job came before this one, and every job leaves a result.
    const earlier = present(latestResult(site.db, submission.id));
    const { result } = await updatedResult(site, job, earlier, watcher, order.known, by);
    return () => result;
  }
  await restoreInputs(site, submission);
  const report = await by.judge(job, watcher);
  return () =>
    job.work.kind === "answers" ? recordAnswers(site, submission, report) : programResult(spec, report);
}

/** Ends the job, unless its claim has lapsed, and gives the verdict. A judge's error never replaces an earlier result. */
function finish(
  site: Site,
  claim: Claim,
  submission: Submission,
  score: Scoring,
  cause?: Message,
): Verdict | undefined {
  const { id, userId, problemId } = submission;
  return site.db.transaction(() => {
    if (!deleteClaimedJob(site.db, claim)) return undefined;
    const result = score();
    const failed = result.verdict === "JE";
    setFailure(site.db, id, failed ? { at: site.now(), cause } : undefined);
    const earlier = latestResult(site.db, id)?.result;
    if (failed && earlier) return result.verdict;
    insertResult(site.db, id, { result, versionId: claim.versionId, createdAt: site.now() });
    deriveWithholding(site, id);
    refreshBestScore(site.db, userId, problemId);
    if (submission.work.kind === "program" && result.verdict !== earlier?.verdict)
      renewExplanation(site, claim, result);
    return result.verdict;
  });
}

/** Judges a claimed job and stores what comes of it. Once `signal` aborts, the job is left as it is. */
export async function runJob(
  site: Site,
  claim: Claim,
  signal: AbortSignal,
  by: Judge = localJudge(site),
): Promise<void> {
  const startedAt = performance.now();
  const submission = present(submissionById(site.db, claim.submissionId));
  const tellOwners = followGlimpse(site, submission.id);
  let nextStep: NodeJS.Timeout | undefined;
  const step = (): void => {
    nextStep = undefined;
    if (signal.aborted) return;
    submissionProgressed(site, submission.id);
    tellOwners();
  };
  const finished: TestResult[] = [];
  const onCompiled = (): void => {
    site.progress.set(submission.id, finished);
    tellOwners();
  };
  const onTest = (test: TestResult): void => {
    finished.push(test);
    nextStep ??= setTimeout(step, STEP_MS);
  };
  const end = async (score: Scoring, cause?: Message): Promise<void> => {
    const verdict = await storePatiently(site, () => finish(site, claim, submission, score, cause), signal);
    if (verdict) site.meters.judged(claim.lane, verdict, performance.now() - startedAt);
  };
  step();
  try {
    await end(await carryOut(site, claim, submission, { onCompiled, onTest, signal }, by));
  } catch (error) {
    if (signal.aborted || !submissionById(site.db, submission.id)) return;
    const failures = claim.failures + 1;
    if (error instanceof JudgeLost) releaseJob(site.db, claim);
    else if (storageRefusal(error) || isOnFullDisk(site.dataFolder)) {
      site.log.error({ err: error, submission: submission.id }, "judging waits for storage");
      await sleep(STORAGE_RETRY_MS, undefined, { signal });
      await storePatiently(site, () => releaseJob(site.db, claim), signal);
    } else {
      site.log.error({ err: error, submission: submission.id, failures }, "judging failed");
      if (failures < MOST_FAILURES && !(error instanceof JuryFault)) releaseFailedJob(site.db, claim);
      else await end(() => JUDGE_ERROR, error instanceof Refusal ? error.reason : undefined);
    }
  } finally {
    clearTimeout(nextStep);
    site.progress.delete(submission.id);
  }
  submissionJudged(site, submission.id);
  tellOwners();
}
