import assert from "node:assert";
import { digestOf } from "../../blobs/blobs.js";
import { JudgeLost } from "../../queue/beats.js";
import type { Judge } from "../../queue/judges.js";
import { type Actor, isStaff } from "../../rules/accounts/access.js";
import { phaseAt, windowOf } from "../../rules/contests/phase.js";
import { helpIn } from "../../rules/contests/restrictions.js";
import { assignmentRestrictions } from "../../rules/courses/restrictions.js";
import {
  allowedPart,
  besideResult,
  type Explanation,
  type Help,
  type LargeInput,
  promisesHelp,
  wasTooSlow,
  wrongTests,
} from "../../rules/judging/help.js";
import type { Result } from "../../rules/judging/verdict.js";
import { message } from "../../rules/message.js";
import { contestById } from "../../store/contests/contests.js";
import { participantById } from "../../store/contests/participants.js";
import { dutiesOf } from "../../store/courses/duties.js";
import { present } from "../../store/database.js";
import { disputedInputs } from "../../store/judging/disputes.js";
import {
  deleteExplanation,
  type StoredExplanation,
  saveExplanation,
  storedExplanation,
} from "../../store/judging/explanations.js";
import {
  awaitsExplanation,
  type Claim,
  deleteClaimedJob,
  insertJob,
  jobStatus,
  releaseJob,
} from "../../store/judging/jobs.js";
import { problemById } from "../../store/problems/problems.js";
import { latestResult, type Submission, submissionById } from "../../store/submissions/submissions.js";
import { submissionProgressed } from "../contests/changed.js";
import type { MetProblem } from "../problems/problem-for.js";
import { basisOf, hasNewBasis, specForHelp } from "../problems/study/help-spec.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { openInputsOf } from "../submissions/attempt-inputs.js";
import { earlierOf } from "./earlier.js";
import { makeLargeFiles } from "./large-files.js";

/** The help that a submission's contest gives, as long as that runs for anyone or for its sender. */
function contestHelp(site: Site, { participantId }: Submission): Help | undefined {
  if (participantId === null) return undefined;
  const participant = participantById(site.db, participantId);
  const contest = contestById(site.db, participant.contestId);
  const windows = [windowOf(contest), windowOf(contest, participant)];
  return windows.some((window) => phaseAt(window, site.now()) === "running") ? helpIn(contest) : undefined;
}

function homeworkAllowsSecretTests(site: Site, { userId, problemId }: Submission): boolean {
  const duties = dutiesOf(site.db, userId, problemId).get(problemId) ?? [];
  return assignmentRestrictions(duties, site.now(), false).every(({ help }) => help?.secretTests ?? true);
}

/** The problem, the submission's contest and its sender's homework must all allow it. */
export function mayUseSecretTests(site: Site, submission: Submission): boolean {
  return (
    problemById(site.db, submission.problemId).help.secretTests &&
    (contestHelp(site, submission)?.secretTests ?? true) &&
    homeworkAllowsSecretTests(site, submission)
  );
}

function queueExplaining(site: Site, submissionId: number, versionId: number): void {
  insertJob(site.db, { lane: "background", submissionId, versionId, order: { kind: "explain" } });
}

/** Call it in the transaction that gives a program a new verdict. Outside contests, staff get help even where students do not. */
export function renewExplanation(site: Site, { submissionId, versionId }: Claim, result: Result): void {
  deleteExplanation(site.db, submissionId);
  if (wrongTests(result).length === 0 && !wasTooSlow(result)) return;
  const help = contestHelp(site, present(submissionById(site.db, submissionId)));
  if (!help || promisesHelp(help, result)) queueExplaining(site, submissionId, versionId);
}

/** A program that its contest left unexplained is explained when someone first looks at it afterwards. */
function explainAfterContest(site: Site, problem: MetProblem, id: number): void {
  const submission = present(submissionById(site.db, id));
  if (submission.participantId === null || submission.work.kind !== "program") return;
  const judged = latestResult(site.db, id);
  if (!judged || !promisesHelp(problem.help, judged.result) || contestHelp(site, submission)) return;
  if (awaitsExplanation(site.db, id) || jobStatus(site.db, id, site.now())) return;
  queueExplaining(site, id, judged.versionId);
  site.events.publish("jobs");
}

/** Of a search that failed before its basis was known. Otherwise each look at it would start it again. */
const UNKNOWN_BASIS = "unknown";

