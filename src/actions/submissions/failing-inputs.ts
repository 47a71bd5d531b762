// Which of the inputs that a program fails may be downloaded. The page, the API and the download all ask here.
import type { FailingInput } from "../../resources/submission-json.js";
import { type Actor, isStaff } from "../../rules/accounts/access.js";
import type { Explanation } from "../../rules/judging/help.js";
import type { Result } from "../../rules/judging/verdict.js";
import type { TestCase } from "../../rules/problems/problem.js";
import { testsForStudent } from "../../rules/submissions/disclosure.js";
import { ownersOf } from "../../store/contests/withholding.js";
import { problemById } from "../../store/problems/problems.js";
import type { StoredResult, Submission } from "../../store/submissions/submissions.js";
import { mayUseSecretTests } from "../judging/explaining.js";
import type { MetProblem } from "../problems/problem-for.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";

const GENERATED = "generated";

type FoundSubmission = Submission & { readonly problem: MetProblem };

export interface FailedInput extends FailingInput {
  /** Unset for the generated one. */
  readonly stored?: TestCase;
}

/** An assistant who is not site staff gets none, as elsewhere. */
function getsSecretTests(site: Site, actor: Actor, submission: FoundSubmission): boolean {
  const { id, work, problem } = submission;
  if (work.kind !== "program" || !problem.help.secretTests || !problem.help.counterexamples) return false;
  const entitled = isStaff(actor) || (actor !== undefined && ownersOf(site.db, id).includes(actor.id));
  return entitled && mayUseSecretTests(site, submission);
}

/** The smallest first. One that has been handed out since is left out: its answer is what students hand in. */
function secretTestsFailed(
  site: Site,
  { problem }: FoundSubmission,
  result: Result,
  versionId: number,
): FailedInput[] {
  const versions = [versionId, problem.versionId, problemById(site.db, problem.id).versionId];
  const handedOut = new Set(
    [...new Set(versions)]
      .flatMap((id) => fetchVersion(site, id).spec.tests)
      .filter(({ visibility }) => visibility === "handout")
      .map(({ input }) => input),
  );
  const { spec } = fetchVersion(site, versionId);
  // A unit test has no input but its name.
  if (spec.unitTests) return [];
  const aliases = testsForStudent(result.tests, spec);
  const numbers = new Map(spec.tests.map(({ name }, index) => [name, index + 1]));
  return result.tests
    .flatMap(({ name, verdict }, index) => {
      const number = numbers.get(name) ?? 0;
      const stored = spec.tests[number - 1];
      if (verdict === "AC" || stored?.visibility !== "secret" || handedOut.has(stored.input)) return [];
      return {
        name: String(number),
        test: aliases[index]?.name,
        verdict,
        inputBytes: stored.inputBytes,
        stored,
      };
    })
    .sort((one, other) => one.inputBytes - other.inputBytes);
}

/** For an actor who may see the result. `explanation` is the part of it that they may see. */
export function failingInputsOf(
  site: Site,
  actor: Actor,
  submission: FoundSubmission,
  judged: StoredResult | undefined,
  { largeInput }: Explanation,
): FailedInput[] {
  const generated = largeInput?.answer
    ? [{ name: GENERATED, verdict: largeInput.verdict, inputBytes: largeInput.inputBytes }]
    : [];
  if (!judged || !getsSecretTests(site, actor, submission)) return generated;
  return [...generated, ...secretTestsFailed(site, submission, judged.result, judged.versionId)];
}
