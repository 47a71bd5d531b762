import type { Job, Watcher } from "../../judge/judge.js";
import { type Judge, localJudge } from "../../queue/judges.js";
import { programResult, resultsThatHold, rulesKey } from "../../rules/judging/programs.js";
import type { Result, TestResult } from "../../rules/judging/verdict.js";
import type { StoredResult } from "../../store/submissions/submissions.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { passingJudge } from "./workers/passing-judge.js";

/** Who judges a submission outside the queue. */
export async function previewJudge(site: Site, { work, spec }: Job): Promise<Judge> {
  return (await passingJudge(site, work.kind === "program" ? work.language : "", spec)) ?? localJudge(site);
}

/**
 * What a program's result becomes under the job's tests. It runs only those that neither its earlier
 * result nor `previewed` covers, and gives these too, as `ran`. A preview, which has no claim, names no judge.
 */
export async function updatedResult(
  site: Site,
  job: Job,
  { result: earlier, versionId }: StoredResult,
  watcher: Watcher,
  previewed: readonly TestResult[] = [],
  by?: Judge,
): Promise<{ result: Result; ran: TestResult[] }> {
  const { spec: was } = fetchVersion(site, versionId);
  // A source is compiled with the problem's own files, such as its unit tests.
  const compilesAlike = rulesKey(was) === rulesKey(job.spec);
  if (earlier.verdict === "CE" && compilesAlike) return { result: earlier, ran: [] };
  const held = resultsThatHold(earlier.tests, was, job.spec);
  const known = {
    tests: [...previewed, ...held],
    compilation: { failed: false, log: earlier.compilerLog ?? "" },
  };
  const judge = by ?? (await previewJudge(site, job));
  const report = await judge.judge({ ...job, known }, watcher);
  // New tests cannot make a source wrong, so the fault is this machine's.
  if (report.compilation?.failed && compilesAlike && earlier.verdict !== "JE") {
    throw new Error(`A program that compiled before no longer does: ${report.compilation.log}`);
  }
  const knownNames = new Set(known.tests.map(({ name }) => name));
  return {
    result: programResult(job.spec, report),
    ran: report.tests.filter(({ name }) => !knownNames.has(name)),
  };
}
