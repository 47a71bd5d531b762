import { type Actor, demand } from "../../../../rules/accounts/access.js";
import { deleteDisputes, disputesOf } from "../../../../store/judging/disputes.js";
import { overseen } from "../../../courses/oversight.js";
import { revisionOf } from "../../../revisions.js";
import type { Site } from "../../../site.js";
import { findProblem } from "../../problems.js";

/** An input that, in some students' view, breaks the statement. */
export interface InputReport {
  readonly id: string;
  readonly input: string;
  /** Those on which it was shown, as far as the actor may read them. */
  readonly submissions: number[];
}

/** The newest first. */
export function reportsOf(site: Site, actor: Actor, problemId: number): InputReport[] {
  const disputes = disputesOf(site.db, problemId);
  const readable = overseen(
    site,
    actor,
    disputes.map(({ submissionId }) => submissionId),
  );
  return [...new Set(disputes.map(({ input }) => input))].map((input) => ({
    id: revisionOf(input),
    input,
    submissions: disputes.flatMap((one) =>
      one.input === input && readable.has(one.submissionId) ? one.submissionId : [],
    ),
  }));
}

/** One that is gone already is no error. */
export function dismissReport(site: Site, actor: Actor, slug: string, id: string): void {
  demand(actor, "instructor");
  const problem = findProblem(site, actor, slug);
  const report = reportsOf(site, actor, problem.id).find((one) => one.id === id);
  if (report) deleteDisputes(site.db, problem.id, report.input);
}
