import { offeredLanguages } from "../actions/programs.js";
import type { Site } from "../actions/site.js";
import { sourceText } from "../actions/submission-files.js";
import type { SubmissionView } from "../actions/submissions.js";
import { type CompileHint, compileHint } from "./compile-hint.js";

/** The hint for a submission that did not compile. */
export async function hintFor(site: Site, submission: SubmissionView): Promise<CompileHint | undefined> {
  const { work, judged } = submission;
  if (work.kind !== "program" || judged?.result.verdict !== "CE") return undefined;
  return compileHint(
    await sourceText(site, submission),
    work.language,
    (await offeredLanguages(site)).languages,
    judged.result.compilerLog,
  );
}
