import { asTestData } from "../../files/text.js";
import { carried } from "../../judge/sources.js";
import type { OwnInput, Trial, TrialJob } from "../../judge/trial.js";
import { JudgeLost } from "../../queue/beats.js";
import { type Account, type Actor, demand, isStaff } from "../../rules/accounts/access.js";
import { MIB } from "../../rules/limits.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { listUnitTests } from "../../rules/submissions/unit-results.js";
import { submissionsBrokenBy } from "../../store/judging/explanations.js";
import { explanationFor } from "../judging/explaining.js";
import { passingJudge } from "../judging/workers/passing-judge.js";
import { drawTest, maySeeDrawings } from "../problems/drawings.js";
import type { MetProblem } from "../problems/problem-for.js";
import { demandWay, findProblem, isUnlocked } from "../problems/problems.js";
import { knownSpecWithSolver } from "../problems/study/help-spec.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { openInputsOf } from "./attempt-inputs.js";
import { checkedProgram, type SentProgram } from "./programs.js";

export const OWN_INPUT_BYTES = MIB;
/** A student presses Run more often than Submit. */
const TRIALS_PER_SUBMISSION = 2;

/** The answer to any input is also the answer to one's personal inputs. */
async function answersFor(
  site: Site,
  account: Account,
  problem: MetProblem,
  text: string,
): Promise<OwnInput["answers"]> {
  if (isStaff(account)) return "all";
  if (isUnlocked(site, account, problem)) return { except: [] };
  const shownAlready = submissionsBrokenBy(site.db, account.id, problem.id, text).some(
    (id) => explanationFor(site, account, problem, id).counterexample,
  );
  if (!shownAlready && !problem.help.runShowsAnswers) return "none";
  return { except: await openInputsOf(site, account.id, problem.id) };
}

function ownText(input: string): string {
  const bytes = Buffer.from(input);
  if (bytes.length > OWN_INPUT_BYTES)
    throw new Refusal("too_large", "program.run.inputTooLarge", { mib: OWN_INPUT_BYTES / MIB });
  return asTestData(bytes).toString();
}

async function withSampleDrawings(site: Site, spec: ProblemSpec, trial: Trial): Promise<Trial> {
  const inputs = trial.inputs.map(async (tried) => {
    const sample = spec.tests.find(({ name }) => name === tried.name);
    return sample ? { ...tried, drawing: await drawTest(site, spec, sample) } : tried;
  });
  return { ...trial, inputs: await Promise.all(inputs) };
}

function withUnitTitles(spec: ProblemSpec, trial: Trial): Trial {
  const listed = new Map(
    listUnitTests(spec, "student").map((test, index) => [spec.tests[index]?.name, test]),
  );
  const inputs = trial.inputs.map((tried) => {
    const test = listed.get(tried.name);
    return { ...tried, ...test, points: tried.verdict === "AC" ? test?.maxPoints : 0 };
  });
  return { ...trial, inputs };
}

/** Runs a program on `input`, or else on the samples. It is no submission, and nothing of it is kept. */
export async function requestTrial(
  site: Site,
  actor: Actor,
  slug: string,
  { input, ...sent }: SentProgram & { readonly input?: string },
  signal?: AbortSignal,
): Promise<Trial> {
  demand(actor, "student");
  const problem = findProblem(site, actor, slug);
  demandWay(problem, "program");
  if (site.judges === 0 && !site.fleet.status()) throw new Refusal("conflict", "program.run.notHere");
  const { spec } = fetchVersion(site, problem.versionId);
  if (input === undefined && !spec.tests.some(({ visibility }) => visibility === "sample"))
    throw new Refusal("invalid", "program.run.noSamples");
  const drawn = maySeeDrawings(actor, problem);
  const text = input === undefined ? undefined : ownText(input);
  const job: TrialJob = {
    spec: text === undefined ? spec : await knownSpecWithSolver(site, problem.id, problem.versionId),
    language: sent.language,
    source: carried((await checkedProgram(site, sent, problem)).source),
    own:
      text === undefined ? undefined : { text, answers: await answersFor(site, actor, problem, text), drawn },
  };
  const by = await passingJudge(site, sent.language, spec);
  if (!by) throw new Refusal("conflict", "program.run.notHere");
  const trial = await site.trials.pass(
    actor.id,
    site.now(),
    site.submissionsPerMinute * TRIALS_PER_SUBMISSION,
    () =>
      by.trial(job, signal).catch((error: unknown) => {
        throw error instanceof JudgeLost ? new Refusal("unavailable", "worker.lost") : error;
      }),
  );
  if (spec.unitTests) return withUnitTitles(spec, trial);
  return drawn ? withSampleDrawings(site, spec, trial) : trial;
}
