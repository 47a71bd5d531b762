import { digestOf } from "../../blobs/blobs.js";
import type { Program } from "../../languages/types.js";
import { type Explanation, SMALL_BYTES } from "../../rules/judging/help.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { type Message, message } from "../../rules/message.js";
import { hasSolver, type ModuleInfo, type ProblemSpec, type TestCase } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import type { Consultant } from "../tools.js";
import type { Bounds } from "./attempts.js";
import type { Budget } from "./budget.js";
import { Hunt } from "./hunt.js";
import { InputTester } from "./input-tester.js";
import { canShrink } from "./shrink.js";
import { asShown } from "./stored.js";

const MOST_NUMBERS = 300;
const MOST_STORED_BYTES = 8192;
/** Shares of the budget by which the generators stop; the rest goes to failed tests and to the best find. */
const GENERATORS_ALONE = 0.85;
const GENERATORS_BEFORE_TESTS = 0.5;
/** A program must pass so many small inputs before its fault is put down to size. */
const ENOUGH_SMALL = 20;

export interface SearchOptions extends Bounds {
  readonly failedTests: readonly TestCase[];
  /** Whether a counterexample may be a secret test, or be shrunk from one. */
  readonly fromTests: boolean;
  /** The submission's own verdict. A failure of the same kind is preferred. */
  readonly verdict?: Verdict;
  readonly turn?: Turn;
}

/** Also bars an input that a generator or a shrinking step happens to share with a hidden test. */
function guardOf(spec: ProblemSpec, { fromTests, allowed }: SearchOptions): Bounds["allowed"] {
  const hidden = new Set<string>();
  for (const { visibility, input } of spec.tests)
    if (visibility === "handout" || (visibility === "secret" && !fromTests)) hidden.add(input);
  for (const { visibility, input } of spec.tests) if (visibility === "sample") hidden.delete(input);
  return (example) => !hidden.has(digestOf(example.input)) && (allowed?.(example) ?? true);
}

/** The module, if it can make new inputs with their answers. */
function searchable({ module }: ProblemSpec): ModuleInfo | undefined {
  return hasSolver(module) && (module.generators.length > 0 || canShrink(module)) ? module : undefined;
}

/** Says what the fault needs only where the search has done all its work, and otherwise just how far it got. */
function whyNone(spec: ProblemSpec, fromTests: boolean, hunt: Hunt, budget: Budget): Message {
  if (spec.module && !hasSolver(spec.module)) return message("search.noSolver");
  if (!searchable(spec)) return message(fromTests ? "search.noSmallTest" : "search.testsAreSecret");
  const { best, shortestBarred, smallPassed } = hunt;
  const count = budget.tried;
  const thorough = !budget.wasCutShort && shortestBarred > SMALL_BYTES && smallPassed >= ENOUGH_SMALL;
  if (best) {
    const values = { count, numbers: best.bulk.numbers };
    return message(thorough ? "search.failsWhenLarge" : "search.onlyLarge", values);
  }
  if (shortestBarred < Infinity && !budget.wasCutShort) return message("search.onlyHidden", { count });
  return message(thorough ? "search.passesWhenSmall" : "search.nothingFound", { count });
}

/** Looks for the smallest legal input on which a program gives a wrong answer or crashes. */
export async function findCounterexample(
  program: Program,
  spec: ProblemSpec,
  pool: Consultant,
  options: SearchOptions,
): Promise<Pick<Explanation, "counterexample" | "whyNone">> {
  const { budget, fromTests, failedTests, slots, signal } = options;
  const tester = new InputTester(budget.metering(program), spec, pool, options.turn);
  const module = searchable(spec);
  const bounds = { budget, slots, signal, allowed: guardOf(spec, options) };
  const hunt = new Hunt(tester, module, pool, bounds, options.verdict);

  await hunt.tryTests(
    spec.tests.filter(({ visibility }) => visibility === "sample"),
    module ? tester.quick : tester.patient,
  );
  if (module) {
    const share = fromTests && failedTests.length > 0 ? GENERATORS_BEFORE_TESTS : GENERATORS_ALONE;
    await hunt.tryGenerators(module, budget.share(share));
  }
  if (canShrink(module)) {
    if (fromTests && !hunt.hasReadable) await hunt.tryTests(failedTests, tester.patient);
    await hunt.polish();
  } else if (fromTests && !(module && hunt.hasReadable)) {
    const longest = hunt.best ? hunt.best.failure.input.length - 1 : MOST_STORED_BYTES;
    await hunt.tryTests(
      spec.tests.filter(({ inputBytes }) => inputBytes <= longest),
      tester.patient,
    );
  }

  signal?.throwIfAborted();
  const { best } = hunt;
  const bytes = Buffer.byteLength(best?.failure.input ?? "");
  const fits = best?.stored
    ? bytes <= MOST_STORED_BYTES
    : best && bytes <= SMALL_BYTES && best.bulk.numbers <= MOST_NUMBERS;
  if (!best || !fits) return { whyNone: whyNone(spec, fromTests, hunt, budget) };
  const counterexample = await tester.confirm(best.failure);
  return counterexample
    ? { counterexample: await asShown(counterexample, spec, pool.blobs) }
    : { whyNone: message("search.notDeterministic") };
}
