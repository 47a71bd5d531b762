import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";

/** A program on `sum` and its result, put straight into the store. Gives its id. */
export async function storedProgram(site, { account }, source, { createdAt = site.now(), ...result } = {}) {
  const { id: problemId, versionId } = problemBySlug(site.db, "sum");
  const work = { kind: "program", language: "python", source: await site.blobs.put(source) };
  const id = insertSubmission(site.db, { userId: account.id, problemId, attemptId: null, work, createdAt });
  insertResult(site.db, id, { result: { ...JUDGE_ERROR, verdict: "WA", ...result }, versionId, createdAt });
  return id;
}
