import { inFile } from "../../packages/in-file.js";
import type { AuthorPrograms } from "../../rules/jury.js";
import { type Message, message } from "../../rules/message.js";
import {
  type Digest,
  type ModuleInfo,
  type ProblemSpec,
  specFor,
  type TestCase,
} from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Site } from "../site.js";
import { checkAll, FaultyTests, lines } from "../tests/batch.js";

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
  { solver, solverFileName }: AuthorPrograms,
  choice: AnswerChoice,
): Promise<{ answers: Map<Digest, Digest>; notes: Message[] }> {
  const { workshop } = site;
  // Alone, so that a test that a validator dislikes cannot stand in the way of mending the solver.
  const module = await workshop.moduleOfPrograms({ solver, solverFileName, validators: [], generators: {} });
  async function solve(test: TestCase): Promise<{ input: Digest; answer: Digest; fault: Message }[]> {
    const { name, input } = test;
    const { answer } = await inFile(name, workshop.admit(module, input));
    const difference = await workshop.compare(test.answer, answer, specFor(spec, test).comparison);
    return difference
      ? [{ input, answer, fault: message("package.inFile", { file: name, reason: difference.summary }) }]
      : [];
  }
  const differing = (await checkAll(site, spec.tests, solve, {})).flat();
  const faults = differing.map(({ fault }) => fault);
  if (faults.length > 0 && choice === "refuse") throw new FaultyTests(listed("edit.answers.differ", faults));
  const replacing = choice === "replace";
  return {
    answers: new Map(replacing ? differing.map(({ input, answer }) => [input, answer]) : []),
    notes:
      faults.length > 0 ? [listed(replacing ? "edit.answers.replaced" : "edit.answers.kept", faults)] : [],
  };
}

/** Names the tests that the module's validators reject. */
export async function validateAgain(
  site: Site,
  { tests }: ProblemSpec,
  module: ModuleInfo,
): Promise<Message[]> {
  const faultOf = ({ name, input, group }: TestCase): Promise<Message[]> =>
    inFile(name, site.workshop.validate(module, input, group)).then(
      () => [],
      (error: unknown) => {
        if (error instanceof Refusal && error.code === "invalid") return [error.reason];
        throw error;
      },
    );
  const faults = (await checkAll(site, tests, faultOf, {})).flat();
  return faults.length > 0 ? [listed("edit.answers.invalid", faults)] : [];
}
