import { isDeepStrictEqual } from "node:util";
import { type Job, judge } from "../../judge/judge.js";
import { rulesKey, testKey } from "../../rules/judging/programs.js";
import type { Report, Result, TestResult } from "../../rules/judging/verdict.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import {
  type AttemptInput,
  answersResult,
  dealInputs,
  withCredits,
} from "../../rules/submissions/attempts.js";
import { type Answer, answersOf } from "../../rules/submissions/work.js";
import { present } from "../../store/database.js";
import { type Claim, insertJob, judgedVersionId } from "../../store/judging/jobs.js";
import { type Attempt, attemptById, openAttemptsOf, saveAttempt } from "../../store/submissions/attempts.js";
import {
  latestResult,
  type Submission,
  submissionById,
  submissionsIn,
} from "../../store/submissions/submissions.js";
import { isBlind } from "../contests/attempts.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { withCurrentHandouts } from "../submissions/attempts.js";

type Handout = Extract<AttemptInput, { handout: unknown }>;
type Judging = (job: Pick<Job, "spec" | "work">) => Promise<Report>;

interface Rescored {
  readonly result: Result;
  /** The version's inputs, with all that the attempt's outputs so far have earned. */
  readonly inputs: readonly AttemptInput[];
}

/** A test may have been renamed, and two may share an input. */
function handoutFor(inputs: readonly AttemptInput[], sent: Answer): Handout | undefined {
  const alike = inputs.filter((one): one is Handout => "handout" in one && one.handout.input === sent.input);
  return alike.find(({ name }) => name === sent.name) ?? alike[0];
}

/** Under the names that the outputs were sent with. Those judged just as before are not judged again. */
async function testsOf(
  site: Site,
  { id, work }: Submission,
  spec: ProblemSpec,
  judging: Judging,
): Promise<{ test: TestResult; input: string }[]> {
  const stored = latestResult(site.db, id);
  const was = stored ? fetchVersion(site, stored.versionId).spec : spec;
  const [before, after] = [dealInputs(was), dealInputs(spec)];
  const earlier = rulesKey(was) === rulesKey(spec) ? (stored?.result.tests ?? []) : [];
  const pairs = answersOf(work).flatMap((sent) => {
    const [old, input] = [handoutFor(before, sent), handoutFor(after, sent)];
    if (!input || !sent.handout) return [];
    const holds = old && testKey(was, old.handout) === testKey(spec, input.handout);
    return { sent, input, held: holds ? earlier.find(({ name }) => name === sent.name) : undefined };
  });
  const answers = pairs.flatMap(({ sent: { name, round, output }, input: { group, handout }, held }) =>
    held ? [] : { ...handout, name, group, round, output, handout: true },
  );
  const fresh = answers.length > 0 ? (await judging({ spec, work: { kind: "answers", answers } })).tests : [];
  return pairs.map(({ sent, input, held }) => ({
    test: { ...present(held ?? fresh.find(({ name }) => name === sent.name)), group: input.group },
    input: input.name,
  }));
}

/** What a submission scores on another version of its output-only problem, with the outputs sent before it. */
export async function rescoreAnswers(
  site: Site,
  id: number,
  spec: ProblemSpec,
  judging: Judging = (job) => judge(job, site),
): Promise<Rescored> {
  const attempt = present(attemptById(site.db, submissionById(site.db, id)?.attemptId ?? 0));
  // Where results are hidden, each submission holds every output that stands.
  const blind = isBlind(site, attempt);
  const counted = submissionsIn(site.db, attempt.id).filter((one) => (blind ? one.id === id : one.id <= id));
  let inputs = dealInputs(spec);
  let tests: TestResult[] = [];
  for (const submission of counted) {
    const judged = await testsOf(site, submission, spec, judging);
    for (const { test, input } of judged) inputs = withCredits(inputs, [{ ...test, name: input }]);
    tests = judged.map(({ test }) => test);
  }
  return { result: answersResult(spec, inputs, tests), inputs };
}

/** One that was closed by being solved goes on, so that only the inputs that changed are asked for again. */
function mayReopen(site: Site, attempt: Attempt, sent: readonly Submission[]): boolean {
  const { userId, problemId, participantId } = attempt;
  return (
    attempt.inputs.every(({ right }) => right) &&
    !sent.some(({ voided }) => voided) &&
    !openAttemptsOf(site.db, userId, problemId).some((open) => open.participantId === participantId)
  );
}

/** Gives the attempt what its outputs earn on the job's version. Call it inside the transaction that stores the result. */
export function recordRescoring(
  site: Site,
  submission: Submission,
  { lane, versionId }: Claim,
  { result, inputs: earned }: Rescored,
): Result {
  const stored = present(attemptById(site.db, submission.attemptId ?? 0));
  const sent = submissionsIn(site.db, stored.id);
  const last = present(sent.at(-1)).id;
  if (isBlind(site, stored) || (stored.closed && !(last === submission.id && mayReopen(site, stored, sent))))
    return result;
  const attempt = withCurrentHandouts(site, stored);
  if (attempt.versionId !== versionId) return result;
  const credits = earned.map(
    ({ name, group, right, credit }): TestResult => ({ name, group, verdict: right ? "AC" : "WA", credit }),
  );
  const inputs = withCredits(attempt.inputs, credits);
  saveAttempt(site.db, { ...attempt, inputs, closed: inputs.every(({ right }) => right) });
  // Outputs sent since the change were scored without these credits.
  const lastVersionId = latestResult(site.db, last)?.versionId ?? judgedVersionId(site.db, last);
  if (last !== submission.id && lastVersionId === versionId && !isDeepStrictEqual(inputs, attempt.inputs))
    insertJob(site.db, { lane, submissionId: last, versionId, order: { kind: "update" } });
  return result;
}
