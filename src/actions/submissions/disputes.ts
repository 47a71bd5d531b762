import type { Actor } from "../../rules/accounts/access.js";
import type { Explanation } from "../../rules/judging/help.js";
import { Refusal } from "../../rules/refusal.js";
import { disputedInputs, insertDispute } from "../../store/judging/disputes.js";
import type { Site } from "../site.js";
import { type SubmissionView, viewSubmission } from "./submissions.js";

/** The input that rests on a learned pattern alone, if one is shown. */
function guessedInput({ counterexample, largeInput }: Explanation): string | undefined {
  if (counterexample?.guessed) return counterexample.input;
  return largeInput?.guessed ? largeInput.excerpt : undefined;
}

/** Whether anyone has told the instructor of this submission's failing input. */
export function isDisputed(site: Site, { problem, explanation }: SubmissionView): boolean {
  const input = guessedInput(explanation);
  return input !== undefined && disputedInputs(site.db, problem.id).includes(input);
}

/** Tells the instructor that a counterexample breaks the statement. No later search shows that input. */
export function disputeCounterexample(site: Site, actor: Actor, id: number): void {
  const { problem, explanation } = viewSubmission(site, actor, id);
  const input = guessedInput(explanation);
  if (input === undefined) throw new Refusal("conflict", "search.dispute.nothing");
  insertDispute(site.db, { submissionId: id, problemId: problem.id, input, createdAt: site.now() });
}
