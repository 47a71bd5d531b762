import type { Preview } from "../blobs/blobs.js";
import { type Actor, demand, isStaff, maySeeProblem, maySeeWorkOf } from "../rules/access.js";
import { forStudent } from "../rules/disclosure.js";
import { message } from "../rules/message.js";
import type { Digest, Group } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import type { Result } from "../rules/verdict.js";
import { answersOf } from "../rules/work.js";
import { closeAttempt } from "../store/attempts.js";
import { insertAuditEntry } from "../store/audit.js";
import { refreshBestScore } from "../store/best-scores.js";
import { isBeingJudged } from "../store/jobs.js";
import { type Problem, problemById } from "../store/problems.js";
import { latestResult, type Submission, setVoided, submissionById } from "../store/submissions.js";
import type { Site } from "./site.js";
import { fetchVersion } from "./versions.js";

const PREVIEW_BYTES = 2048;

export interface SubmissionView extends Submission {
  readonly problem: Problem;
  readonly status: "queued" | "running" | "done";
  readonly judged?: { readonly result: Result; readonly version: number; readonly groups: readonly Group[] };
}

export const SENT_FILES = ["input", "output"] as const;
type SentFile = (typeof SENT_FILES)[number];

/** Someone else's submission is refused exactly as a missing one is. */
export function viewSubmission(site: Site, actor: Actor, id: number): SubmissionView {
  demand(actor, "student");
  const submission = submissionById(site.db, id);
  const problem = submission && problemById(site.db, submission.problemId);
  if (!submission || !problem || !maySeeWorkOf(actor, submission.userId) || !maySeeProblem(actor, problem)) {
    throw new Refusal("not_found", "result.notFound");
  }
  const stored = latestResult(site.db, id);
  if (!stored)
    return { ...submission, problem, status: isBeingJudged(site.db, id, site.now()) ? "running" : "queued" };
  const { number, spec } = fetchVersion(site, stored.versionId);
  const result = isStaff(actor) ? stored.result : forStudent(stored.result, submission.work, spec);
  return { ...submission, problem, status: "done", judged: { result, version: number, groups: spec.groups } };
}

function sentDigest(site: Site, actor: Actor, id: number, name: string, file: SentFile): Digest {
  const answer = answersOf(viewSubmission(site, actor, id).work).find((sent) => sent.name === name);
  if (!answer) throw new Refusal("not_found", "attempt.noSuchInput", { name });
  return answer[file];
}

/** An output that was sent, or the input that it answered. */
export function sentFile(
  site: Site,
  actor: Actor,
  id: number,
  name: string,
  file: SentFile,
): { name: string; path: string } {
  return {
    name: `${name}.${file === "input" ? "in" : "out"}`,
    path: site.blobs.path(sentDigest(site, actor, id, name, file)),
  };
}

export function previewSentInput(site: Site, actor: Actor, id: number, name: string): Promise<Preview> {
  return site.blobs.preview(sentDigest(site, actor, id, name, "input"), PREVIEW_BYTES);
}

/** A voided submission stays visible but counts for nothing. */
export function voidSubmission(site: Site, actor: Actor, id: number, voided: boolean): void {
  demand(actor, "instructor");
  site.db.transaction(() => {
    const { userId, username, problem, attemptId, voided: before } = viewSubmission(site, actor, id);
    if (before === voided) return;
    setVoided(site.db, id, voided);
    // The groups that it won would otherwise be scored again with the attempt's next answers.
    if (voided && attemptId !== null) closeAttempt(site.db, attemptId);
    refreshBestScore(site.db, userId, problem.id);
    const action = message(voided ? "result.audit.voided" : "result.audit.restored", {
      id,
      username,
      slug: problem.slug,
    });
    insertAuditEntry(site.db, actor, action, site.now());
  });
  site.events.publish(`submission:${id}`, "leaderboard");
}
