import type { Site } from "../actions/site.js";
import { codeOf } from "../actions/submissions/files.js";
import { offeredLanguages } from "../actions/submissions/programs.js";
import type { SubmissionView } from "../actions/submissions/submissions.js";
import { type CompileHint, hintForFiles } from "../languages/compile-hint.js";

/** The hint for a submission that did not compile. */
export async function hintFor(site: Site, submission: SubmissionView): Promise<CompileHint | undefined> {
  const { work, judged } = submission;
  if (work.kind !== "program" || judged?.result.verdict !== "CE") return undefined;
  return hintForFiles(
    await codeOf(site, submission),
    work.language,
    (await offeredLanguages(site)).languages,
    judged.result.compilerLog,
  );
}
