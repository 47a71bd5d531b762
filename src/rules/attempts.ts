import { type Message, message } from "./message.js";
import { FULL_SCORE, type Group, type ProblemSpec, type Recipe, type TestFiles } from "./problem.js";
import { type OwnOutcome, scoreGroups, totalScore } from "./scoring.js";
import type { GroupResult, Result, TestResult } from "./verdict.js";

/** One of a student's inputs. A fresh one takes the name of the one it replaces, in the next round. */
export type AttemptInput = {
  readonly name: string;
  readonly group: string;
  readonly round: number;
  readonly right: boolean;
} & ({ readonly recipe: Omit<Recipe, "seed"> } | { readonly handout: TestFiles });

const FREE_MISTAKES = 2;
const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 15 * 60_000;

/** How long a student waits after this many wrong submissions in one attempt. */
export function waitAfter(wrongAnswers: number): number {
  if (wrongAnswers <= FREE_MISTAKES) return 0;
  return Math.min(FIRST_WAIT_MS * 2 ** (wrongAnswers - FREE_MISTAKES - 1), LONGEST_WAIT_MS);
}

export function dealInputs(spec: ProblemSpec): AttemptInput[] {
  const generated = spec.personal.flatMap(({ group, inputs }) =>
    inputs.map((recipe, index) => ({ name: `${group}-${index + 1}`, group, recipe })),
  );
  const handouts = spec.tests
    .filter((test) => test.visibility === "handout")
    .map(({ name, group, input, answer, inputBytes }) => ({
      name: `handout-${name}`,
      group,
      handout: { input, answer, inputBytes },
    }));
  return spec.groups.flatMap(({ name }) =>
    [...generated, ...handouts]
      .filter(({ group }) => group === name)
      .map((input) => ({ ...input, round: 1, right: false })),
  );
}

function isWon(inputs: readonly AttemptInput[], group: string): boolean {
  const own = inputs.filter((input) => input.group === group);
  return own.length > 0 && own.every((input) => input.right);
}

function isSameInput(a: AttemptInput, b: AttemptInput): boolean {
  const content = (input: AttemptInput): string => ("handout" in input ? input.handout.input : "");
  return a.name === b.name && a.group === b.group && content(a) === content(b);
}

/** Whether an unanswered input is a test that is no longer handed out. */
export function holdsWithdrawnHandout(inputs: readonly AttemptInput[], spec: ProblemSpec): boolean {
  const dealt = dealInputs(spec);
  return inputs.some(
    (input) => "handout" in input && !input.right && !dealt.some((other) => isSameInput(input, other)),
  );
}

/** Gives the groups not yet won a newer version's handed-out tests. Generated inputs stay as they are. */
export function withHandoutsOf(
  inputs: readonly AttemptInput[],
  groups: readonly Group[],
  spec: ProblemSpec,
): AttemptInput[] {
  const won = inputs.filter((input) => isWon(inputs, input.group));
  const handouts = dealInputs(spec)
    .filter((input) => "handout" in input && !won.some(({ name }) => name === input.name))
    .map((input) => inputs.find((held) => isSameInput(held, input)) ?? input);
  return groups.flatMap(({ name }) => {
    if (isWon(inputs, name)) return won.filter((input) => input.group === name);
    const own = [...inputs.filter((input) => "recipe" in input), ...handouts].filter(
      (input) => input.group === name,
    );
    // Only a submission may win a group, so one whose last open input was withdrawn is asked again.
    return own.every((input) => input.right) ? own.map((input) => ({ ...input, right: false })) : own;
  });
}

/** Marks right answers. A wrong one may show its answer, so its whole group's generated inputs are replaced. */
export function afterAnswers(inputs: readonly AttemptInput[], tests: readonly TestResult[]): AttemptInput[] {
  const failedGroups = new Set(tests.filter((test) => test.verdict !== "AC").map((test) => test.group));
  const rightNames = new Set(tests.filter((test) => test.verdict === "AC").map((test) => test.name));
  return inputs.map((input) => {
    if ("recipe" in input && failedGroups.has(input.group))
      return { ...input, round: input.round + 1, right: false };
    return rightNames.has(input.name) ? { ...input, right: true } : input;
  });
}

/** The groups that have inputs, each scored by all that was answered so far. */
export function attemptGroups(
  spec: ProblemSpec,
  inputs: readonly AttemptInput[],
  tests: readonly TestResult[] = [],
): GroupResult[] {
  const hasInputs = (group: string): boolean => inputs.some((input) => input.group === group);
  const groups = spec.groups
    .filter(({ name }) => hasInputs(name))
    .map((group) => {
      const partner = spec.personal.find((personal) => personal.group === group.name)?.countsWith;
      return { ...group, requires: [...group.requires.filter(hasInputs), ...(partner ? [partner] : [])] };
    });
  return scoreGroups(groups, (group): OwnOutcome => {
    if (tests.some((test) => test.group === group && test.verdict !== "AC")) return "failed";
    return isWon(inputs, group) ? "passed" : "open";
  });
}

function progressMessage(score: number, open: number): Message {
  if (score === FULL_SCORE) return message("result.answersRight");
  return open > 0 ? message("result.rightSoFar", { count: open }) : message("result.noInputsForRest");
}

/** `inputs` are the attempt's once `tests` have been applied to them. */
export function answersResult(
  spec: ProblemSpec,
  inputs: readonly AttemptInput[],
  tests: readonly TestResult[],
): Result {
  const groups = attemptGroups(spec, inputs, tests);
  const score = totalScore(groups);
  const wrong = tests.find((test) => test.verdict !== "AC");
  if (wrong)
    return { verdict: "WA", score, message: message("result.wrongOn", { name: wrong.name }), groups, tests };
  const solved = score === FULL_SCORE;
  const progress = progressMessage(score, inputs.filter((input) => !input.right).length);
  return { verdict: solved ? "AC" : "WA", partial: !solved, score, message: progress, groups, tests };
}
