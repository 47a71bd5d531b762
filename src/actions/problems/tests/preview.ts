import type { Actor } from "../../../rules/accounts/access.js";
import type { PlannedChange, RejudgePreview } from "../../../rules/judging/rejudge.js";
import type { TestResult } from "../../../rules/judging/verdict.js";
import type { TestChange, TestOutcome } from "../../../rules/problems/tests/changes.js";
import type { OnProgress } from "../../../rules/progress.js";
import { followersOf } from "../../contests/pins.js";
import { previewMarks } from "../../judging/preview-marks.js";
import { rescoreAnswers } from "../../judging/rescore-answers.js";
import { updatedResult } from "../../judging/update-result.js";
import type { Site } from "../../site.js";
import { applyTestChange, planTestChange } from "./apply.js";

/** Tries the problem's programs on a planned version, and stores nothing. */
export async function previewRejudge(
  site: Site,
  actor: Actor,
  { next }: { readonly next?: Omit<NonNullable<PlannedChange["next"]>, "what"> },
  onProgress?: OnProgress,
  signal?: AbortSignal,
): Promise<RejudgePreview> {
  if (!next) return { changes: [], unaffected: 0, unknown: 0 };
  const { problemId, spec } = next;
  const bySubmission = new Map<number, TestResult[]>();
  const { programs, kept } = followersOf(site, problemId, spec);
  const preview = await previewMarks(
    site,
    actor,
    programs,
    async ({ id, lane }, work, earlier) => {
      if (work.kind === "answers") return (await rescoreAnswers(site, id, spec)).result;
      const job = { spec, work, background: lane === "background" };
      const { result, ran } = await updatedResult(site, job, earlier, { signal });
      if (ran.length > 0) bySubmission.set(id, ran);
      return result;
    },
    onProgress,
    signal,
  );
  return { ...preview, ...(kept > 0 && { kept }), runs: { spec, bySubmission } };
}

/** Applies a change or, in a dry run, says what that would do to the tests and to the programs' results. */
export async function tryOrApplyTestChange(
  site: Site,
  actor: Actor,
  change: TestChange,
  { dryRun, onProgress }: { dryRun?: boolean; onProgress?: OnProgress },
): Promise<TestOutcome & { preview?: RejudgePreview }> {
  if (!dryRun) return applyTestChange(site, actor, change);
  const plan = planTestChange(site, actor, change);
  return { ...plan.outcome, preview: await previewRejudge(site, actor, plan, onProgress) };
}