/** A failure that was left unexplained is looked at again once its problem has gained a solver or a pattern. */
function explainAfresh(site: Site, problem: MetProblem, id: number, stored: StoredExplanation): boolean {
  const { counterexample, largeInput, growth } = stored.explanation;
  const judged = counterexample || largeInput ? undefined : latestResult(site.db, id);
  if (!judged || (growth && wrongTests(judged.result).length === 0)) return false;
  if (!promisesHelp(problem.help, judged.result) || jobStatus(site.db, id, site.now())) return false;
  if (stored.basis === UNKNOWN_BASIS) return false;
  if (!hasNewBasis(site, problem.id, judged.versionId, stored.basis ?? undefined)) return false;
  if (contestHelp(site, present(submissionById(site.db, id)))) return false;
  site.db.transaction(() => {
    deleteExplanation(site.db, id);
    queueExplaining(site, id, judged.versionId);
  });
  site.events.publish("jobs");
  return true;
}

async function explanationOf(
  site: Site,
  submission: Submission,
  fromTests: boolean,
  signal: AbortSignal,
  by: Judge,
): Promise<Omit<StoredExplanation, "fromTests">> {
  const { work } = submission;
  assert(work.kind === "program", "Only programs are explained");
  const { result, versionId } = present(latestResult(site.db, submission.id));
  const spec = await specForHelp(site, submission.problemId, versionId);
  const job = {
    spec,
    result,
    language: work.language,
    fromTests,
    withheld: await openInputsOf(site, submission.userId, submission.problemId),
    earlier: await earlierOf(site, submission, spec, fromTests),
    disputed: disputedInputs(site.db, submission.problemId),
    background: true,
  };
  const explanation: Explanation = await by.explain(job, work, signal).catch((error: unknown) => {
    if (error instanceof JudgeLost || signal.aborted) throw error;
    site.log.error({ err: error, submission: submission.id }, "explaining failed");
    return { whyNone: message("help.failed") };
  });
  const large = explanation.largeInput;
  const largeInput = large && { ...large, answer: (await makeLargeFiles(site, spec, large))?.answer };
  return { explanation: { ...explanation, largeInput, foundAt: site.now() }, basis: basisOf(spec) };
}

/** It is never repeated: if it fails, the student is told so. Once `signal` aborts, the job is left as it is. */
export async function runExplainingJob(
  site: Site,
  claim: Claim,
  signal: AbortSignal,
  by: Judge,
): Promise<void> {
  const submission = present(submissionById(site.db, claim.submissionId));
  const fromTests = mayUseSecretTests(site, submission);
  const found = await explanationOf(site, submission, fromTests, signal, by).catch((error: unknown) => {
    if (error instanceof JudgeLost) return undefined;
    if (!signal.aborted) site.log.error({ err: error, submission: submission.id }, "explaining failed");
    return { explanation: { whyNone: message("help.failed") }, basis: UNKNOWN_BASIS };
  });
  if (signal.aborted) return;
  if (!found) return releaseJob(site.db, claim);
  site.db.transaction(() => {
    if (deleteClaimedJob(site.db, claim)) saveExplanation(site.db, submission.id, { ...found, fromTests });
  });
  submissionProgressed(site, submission.id);
}

function isHandedOut(site: Site, problem: MetProblem, input: string): boolean {
  const digest = digestOf(input);
  const { tests } = fetchVersion(site, problem.versionId).spec;
  return tests.some((test) => test.visibility === "handout" && test.input === digest);
}

/** An instructor may since have made a test of it, which is then not to be downloaded. */
function besideTests(site: Site, problem: MetProblem, large: LargeInput): LargeInput {
  const { tests } = fetchVersion(site, problem.versionId).spec;
  const isTest = tests.some(({ visibility, input }) => visibility !== "sample" && input === large.input);
  return isTest ? { ...large, answer: undefined, difference: undefined, feedback: undefined } : large;
}

/** A rejudge that keeps the verdict keeps the explanation, though the program may then fail other tests. */
function besideLatestResult(site: Site, submissionId: number, explanation: Explanation): Explanation {
  const latest = explanation.whyNone && latestResult(site.db, submissionId);
  return latest
    ? besideResult(explanation, latest.result, fetchVersion(site, latest.versionId).spec)
    : explanation;
}

/** For someone who may see the submission. */
export function explanationFor(
  site: Site,
  actor: Actor,
  problem: MetProblem,
  submissionId: number,
): Explanation {
  const stored = storedExplanation(site.db, submissionId);
  if (!stored) {
    explainAfterContest(site, problem, submissionId);
    return {};
  }
  if (explainAfresh(site, problem, submissionId, stored)) return {};
  const explanation = besideLatestResult(site, submissionId, stored.explanation);
  if (isStaff(actor)) return explanation;
  if (submissionById(site.db, submissionId)?.withheldFrom === "owner") return {};
  const allowed = allowedPart(explanation, stored.fromTests, problem.help);
  if (allowed.largeInput) return { ...allowed, largeInput: besideTests(site, problem, allowed.largeInput) };
  // The search avoids handed-out tests, but an instructor may hand out what it found.
  return allowed.counterexample && isHandedOut(site, problem, allowed.counterexample.input)
    ? { whyNone: message("help.handedOut"), growth: allowed.growth }
    : allowed;
}
