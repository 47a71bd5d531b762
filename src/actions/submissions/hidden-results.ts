import { settledTests } from "../../rules/judging/programs.js";
import type { TestResult } from "../../rules/judging/verdict.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { samplesOnly } from "../../rules/submissions/disclosure.js";
import { ownersOf } from "../../store/contests/withholding.js";
import { jobStatus, judgedVersionId } from "../../store/judging/jobs.js";
import { latestResult, submissionById } from "../../store/submissions/submissions.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";

/** All that the owner of a hidden result learns of a submission that is not a compile error. */
interface Glimpse {
  /** It is `done` once the samples are, as the time that the other tests take would tell how they went. */
  readonly status: "queued" | "running" | "done";
  readonly tests: readonly TestResult[];
}

function sampleProgress(spec: ProblemSpec, finished: readonly TestResult[]): Glimpse {
  const samples = samplesOnly(spec);
  const tests = settledTests(samples, finished);
  const done = tests.length === samples.tests.length || tests.some((test) => test.verdict !== "AC");
  return { status: done ? "done" : "running", tests };
}

export function glimpseOf(site: Site, id: number): Glimpse {
  const stored = latestResult(site.db, id);
  if (stored) {
    const { tests } = sampleProgress(fetchVersion(site, stored.versionId).spec, stored.result.tests);
    return { status: "done", tests };
  }
  const finished = site.progress.get(id);
  const versionId = finished && judgedVersionId(site.db, id);
  if (finished && versionId) return sampleProgress(fetchVersion(site, versionId).spec, finished);
  return { status: jobStatus(site.db, id, site.now()) ?? "queued", tests: [] };
}

/** Returns the function to call at each step of judging. If the result is hidden, its owners hear when their glimpse changes. */
export function followGlimpse(site: Site, id: number): () => void {
  let told: string | undefined;
  const look = (): string | undefined => {
    if (submissionById(site.db, id)?.withheldFrom !== "owner") return undefined;
    const { status, tests } = glimpseOf(site, id);
    return `${status} ${tests.length}`;
  };
  return (): void => {
    if (told?.startsWith("done")) return;
    const latest = look();
    if (latest !== told)
      site.events.publishPrivately(ownersOf(site.db, id), `submission:${id}`, "leaderboard");
    told = latest;
  };
}
