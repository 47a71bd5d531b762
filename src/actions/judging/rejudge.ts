import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import { Refusal } from "../../rules/refusal.js";
import { pinnedVersionId } from "../../store/contests/placings.js";
import { asOverseer } from "../../store/courses/oversight.js";
import { insertJob, jobStatus } from "../../store/judging/jobs.js";
import { problemById } from "../../store/problems/problems.js";
import {
  type FailedSubmission,
  failedSubmissions,
  latestResult,
  submissionById,
} from "../../store/submissions/submissions.js";
import { nameFor, withKnownNames } from "../accounts/privacy/names.js";
import { rejudgeLane } from "../contests/pins.js";
import { mayOversee } from "../courses/oversight.js";
import { audit } from "../operations/audit.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";

export const ERRORS_SHOWN = 50;

/** The submissions on which the judge most recently gave up, and that are not queued again. */
export function judgeErrors(site: Site, actor: Actor): FailedSubmission[] {
  demand(actor, "instructor");
  return withKnownNames(site, actor, failedSubmissions(site.db, asOverseer(actor, site.now()), ERRORS_SHOWN));
}

/**
 * Queues a program to run afresh on every test of its contest's version, or else of the current one; or answers
 * that the judge failed on. Call it inside a transaction.
 */
export function queueRejudge(site: Site, actor: Account, id: number): void {
  const { db } = site;
  const submission = submissionById(db, id);
  if (!submission || !mayOversee(site, actor, submission)) throw new Refusal("not_found", "result.notFound");
  const earlier = latestResult(db, id);
  if (!earlier || jobStatus(db, id, site.now())) throw new Refusal("conflict", "rejudge.error.pending");
  const { problemId, participantId } = submission;
  const username = nameFor(site, actor, submission.username);
  const { slug, versionId } = problemById(db, problemId);
  const pinned = participantId === null ? undefined : pinnedVersionId(db, participantId, problemId);
  const job = { submissionId: id, order: { kind: "judge" } } as const;
  const followed = { lane: rejudgeLane(pinned !== undefined), versionId: pinned ?? versionId };
  const handsOut = (version: number): boolean => kindOf(fetchVersion(site, version).spec).handsOutTests;
  if (submission.work.kind === "program") insertJob(db, { ...job, ...followed });
  else if (
    earlier.versionId !== followed.versionId &&
    [earlier.versionId, followed.versionId].every(handsOut)
  )
    insertJob(db, { ...job, ...followed, order: { kind: "update" } });
  // Judged answers have moved their attempt on, and must not do so twice.
  else if (earlier.result.verdict !== "JE") throw new Refusal("conflict", "rejudge.error.answers");
  else insertJob(db, { ...job, lane: "answers", versionId: earlier.versionId });
  audit(site, actor, message("rejudge.audit", { id, username, slug }));
}

export function rejudgeSubmission(site: Site, actor: Actor, id: number): void {
  demand(actor, "instructor");
  site.db.transaction(() => queueRejudge(site, actor, id));
  site.events.publish("jobs", `submission:${id}`);
}
