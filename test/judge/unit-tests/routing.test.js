import { expect, test } from "vitest";
import { claimJob, insertJob } from "../../../src/store/judging/jobs.js";
import { problemBySlug } from "../../../src/store/problems/problems.js";
import { insertVersion } from "../../../src/store/problems/versions.js";
import { addSubmission, addUser } from "../../submissions/scores.js";
import { serve } from "../../support/site.js";

test("a judge leaves a job to others if it lacks the framework, and takes the next", async () => {
  const { site } = await serve({ judges: 0 });
  const { db } = site;
  const { id: problemId, versionId: plain } = problemBySlug(db, "sum");
  const spec = { unitTests: { framework: "junit5" } };
  const tested = insertVersion(db, { problemId, spec, change: { key: "" }, authorId: 0, now: 0 });
  const student = addUser(site, "student");
  for (const versionId of [tested, plain]) {
    const submissionId = addSubmission(site, student, "sum");
    insertJob(db, { lane: "programs", submissionId, versionId, order: { kind: "judge" } });
  }
  const claimedWithout = (lacking) => claimJob(db, "programs", 0, 1, [], lacking)?.versionId;
  expect([["junit5"], ["junit5"], ["pytest"]].map(claimedWithout)).toEqual([plain, undefined, tested]);
});
