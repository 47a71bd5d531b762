import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { resultOf } from "./runs.js";

/** Stores a result on the problem's current version. `outcome` is a verdict or a score. */
export function mark({ db, now }, id, outcome, slug = "sum") {
  const result = resultOf(typeof outcome === "number" ? [outcome] : outcome);
  insertResult(db, id, { result, versionId: problemBySlug(db, slug).versionId, createdAt: now() });
}

/** A program put straight into the store, and judged if there is an outcome. Gives its id. */
export async function handIn(
  site,
  { account },
  outcome,
  { at = site.now(), slug = "sum", source = "pass" } = {},
) {
  const id = insertSubmission(site.db, {
    userId: account.id,
    problemId: problemBySlug(site.db, slug).id,
    attemptId: null,
    work: { kind: "program", language: "python3", source: await site.blobs.put(source) },
    createdAt: at,
  });
  if (outcome !== undefined) mark(site, id, outcome, slug);
  return id;
}
