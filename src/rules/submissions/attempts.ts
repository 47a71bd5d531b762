import { MINUTE_MS } from "../durations.js";
import { rulesKey, testKey } from "../judging/programs.js";
import {
  byGroup,
  creditOf,
  decidingTest,
  isPartlyRight,
  scoreGroups,
  totalScore,
} from "../judging/scoring.js";
import type { GroupResult, Result, TestResult } from "../judging/verdict.js";
import { type Message, message } from "../message.js";
import { kindOf } from "../problems/kinds/index.js";
import {
  FULL_SCORE,
  type Group,
  type ProblemSpec,
  type Recipe,
  SAMPLE_GROUP,
  type TestCase,
  type TestFiles,
  type TestSettings,
} from "../problems/problem.js";
import type { Answer } from "./work.js";

/** One of a student's inputs. A fresh one takes the name of the one it replaces, in the next round. */
export type AttemptInput = {
  readonly name: string;
  readonly group: string;
  readonly round: number;
  readonly right: boolean;
  /** The best partial credit so far. */
  readonly credit?: number;
} & ({ readonly recipe: Omit<Recipe, "seed"> } | { readonly handout: TestFiles & TestSettings });

const FREE_MISTAKES = 2;
const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 15 * MINUTE_MS;

/** How long a student waits after this many wrong submissions in one attempt. */
export function waitAfter(wrongAnswers: number): number {
  if (wrongAnswers <= FREE_MISTAKES) return 0;
  return Math.min(FIRST_WAIT_MS * 2 ** (wrongAnswers - FREE_MISTAKES - 1), LONGEST_WAIT_MS);
}

function isDealt(spec: ProblemSpec, test: TestCase): boolean {
  return kindOf(spec).handsOutTests ? test.group !== SAMPLE_GROUP : test.visibility === "handout";
}

export function hasInputsToDeal(spec: ProblemSpec): boolean {
  return spec.personal.length > 0 || spec.tests.some((test) => isDealt(spec, test));
}

export function dealInputs(spec: ProblemSpec): AttemptInput[] {
  const generated = spec.personal.flatMap(({ group, inputs }) =>
    inputs.map((recipe, index) => ({ name: `${group}-${index + 1}`, group, recipe })),
  );
  const prefix = kindOf(spec).handsOutTests && generated.length === 0 ? "" : "handout-";
  const handouts = spec.tests
    .filter((test) => isDealt(spec, test))
    .map(({ name, group, visibility, recipe, ...handout }) => ({ name: prefix + name, group, handout }));
  const inputsOf = byGroup([...generated, ...handouts]);
  return spec.groups.flatMap(({ name }) =>
    inputsOf(name).map((input) => ({ ...input, round: 1, right: false })),
  );
}

/** The inputs of an output-only problem's newer version. One that is judged as before keeps what it earned. */
export function carriedOver(
  inputs: readonly AttemptInput[],
  was: ProblemSpec,
  now: ProblemSpec,
): AttemptInput[] {
  const sameRules = rulesKey(was) === rulesKey(now);
  const key = (spec: ProblemSpec, input: AttemptInput): string =>
    "handout" in input ? testKey(spec, input.handout) : JSON.stringify([spec.module?.digest, input.recipe]);
  const held = new Map(inputs.map((input) => [input.name, input]));
  const carried = dealInputs(now).map((input) => {
    const old = held.get(input.name);
    if (!old) return input;
    const { round, right, credit } = old;
    return sameRules && key(was, old) === key(now, input)
      ? { ...input, round, right, credit }
      : { ...input, round: round + 1 };
  });
  // Only a submission may solve a problem.
  return carried.every(({ right }) => right) ? carried.map((input) => ({ ...input, right: false })) : carried;
}

/** All that decides which personal inputs an attempt has, and what they are worth. */
function dealingKey({ module, groups, personal }: ProblemSpec): string {
  const { generators, validators } = module?.programs ?? {};
  return JSON.stringify([generators ?? module?.digest ?? {}, validators ?? [], groups, personal]);
}

