import type { FileOnDisk } from "../../files/named.js";
import { handedOutInputs, overlapWith } from "../../judge/unanswered.js";
import { type Actor, isStaff } from "../../rules/accounts/access.js";
import type { LargeInput } from "../../rules/judging/help.js";
import { type Digest, shownFile, type TestCase } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { latestResult } from "../../store/submissions/submissions.js";
import { makeLargeFiles } from "../judging/large-files.js";
import { specForHelp } from "../problems/study/help-spec.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { openInputsOf } from "./attempt-inputs.js";
import { type SubmissionView, viewSubmission } from "./submissions.js";

export const FAILING_FILES = ["input", "answer"] as const;
type FailingFile = (typeof FAILING_FILES)[number];

async function largeFile(
  site: Site,
  { id, problemId }: SubmissionView,
  large: LargeInput,
  file: FailingFile,
): Promise<Digest> {
  const kept = large[file];
  if (kept && site.blobs.has(kept)) return kept;
  const spec = await specForHelp(site, problemId, latestResult(site.db, id)?.versionId);
  const files = await makeLargeFiles(site, spec, large);
  if (!files) throw new Refusal("not_found", "large.gone");
  return files[file];
}

/** Whether a test asks a question that its reader has yet to answer for marks. */
async function givesAnswersAway(
  site: Site,
  { userId, problem }: SubmissionView,
  test: TestCase,
): Promise<boolean> {
  const { spec } = fetchVersion(site, problem.versionId);
  const unanswered = [...(await openInputsOf(site, userId, problem.id)), ...handedOutInputs(spec)];
  if (!spec.module || unanswered.length === 0) return false;
  return overlapWith(unanswered, spec.module, site.pool)(await site.blobs.read(test.input));
}

/** An input that a submission fails, or its answer. What is allowed is decided anew on each request. */
export async function failingFile(
  site: Site,
  actor: Actor,
  id: number,
  name: string,
  file: FailingFile,
): Promise<FileOnDisk> {
  const submission = viewSubmission(site, actor, id);
  const offered = submission.downloads.find((each) => each.name === name);
  const large = offered && submission.explanation.largeInput;
  const onDisk = (digest: Digest): FileOnDisk => ({
    name: `${submission.problem.slug}-${id}-${name}.${file === "input" ? "in" : "ans"}`,
    path: site.blobs.path(digest),
  });
  if (offered?.stored) {
    if (file === "answer" && !isStaff(actor) && (await givesAnswersAway(site, submission, offered.stored)))
      throw new Refusal("forbidden", "large.unanswered");
    return onDisk(shownFile(offered.stored, file, true));
  }
  if (!large) throw new Refusal("not_found", "large.notOffered");
  return onDisk(await largeFile(site, submission, large, file));
}
