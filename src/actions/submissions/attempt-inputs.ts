import type { FileOnDisk } from "../../files/named.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import type { Digest, TestFiles } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { AttemptInput } from "../../rules/submissions/attempts.js";
import { type Attempt, openAttemptsOf, saveAttempt } from "../../store/submissions/attempts.js";
import { generateFrom, originOf } from "../problems/input-origins.js";
import type { Site } from "../site.js";
import { ownAttempt } from "./attempts.js";

/** An input and its answer, generated from a seed that only this site can work out. */
export async function filesOfInput(site: Site, attempt: Attempt, input: AttemptInput): Promise<TestFiles> {
  if ("handout" in input) return input.handout;
  return generateFrom(site, originOf(site, attempt, input));
}

/** What a user has yet to answer on a problem, which no help may answer for them. */
export async function openInputsOf(site: Site, userId: number, problemId: number): Promise<Digest[]> {
  const files = openAttemptsOf(site.db, userId, problemId).flatMap((attempt) =>
    attempt.inputs.filter(({ right }) => !right).map((input) => filesOfInput(site, attempt, input)),
  );
  return (await Promise.all(files)).map(({ input }) => input);
}

function handOver(site: Site, attempt: Attempt, inputs: readonly AttemptInput[]): Promise<FileOnDisk[]> {
  if (!attempt.started && inputs.length > 0) saveAttempt(site.db, { ...attempt, started: true });
  return Promise.all(
    inputs.map(async (input) => ({
      name: `${input.name}.in`,
      path: site.blobs.path((await filesOfInput(site, attempt, input)).input),
    })),
  );
}

export async function fetchInput(
  site: Site,
  actor: Actor,
  attemptId: number,
  name: string,
): Promise<FileOnDisk> {
  demand(actor, "student");
  const { attempt } = ownAttempt(site, actor, attemptId);
  const [file] = await handOver(
    site,
    attempt,
    attempt.inputs.filter((input) => input.name === name),
  );
  if (!file) throw new Refusal("not_found", "attempt.noSuchInput", { name });
  return file;
}

export async function fetchOpenInputs(
  site: Site,
  actor: Actor,
  attemptId: number,
): Promise<{ slug: string; files: FileOnDisk[] }> {
  demand(actor, "student");
  const { attempt, problem } = ownAttempt(site, actor, attemptId);
  return {
    slug: problem.slug,
    files: await handOver(
      site,
      attempt,
      attempt.inputs.filter((input) => !input.right),
    ),
  };
}
