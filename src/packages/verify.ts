import pLimit from "p-limit";
import { judgeOutput, objectionIn } from "../judge/judge-output.js";
import type { WorkPool } from "../pool/work-pool.js";
import { isAccepted } from "../rules/judging/scoring.js";
import { type Message, message } from "../rules/message.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import {
  type BuiltProblem,
  hasSolver,
  type ModuleInfo,
  type PersonalGroup,
  type ProblemSpec,
  type Recipe,
  type TestCase,
} from "../rules/problems/problem.js";
import { untestedGroups } from "../rules/problems/states.js";
import { Refusal } from "../rules/refusal.js";
import { inFile } from "./in-file.js";
import { answersOverLimit, narrowMisses } from "./limit-checks.js";
import { type JudgedSolution, judgeSolutions } from "./solutions.js";
import { moduleFor } from "./validator-args.js";

interface VerifyOptions {
  /** What findings call a test, by its name. By default, that name after its group's. */
  readonly files?: ReadonlyMap<string, string>;
  /** Counts the checks of the tests, and then the solutions. */
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

export interface Verification {
  /** Everything that is wrong with the tests; nothing, if they are sound. */
  readonly findings: Message[];
  /** Each has a `surprise` if it broke its promise. */
  readonly judged: JudgedSolution[];
  /** Why this machine did not judge the other solutions. */
  readonly obstacles: Message[];
}

/** Gives its finding, or throws it as a Refusal. */
type Check = () => Promise<Message | undefined>;

/** Added to the smallest size, for inputs that the slow solver can afford. */
const SMALL_STEPS = [0, 1, 2, 3, 5];
const SMALL_SEEDS = [1, 2, 3];
const FEWEST_STUDENTS = 3;
const MOST_STUDENTS = 12;

/** Checks a problem's tests with its own programs, and judges its example solutions. */
export async function verifyProblem(
  { spec, materials }: Pick<BuiltProblem, "spec" | "materials">,
  pool: WorkPool,
  { files, onProgress, signal }: VerifyOptions = {},
): Promise<Verification> {
  const { module } = spec;
  const solver = JSON.stringify(module?.programs?.solver);
  // A solver that is judged as a solution need not run twice.
  const judgedAnyway = materials.solutions.some(({ program }) => JSON.stringify(program) === solver);
  const compares = hasSolver(module) && !spec.checker && kindOf(spec).judgesOutputs && !judgedAnyway;
  const fileOf = (test: TestCase): string => files?.get(test.name) ?? `${test.group}/${test.name}`;
  const checks = [
    ...(module ? moduleChecks(spec, module, pool, { fileOf, compares }) : []),
    ...shownOutputChecks(spec, pool, fileOf),
  ];
  const gaps = emptyGroups(spec);
  const solutions = gaps.length === 0 ? materials.solutions : [];
  const total = checks.length + solutions.length;
  let done = 0;
  const outcomes = await pLimit(2 * pool.workers).map(checks, async (check) => {
    if (signal?.aborted) return undefined;
    return check()
      .catch(reasonOf)
      .finally(() => onProgress?.(++done, total));
  });
  signal?.throwIfAborted();
  const judging = await judgeSolutions(solutions, spec, pool, {
    signal,
    onProgress: (judged) => onProgress?.(done + judged, total),
  });
  const findings = [
    ...gaps,
    ...answersOverLimit({ spec, materials }, pool, fileOf),
    ...outcomes.filter((finding) => finding !== undefined),
    ...(await narrowMisses(judging.judged, spec, pool, signal)),
  ];
  return { findings, ...judging };
}

function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  throw error;
}

function emptyGroups(spec: ProblemSpec): Message[] {
  if (spec.tests.length === 0) return [message("package.noTests")];
  return untestedGroups(spec).map((group) => message("package.verify.emptyGroup", { group }));
}

/** An example output that students both read and download must be right. One that they only read may be a sketch. */
function shownOutputChecks(spec: ProblemSpec, pool: WorkPool, fileOf: (test: TestCase) => string): Check[] {
  if (!kindOf(spec).judgesOutputs) return [];
  return spec.tests.flatMap((test) => {
    const shown = test.display?.answer;
    if (!shown || shown !== test.display?.answerDownload || test.display.input) return [];
    return async () => {
      const ruling = await judgeOutput(test, pool.blobs.path(shown), spec, pool);
      const reason = isAccepted(ruling) ? undefined : objectionIn(ruling);
      return reason && message("package.verify.wrongExample", { file: fileOf(test), reason });
    };
  });
}

function moduleChecks(
  spec: ProblemSpec,
  module: ModuleInfo,
  pool: WorkPool,
  { fileOf, compares }: { readonly fileOf: (test: TestCase) => string; readonly compares: boolean },
): Check[] {
  async function storedAnswer(test: TestCase): Promise<Message | undefined> {
    const [file, own] = [fileOf(test), moduleFor(module, test)];
    await inFile(file, pool.validate(own, test.input, test.group));
    if (!compares) return undefined;
    const answer = await inFile(file, pool.solve(own, test.input));
    const difference = await pool.compare(answer, test.answer, test.comparison ?? spec.comparison);
    return difference && message("package.verify.wrongAnswer", { file, difference: difference.summary });
  }

  async function repeatable(test: TestCase, recipe: Recipe): Promise<Message | undefined> {
    const again = await pool.rehearse(module, recipe);
    if (again.input === test.input && again.answer === test.answer) return undefined;
    return message("package.verify.unrepeatable", { ...recipe });
  }

  async function solversAgree(generator: string): Promise<Message | undefined> {
    const sizes = SMALL_STEPS.map((step) => module.size.min + step).filter((size) => size <= module.size.max);
    for (const recipe of sizes.flatMap((size) => SMALL_SEEDS.map((seed) => ({ generator, size, seed })))) {
      const difference = await pool.crossCheck(module, recipe, spec.comparison);
      if (difference)
        return message("package.verify.solversDisagree", { ...recipe, difference: difference.summary });
    }
    return undefined;
  }

  /** Makes several students' inputs, which also shows that they fit the group. */
  async function answersVary({ group, inputs }: PersonalGroup): Promise<boolean> {
    const seen = new Set<string>();
    for (let student = 0; student < (seen.size > 1 ? FEWEST_STUDENTS : MOST_STUDENTS); student++) {
      const made = inputs.map((input, index) =>
        pool.rehearse(module, { ...input, seed: student * inputs.length + index }, group),
      );
      seen.add((await Promise.all(made)).map(({ answer }) => answer).join());
    }
    return seen.size > 1;
  }

  async function personalInputs(group: string): Promise<Message | undefined> {
    const planOf = (name: string): PersonalGroup | undefined =>
      spec.personal.find((plan) => plan.group === name);
    const plan = planOf(group);
    if (!plan) return message("package.verify.noPersonal", { group });
    const varied = await answersVary(plan);
    if (!plan.countsWith) return varied ? undefined : message("package.verify.constant", { group });
    const partner = planOf(plan.countsWith);
    if (partner && !partner.countsWith) return undefined;
    return message("package.verify.badPartner", { group, partner: plan.countsWith });
  }

  const personalGroups = spec.personal.length > 0 ? spec.groups.slice(1) : [];
  // Only a typed module has a second solver.
  const crossChecked = module.programs ? [] : module.generators;
  return [
    ...spec.tests.map((test) => () => (test.recipe ? repeatable(test, test.recipe) : storedAnswer(test))),
    ...crossChecked.map((generator) => () => solversAgree(generator.name)),
    ...personalGroups.map((group) => () => personalInputs(group.name)),
  ];
}
