import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import type { Actor } from "../../rules/access.js";
import {
  isSameMark,
  type MarkChange,
  markOf,
  type PlannedChange,
  type RejudgePreview,
} from "../../rules/rejudge.js";
import type { TestChange, TestOutcome } from "../../rules/test-changes.js";
import type { TestResult } from "../../rules/verdict.js";
import { present } from "../../store/database.js";
import { latestResult, programSubmissionIds, submissionById } from "../../store/submissions.js";
import type { Site } from "../site.js";
import { updatedResult } from "../update-result.js";
import { planTestChange } from "./apply.js";
import type { OnProgress } from "./batch.js";

/** Tries the problem's programs on a planned version, behind all other judging, and stores nothing. */
export async function previewRejudge(
  site: Site,
  { next }: PlannedChange,
  onProgress?: OnProgress,
  signal?: AbortSignal,
): Promise<RejudgePreview> {
  if (!next) return { changes: [], unaffected: 0, unknown: 0 };
  const { problemId, spec } = next;
  const bySubmission = new Map<number, TestResult[]>();

  async function tryProgram(id: number): Promise<MarkChange | undefined> {
    const earlier = latestResult(site.db, id);
    if (!earlier) return undefined;
    const { work, username } = present(submissionById(site.db, id));
    try {
      const { result, ran } = await updatedResult(site, { spec, work, background: true }, earlier, {
        signal,
      });
      if (ran.length > 0) bySubmission.set(id, ran);
      return { submission: id, user: username, before: markOf(earlier.result), after: markOf(result) };
    } catch (error) {
      signal?.throwIfAborted();
      site.log.error({ err: error, submission: id }, "previewing a rejudge failed");
      return undefined;
    }
  }

  const ids = programSubmissionIds(site.db, problemId);
  let done = 0;
  onProgress?.(done, ids.length);
  const tried = await pLimit(Math.max(1, site.judges)).map(ids, async (id) => {
    // A program with nothing to run waits for nothing, and thousands of them would keep every request out.
    await setImmediate();
    signal?.throwIfAborted();
    const marks = await tryProgram(id);
    onProgress?.(++done, ids.length);
    return marks ?? [];
  });
  const known = tried.flat();
  const changes = known.filter(({ before, after }) => !isSameMark(before, after));
  return {
    changes,
    unaffected: known.length - changes.length,
    unknown: ids.length - known.length,
    runs: { spec, bySubmission },
  };
}

/** Says what applying a change would do, to the tests and to the programs' results. */
export async function dryRunTestChange(
  site: Site,
  actor: Actor,
  change: TestChange,
  onProgress?: OnProgress,
): Promise<TestOutcome & { preview: RejudgePreview }> {
  const plan = planTestChange(site, actor, change);
  return { ...plan.outcome, preview: await previewRejudge(site, plan, onProgress) };
}
