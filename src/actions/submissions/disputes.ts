import type { Actor } from "../../rules/accounts/access.js";
import { Refusal } from "../../rules/refusal.js";
import { disputedInputs, insertDispute } from "../../store/judging/disputes.js";
import type { Site } from "../site.js";
import { type SubmissionView, viewSubmission } from "./submissions.js";

/** Whether anyone has told the instructor of this submission's counterexample. */
export function isDisputed(
  site: Site,
  { problem, explanation: { counterexample } }: SubmissionView,
): boolean {
  return !!counterexample?.guessed && disputedInputs(site.db, problem.id).includes(counterexample.input);
}

/** Tells the instructor that a counterexample breaks the statement. No later search shows that input. */
export function disputeCounterexample(site: Site, actor: Actor, id: number): void {
  const { problem, explanation } = viewSubmission(site, actor, id);
  const { counterexample } = explanation;
  if (!counterexample?.guessed) throw new Refusal("conflict", "search.dispute.nothing");
  const { input } = counterexample;
  insertDispute(site.db, { submissionId: id, problemId: problem.id, input, createdAt: site.now() });
}
