import { inFile } from "../../../packages/in-file.js";
import { type Message, message } from "../../../rules/message.js";
import type { AuthorPrograms, InputPattern } from "../../../rules/problems/jury.js";
import {
  type Digest,
  type ModuleInfo,
  type PersonalGroup,
  type ProblemSpec,
  type Recipe,
  specFor,
  type TestCase,
} from "../../../rules/problems/problem.js";
import type { Site } from "../../site.js";
import { checkAll, FaultyTests, isAuthorsFault, lines } from "../tests/batch.js";

/** What to do when a new solver disagrees with the stored answers. */
export const ANSWER_CHOICES = ["refuse", "replace", "keep"] as const;
export type AnswerChoice = (typeof ANSWER_CHOICES)[number];

const MOST_LISTED = 10;

function listed(heading: string, faults: readonly Message[]): Message {
  return lines(message(heading, { count: faults.length }), faults.slice(0, MOST_LISTED));
}

/** Solves every test again. Gives the answers to replace, by their input, and what to tell the author. */
export async function solveAgain(
  site: Site,
  spec: ProblemSpec,
  { solver, terms, solverFileName }: AuthorPrograms,
  choice: AnswerChoice,
): Promise<{ answers: Map<Digest, Digest>; notes: Message[] }> {
  const { pool } = site;
  const module = await pool.moduleOfPrograms({
    solver,
    terms,
    solverFileName,
    validators: [],
    generators: {},
  });
  async function solve(test: TestCase): Promise<{ input: Digest; answer: Digest; fault: Message }[]> {
    const { name, input } = test;
    const answer = await inFile(name, pool.solve(module, input));
    const difference = await pool.compare(test.answer, answer, specFor(spec, test).comparison);
    return difference
      ? [{ input, answer, fault: message("package.inFile", { file: name, reason: difference.summary }) }]
      : [];
  }
  const differing = (await checkAll(site, spec.tests, solve)).flat();
  const faults = differing.map(({ fault }) => fault);
  if (faults.length > 0 && choice === "refuse") throw new FaultyTests(listed("edit.answers.differ", faults));
  const replacing = choice === "replace";
  return {
    answers: new Map(replacing ? differing.map(({ input, answer }) => [input, answer]) : []),
    notes:
      faults.length > 0 ? [listed(replacing ? "edit.answers.replaced" : "edit.answers.kept", faults)] : [],
  };
}

async function faultsOf(work: Promise<unknown>): Promise<Message[]> {
  try {
    await work;
    return [];
  } catch (error) {
    if (isAuthorsFault(error)) return [error.reason];
    throw error;
  }
}

/** Each test that the module rejects, with the reason. */
async function refusalsOf(site: Site, { tests }: ProblemSpec, module: ModuleInfo): Promise<Message[]> {
  const faultOf = ({ name, input, group }: TestCase): Promise<Message[]> =>
    faultsOf(inFile(name, site.pool.validate(module, input, group)));
  return (await checkAll(site, tests, faultOf)).flat();
}

export async function demandFits(site: Site, spec: ProblemSpec, pattern: InputPattern): Promise<void> {
  const alone = await site.pool.moduleOfPrograms({ validators: [], generators: {}, pattern });
  const refusals = await refusalsOf(site, spec, alone);
  if (refusals.length > 0) throw new FaultyTests(listed("patternPage.error.refuses", refusals));
}

/** Names the tests that the module's validators reject. */
export async function validateAgain(site: Site, spec: ProblemSpec, module: ModuleInfo): Promise<Message[]> {
  const faults = await refusalsOf(site, spec, module);
  return faults.length > 0 ? [listed("edit.answers.invalid", faults)] : [];
}

/** Refuses a change after which one of these inputs could not be made. */
export async function tryRecipes(
  site: Site,
  module: ModuleInfo,
  recipes: readonly { recipe: Recipe; group?: string }[],
): Promise<void> {
  const faults = (
    await checkAll(site, recipes, ({ recipe, group }) => faultsOf(site.pool.rehearse(module, recipe, group)))
  ).flat();
  if (faults.length > 0)
    throw new FaultyTests(lines(message("tests.error.ungenerated"), faults.slice(0, MOST_LISTED)));
}

/** Makes inputs like those that students would be dealt. */
export function tryPersonal(site: Site, module: ModuleInfo, plans: readonly PersonalGroup[]): Promise<void> {
  const recipes = plans.flatMap(({ group, inputs }) =>
    inputs.map((shape, index) => ({ group, recipe: { ...shape, seed: index + 1 } })),
  );
  return tryRecipes(site, module, recipes);
}