/** The same inputs, if a newer version only judges their outputs otherwise, as after a solver or checker is mended. */
export function mended(
  inputs: readonly AttemptInput[],
  was: ProblemSpec,
  now: ProblemSpec,
): AttemptInput[] | undefined {
  if (dealingKey(was) !== dealingKey(now)) return undefined;
  const dealt = dealInputs(now);
  return inputs.map((input) => {
    const same = dealt.find((other) => isSameInput(input, other));
    return same && "handout" in same ? { ...input, handout: same.handout } : input;
  });
}

/** Whether the input that this answered is still there, and still open. */
export function awaits(inputs: readonly AttemptInput[], sent: Answer): boolean {
  const input = inputs.find(({ name }) => name === sent.name);
  if (!input || input.right || input.round !== sent.round) return false;
  return !("handout" in input) || input.handout.input === sent.input;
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

/** Each input keeps the best that any of its outputs earned. */
export function withCredits(inputs: readonly AttemptInput[], tests: readonly TestResult[]): AttemptInput[] {
  const credits = new Map(tests.map((test) => [test.name, creditOf(test)]));
  return inputs.map((input) => {
    const credit = credits.get(input.name) ?? 0;
    if (credit === 1) return { ...input, right: true, credit: undefined };
    return credit > (input.credit ?? 0) ? { ...input, credit } : input;
  });
}

/** A mistake may show its answer, so its whole group's generated inputs are replaced. */
export function withFreshInputs(
  inputs: readonly AttemptInput[],
  tests: readonly TestResult[],
): AttemptInput[] {
  const failedGroups = new Set(tests.filter((test) => test.verdict !== "AC").map((test) => test.group));
  return inputs.map((input) =>
    "recipe" in input && failedGroups.has(input.group)
      ? { ...input, round: input.round + 1, right: false, credit: undefined }
      : input,
  );
}

/** The groups that have inputs, each scored by all that was answered so far. */
export function attemptGroups(
  spec: ProblemSpec,
  inputs: readonly AttemptInput[],
  tests: readonly TestResult[] = [],
): GroupResult[] {
  const failed = new Set(tests.filter((test) => test.verdict !== "AC").map((test) => test.name));
  const sharesOf = byGroup(
    inputs.map((input) => ({
      group: input.group,
      points: "handout" in input ? input.handout.points : undefined,
      credit: input.right ? 1 : input.credit,
      failed: failed.has(input.name),
    })),
  );
  const hasInputs = (group: string): boolean => sharesOf(group).length > 0;
  const groups = spec.groups
    .filter(({ name }) => hasInputs(name))
    .map((group) => {
      const partner = spec.personal.find((personal) => personal.group === group.name)?.countsWith;
      return { ...group, requires: [...group.requires.filter(hasInputs), ...(partner ? [partner] : [])] };
    });
  return scoreGroups(groups, sharesOf);
}

function progressMessage(score: number, open: number): Message {
  if (score === FULL_SCORE) return message("result.answersRight");
  return open > 0 ? message("result.rightSoFar", { count: open }) : message("result.noInputsForRest");
}

/** `inputs` are the attempt's with the credits of `tests`, before any is replaced. */
export function answersResult(
  spec: ProblemSpec,
  inputs: readonly AttemptInput[],
  tests: readonly TestResult[],
): Result {
  const groups = attemptGroups(spec, inputs, tests);
  const score = totalScore(spec.groups, groups);
  const wrong = decidingTest(tests);
  if (wrong) {
    const partial = isPartlyRight(wrong) || undefined;
    const reason = message(partial ? "result.partlyRightOn" : "result.wrongOn", { name: wrong.name });
    return { verdict: "WA", partial, score, message: reason, groups, tests };
  }
  const solved = score === FULL_SCORE;
  const progress = progressMessage(score, inputs.filter((input) => !input.right).length);
  return { verdict: solved ? "AC" : "WA", partial: !solved, score, message: progress, groups, tests };
}
