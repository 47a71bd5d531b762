import { submissionChanged, submissionJudged } from "../../src/actions/contests/changed.js";
import { deriveWithholding } from "../../src/actions/contests/withholding.js";
import { fetchVersion } from "../../src/actions/problems/versions.js";
import { programResult } from "../../src/rules/judging/programs.js";
import { SAMPLE_GROUP } from "../../src/rules/problems/problem.js";
import { problemById, problemBySlug } from "../../src/store/problems/problems.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { insertResult, insertSubmission, submissionById } from "../../src/store/submissions/submissions.js";

/** Stores a result as judging does. The program passes the samples and `passes` other tests, then gets `verdict`. */
export function storeResult(site, id, { verdict, passes = 0 }) {
  const { userId, problemId } = submissionById(site.db, id);
  const { versionId } = problemById(site.db, problemId);
  const { spec } = fetchVersion(site, versionId);
  const samples = spec.tests.filter(({ group }) => group === SAMPLE_GROUP).length;
  const failsAt = verdict === "AC" ? spec.tests.length : samples + (passes % (spec.tests.length - samples));
  const tests = spec.tests.slice(0, failsAt + 1).map(({ name, group }, index) => ({
    name,
    group,
    verdict: index < failsAt ? "AC" : verdict,
    timeMs: index < samples ? 1 : 100 * passes,
    memoryKiB: 1024,
  }));
  const report = verdict === "CE" ? { tests: [], compilation: { failed: true, log: "oops" } } : { tests };
  site.db.transaction(() => {
    insertResult(site.db, id, { result: programResult(spec, report), versionId, createdAt: site.now() });
    deriveWithholding(site, id);
    refreshBestScore(site.db, userId, problemId);
  });
  submissionJudged(site, id);
}

/** Stores a program as submitting does, though without a job, and judges it if given an `outcome`. */
export async function storeProgram(site, { account }, slug, { participantId = null, outcome } = {}) {
  const id = insertSubmission(site.db, {
    userId: account.id,
    participantId,
    problemId: problemBySlug(site.db, slug).id,
    attemptId: null,
    work: { kind: "program", language: "python3", source: await site.blobs.put("pass") },
    createdAt: site.now(),
  });
  deriveWithholding(site, id);
  submissionChanged(site, id);
  if (outcome) storeResult(site, id, outcome);
  return id;
}
