import { type Earlier, earlierFor, wordsOf } from "../../rules/judging/earlier.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { disputedInputs } from "../../store/judging/disputes.js";
import { earlierFinds } from "../../store/judging/earlier.js";
import type { Submission } from "../../store/submissions/submissions.js";
import type { Site } from "../site.js";

const SAMPLE_BYTES = 4096;

/** What a submission's search is told of the problem's earlier counterexamples. */
export async function earlierOf(
  site: Site,
  { problemId, createdAt }: Submission,
  { tests }: ProblemSpec,
  fromTests: boolean,
): Promise<Earlier> {
  const samples = await Promise.all(
    tests
      .filter(({ visibility }) => visibility === "sample")
      .map(({ input }) => site.blobs.preview(input, SAMPLE_BYTES)),
  );
  return earlierFor(earlierFinds(site.db, problemId), {
    sentAt: createdAt,
    fromTests,
    disputed: disputedInputs(site.db, problemId),
    sampleWords: new Set(samples.flatMap(({ text }) => wordsOf(text))),
  });
}
