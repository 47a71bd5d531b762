import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import type { Actor } from "../../rules/accounts/access.js";
import { isSameMark, type MarkChange, markOf, type RejudgePreview } from "../../rules/judging/rejudge.js";
import type { Result } from "../../rules/judging/verdict.js";
import type { OnProgress } from "../../rules/progress.js";
import type { Work } from "../../rules/submissions/work.js";
import { present } from "../../store/database.js";
import { latestResult, type StoredResult, submissionById } from "../../store/submissions/submissions.js";
import { withKnownNames } from "../accounts/privacy/names.js";
import { onlyOverseen } from "../courses/oversight.js";
import type { Site } from "../site.js";

/** Compares each program's result with what `resultOf` makes of it, and stores nothing. */
export async function previewMarks<Program extends { readonly id: number }>(
  site: Site,
  actor: Actor,
  programs: readonly Program[],
  resultOf: (program: Program, work: Work, earlier: StoredResult) => Promise<Result>,
  onProgress?: OnProgress,
  signal?: AbortSignal,
): Promise<RejudgePreview> {
  async function previewOne(program: Program): Promise<MarkChange | undefined> {
    const { id } = program;
    const earlier = latestResult(site.db, id);
    if (!earlier) return undefined;
    const { work, username } = present(submissionById(site.db, id));
    try {
      const result = await resultOf(program, work, earlier);
      return { submission: id, user: username, before: markOf(earlier.result), after: markOf(result) };
    } catch (error) {
      signal?.throwIfAborted();
      site.log.error({ err: error, submission: id }, "previewing a rejudge failed");
      return undefined;
    }
  }

  let done = 0;
  onProgress?.(done, programs.length);
  const previewed = await pLimit(Math.max(1, site.judges)).map(programs, async (program) => {
    // A program with nothing to run waits for nothing, and thousands of them would keep every request out.
    await setImmediate();
    signal?.throwIfAborted();
    const marks = await previewOne(program);
    onProgress?.(++done, programs.length);
    return marks ?? [];
  });
  const known = previewed.flat();
  const changes = known.filter(({ before, after }) => !isSameMark(before, after));
  const readable = onlyOverseen(site, actor, changes, ({ submission }) => submission);
  const named = withKnownNames(site, actor, readable);
  const elsewhere = changes.length - named.length;
  return {
    changes: named,
    ...(elsewhere > 0 && { elsewhere }),
    unaffected: known.length - changes.length,
    unknown: programs.length - known.length,
  };
}
