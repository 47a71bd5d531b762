import { type Message, message } from "../rules/message.js";
import type { ModuleInfo, PersonalGroup, ProblemSpec, Recipe, TestCase } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { buildProblem, inFile } from "./build.js";
import { generatedHashes, readHashes, writeHashes } from "./hashes.js";
import type { ProblemPackage } from "./load.js";
import type { Workshop } from "./workshop.js";

export interface VerifyOptions {
  /** Record the generated tests' hashes, if nothing else is wrong, instead of checking them. */
  readonly updateHashes?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

export interface Verification {
  /** Everything that is wrong with the tests; nothing, if they are sound. */
  readonly findings: Message[];
  /** Set when there are tests enough to judge a program. */
  readonly spec?: ProblemSpec;
}

/** Gives its finding, or throws it as a Refusal. */
type Check = () => Promise<Message | undefined>;

/** Added to the smallest size, for inputs that the slow solver can afford. */
const SMALL_STEPS = [0, 1, 2, 3, 5];
const SMALL_SEEDS = [1, 2, 3];
const FEWEST_STUDENTS = 3;
const MOST_STUDENTS = 12;

/** Checks all of a package but its example solutions. */
export async function verifyPackage(
  pkg: ProblemPackage,
  workshop: Workshop,
  { updateHashes, onProgress, signal }: VerifyOptions = {},
): Promise<Verification> {
  let spec: ProblemSpec;
  try {
    ({ spec } = await buildProblem(pkg, workshop, () => signal?.throwIfAborted()));
  } catch (error) {
    return { findings: [reasonOf(error)] };
  }

  const checks = spec.module ? moduleChecks(pkg, spec, spec.module, workshop) : [];
  let done = 0;
  const outcomes = await Promise.all(
    checks.map((check) =>
      check()
        .catch(reasonOf)
        .finally(() => {
          signal?.throwIfAborted();
          onProgress?.(++done, checks.length);
        }),
    ),
  );
  const gaps = emptyGroups(spec);
  const findings = [...gaps, ...outcomes.filter((finding) => finding !== undefined)];
  if (!updateHashes) findings.push(...(await changedHashes(pkg, spec)));
  else if (findings.length === 0) await writeHashes(pkg, generatedHashes(spec.tests));
  return { findings, spec: gaps.length === 0 ? spec : undefined };
}

function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  throw error;
}

function emptyGroups({ groups, tests }: ProblemSpec): Message[] {
  if (tests.length === 0) return [message("package.noTests")];
  return groups
    .filter(({ name, score }) => score > 0 && !tests.some((test) => test.group === name))
    .map(({ name }) => message("package.verify.emptyGroup", { group: name }));
}

async function changedHashes(pkg: ProblemPackage, spec: ProblemSpec): Promise<Message[]> {
  const [recorded, actual] = [await readHashes(pkg), generatedHashes(spec.tests)];
  const changed = [...new Set([...actual.keys(), ...recorded.keys()])].filter(
    (path) => recorded.get(path) !== actual.get(path),
  );
  const [file] = changed;
  return file ? [message("package.verify.hashes", { file, count: changed.length })] : [];
}

function moduleChecks(
  pkg: ProblemPackage,
  spec: ProblemSpec,
  module: ModuleInfo,
  workshop: Workshop,
): Check[] {
  const inputFiles = new Map(pkg.tests.map((test) => [test.name, "inputFile" in test ? test.inputFile : ""]));

  async function storedAnswer(test: TestCase): Promise<Message | undefined> {
    const file = inputFiles.get(test.name) ?? test.name;
    const solved = await inFile(file, workshop.admit(module, test.input, test.group));
    const difference = await workshop.compare(solved.answer, test.answer, spec.comparison);
    return difference && message("package.verify.wrongAnswer", { file, difference: difference.summary });
  }

  async function repeatable(test: TestCase, recipe: Recipe): Promise<Message | undefined> {
    const again = await workshop.rehearse(module, recipe);
    if (again.input === test.input && again.answer === test.answer) return undefined;
    return message("package.verify.unrepeatable", { ...recipe });
  }

  async function solversAgree(generator: string): Promise<Message | undefined> {
    const sizes = SMALL_STEPS.map((step) => module.size.min + step).filter((size) => size <= module.size.max);
    for (const recipe of sizes.flatMap((size) => SMALL_SEEDS.map((seed) => ({ generator, size, seed })))) {
      const difference = await workshop.crossCheck(module, recipe, spec.comparison);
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
        workshop.rehearse(module, { ...input, seed: student * inputs.length + index }, group),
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

  const personalGroups = module.generators.length > 0 ? spec.groups.slice(1) : [];
  return [
    ...spec.tests.map((test) => () => (test.recipe ? repeatable(test, test.recipe) : storedAnswer(test))),
    ...module.generators.map((generator) => () => solversAgree(generator.name)),
    ...personalGroups.map((group) => () => personalInputs(group.name)),
  ];
}
