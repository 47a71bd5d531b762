import { matchOutputs } from "../../files/outputs.js";
import { withoutBom } from "../../files/text.js";
import { type NamedFile, unpackUploads } from "../../files/uploads.js";
import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { creditOf } from "../../rules/judging/scoring.js";
import type { Report, Result } from "../../rules/judging/verdict.js";
import type { Message } from "../../rules/message.js";
import { Refusal, TooSoon } from "../../rules/refusal.js";
import {
  type AttemptInput,
  answersResult,
  awaits,
  withCredits,
  withFreshInputs,
} from "../../rules/submissions/attempts.js";
import { type Answer, answersOf } from "../../rules/submissions/work.js";
import { present } from "../../store/database.js";
import { type Attempt, attemptById, saveAttempt } from "../../store/submissions/attempts.js";
import { type Submission, unjudgedSubmissionsOf } from "../../store/submissions/submissions.js";
import { contestOfAttempt, isBlind, standingAnswers, takesOnlyWhole } from "../contests/attempts.js";
import { demandTurnForAnswers, entryFor } from "../contests/entry.js";
import type { ContestEntry, MetProblem } from "../problems/problem-for.js";
import { demandWay } from "../problems/problems.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { filesOfInput } from "./attempt-inputs.js";
import { ownAttempt, predatesHomework, secondsToWait, withCurrentHandouts } from "./attempts.js";
import { type Receipt, refuseIfTooFrequent, submit } from "./submit.js";

export type Outputs = ReadonlyMap<string, Buffer>;

/** Nothing passes between practice and a contest: an attempt is answered only where it was opened. */
function answerableAttempt(
  site: Site,
  account: Account,
  id: number,
  now: number,
): { attempt: Attempt; problem: MetProblem; entry: ContestEntry | undefined } {
  const { attempt, problem } = ownAttempt(site, account, id, now);
  const entry = entryFor(site, account, problem, contestOfAttempt(site, attempt)?.slug);
  if (entry && attempt.participantId === null)
    throw new Refusal("conflict", "bound.practiceAttempt", { title: entry.contest.title });
  demandWay(problem, "answers");
  demandTurnForAnswers(site, problem, entry);
  if (predatesHomework(site, attempt, problem))
    throw new Refusal("conflict", "homework.bound.practiceAttempt");
  if (attempt.closed) throw new Refusal("conflict", "attempt.closed");
  const seconds = secondsToWait(site, attempt);
  if (seconds > 0) throw new TooSoon("attempt.wait", seconds);
  return { attempt, problem, entry };
}

/** One guess at a time: otherwise many could be sent before the first wrong one replaces the input. */
function namesBeingJudged(site: Site, attempt: Attempt): string[] {
  if (isBlind(site, attempt)) return [];
  return unjudgedSubmissionsOf(site.db, attempt).flatMap(({ work }) =>
    answersOf(work).map(({ name }) => name),
  );
}

async function storeAnswer(
  site: Site,
  attempt: Attempt,
  input: AttemptInput,
  output: Buffer,
): Promise<Answer> {
  const { name, group, round } = input;
  const files = await filesOfInput(site, attempt, input);
  const former =
    round > 1 && "recipe" in input
      ? await filesOfInput(site, attempt, { ...input, round: round - 1 })
      : undefined;
  return {
    ...("handout" in input && input.handout),
    name,
    group,
    round,
    handout: "handout" in input,
    input: files.input,
    answer: files.answer,
    output: await site.blobs.put(withoutBom(output)),
    formerAnswer: former?.answer,
  };
}

/** Works out which input each uploaded file, or file in a zip, answers. */
export async function outputsInFiles(
  site: Site,
  actor: Actor,
  attemptId: number,
  uploads: readonly NamedFile[],
): Promise<{ outputs: Outputs; skipped: Message[] }> {
  demand(actor, "student");
  const names = ownAttempt(site, actor, attemptId).attempt.inputs.map((input) => input.name);
  const unpacked = await unpackUploads(uploads);
  const matched = matchOutputs(names, unpacked.files);
  return {
    outputs: new Map([...matched.outputs].map(([name, file]) => [name, file.bytes])),
    skipped: [...unpacked.skipped, ...matched.skipped],
  };
}

/** Queues outputs for judging. Those for inputs already right are passed over. A named `contest` must be the attempt's. */
export async function submitAnswers(
  site: Site,
  actor: Actor,
  attemptId: number,
  outputs: Outputs,
  contest?: string,
): Promise<Receipt> {
  demand(actor, "student");
  const { attempt, problem, entry } = answerableAttempt(site, actor, attemptId, site.now());
  const named = contest === undefined ? entry : entryFor(site, actor, problem, contest);
  if (named && named !== entry)
    throw new Refusal("conflict", "bound.otherAttempt", { title: named.contest.title });
  refuseIfTooFrequent(site, actor);
  const unknown = [...outputs.keys()].find((name) => !attempt.inputs.some((input) => input.name === name));
  if (unknown !== undefined) throw new Refusal("invalid", "attempt.noSuchInput", { name: unknown });
  const answers = await Promise.all(
    attempt.inputs.flatMap((input) => {
      const output = outputs.get(input.name);
      return output && !input.right ? [storeAnswer(site, attempt, input, output)] : [];
    }),
  );
  if (answers.length === 0) throw new Refusal("invalid", "attempt.nothingSent");
  const missing = attempt.inputs.find(({ name, right }) => !right && !outputs.has(name));
  if (missing && takesOnlyWhole(entry?.contest))
    throw new Refusal("invalid", "bound.answerAll", { name: missing.name });

  return submit(site, actor, (now) => {
    const { attempt: current, ...admitted } = answerableAttempt(site, actor, attemptId, now);
    const waiting = namesBeingJudged(site, current);
    const taken = answers.find((sent) => !awaits(current.inputs, sent) || waiting.includes(sent.name));
    if (taken) throw new Refusal("conflict", "attempt.alreadySent", { name: taken.name });
    saveAttempt(site.db, { ...current, started: true });
    const latest = new Map([...standingAnswers(site, current), ...answers].map((sent) => [sent.name, sent]));
    return {
      ...admitted,
      attemptId,
      versionId: attempt.versionId,
      work: { kind: "answers", answers: current.inputs.flatMap(({ name }) => latest.get(name) ?? []) },
    };
  });
}

/** Applies a report to the submission's attempt and scores it. Call it inside the transaction that stores the result. */
export function recordAnswers(site: Site, submission: Submission, report: Report): Result {
  const attempt = present(attemptById(site.db, submission.attemptId ?? 0));
  // A wrong answer judged meanwhile may have replaced some of these inputs.
  const open = new Set(
    answersOf(submission.work)
      .filter((sent) => awaits(attempt.inputs, sent))
      .map(({ name }) => name),
  );
  const counted = report.tests.filter((test) => open.has(test.name));
  const credited = withCredits(attempt.inputs, counted);
  const result = answersResult(fetchVersion(site, attempt.versionId).spec, credited, report.tests);
  // Any change to the attempt would tell the result.
  if (isBlind(site, attempt)) return result;
  const inputs = withFreshInputs(credited, counted);
  const answered = { ...attempt, inputs, closed: attempt.closed || inputs.every((input) => input.right) };
  const wrong = counted.some((test) => creditOf(test) === 0);
  saveAttempt(
    site.db,
    wrong
      ? withCurrentHandouts(site, {
          ...answered,
          wrongAnswers: attempt.wrongAnswers + 1,
          lastWrongAt: site.now(),
        })
      : answered,
  );
  return result;
}
