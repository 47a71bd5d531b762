import { digestOf } from "../../blobs/blobs.js";
import type { Program } from "../../languages/types.js";
import type { Explanation } from "../../rules/help.js";
import { type Message, message } from "../../rules/message.js";
import { hasSolver, type ModuleInfo, type ProblemSpec, type TestCase } from "../../rules/problem.js";
import type { Verdict } from "../../rules/verdict.js";
import type { Turn } from "../../sandbox/types.js";
import type { Consultant } from "../tools.js";
import type { Bounds } from "./attempts.js";
import { Hunt } from "./hunt.js";
import { canShrink } from "./shrink.js";
import { Trials } from "./trials.js";

const MOST_NUMBERS = 300;
const MOST_BYTES = 2048;
const MOST_STORED_BYTES = 8192;
/** Shares of the budget by which the generators stop; the rest goes to failed tests and to the best find. */
const GENERATORS_ALONE = 0.85;
const GENERATORS_BEFORE_TESTS = 0.5;

export interface SearchOptions extends Omit<Bounds, "deadline"> {
  readonly budgetMs: number;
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

function whyNone(
  spec: ProblemSpec,
  { fromTests }: SearchOptions,
  hunt: Hunt,
  { count, hasFailed }: Trials,
): Message {
  if (spec.module && !hasSolver(spec.module)) return message("search.noSolver");
  if (!searchable(spec)) return message(fromTests ? "search.noSmallTest" : "search.testsAreSecret");
  if (hunt.best) return message("search.onlyLarge", { count, numbers: hunt.best.bulk.numbers });
  return message(hasFailed ? "search.onlyHidden" : "search.nothingFound", { count });
}

/** Looks for the smallest legal input on which a program gives a wrong answer or crashes. */
export async function findCounterexample(
  program: Program,
  spec: ProblemSpec,
  workshop: Consultant,
  options: SearchOptions,
): Promise<Pick<Explanation, "counterexample" | "whyNone">> {
  const { budgetMs, fromTests, failedTests, slots, signal } = options;
  const start = performance.now();
  const trials = new Trials(program, spec, workshop, options.turn);
  const module = searchable(spec);
  const bounds = { deadline: start + budgetMs, slots, signal, allowed: guardOf(spec, options) };
  const hunt = new Hunt(trials, module, workshop, bounds, options.verdict);

  await hunt.tryTests(
    spec.tests.filter(({ visibility }) => visibility === "sample"),
    module ? trials.quick : trials.patient,
  );
  if (module) {
    const share = fromTests && failedTests.length > 0 ? GENERATORS_BEFORE_TESTS : GENERATORS_ALONE;
    await hunt.tryGenerators(module, start + share * budgetMs);
  }
  if (canShrink(module)) {
    if (fromTests && !hunt.hasReadable) await hunt.tryTests(failedTests, trials.patient);
    await hunt.polish();
  } else if (fromTests && !(module && hunt.hasReadable)) {
    const longest = hunt.best ? hunt.best.failure.input.length - 1 : MOST_STORED_BYTES;
    await hunt.tryTests(
      spec.tests.filter(({ inputBytes }) => inputBytes <= longest),
      trials.patient,
    );
  }

  signal?.throwIfAborted();
  const { best } = hunt;
  const bytes = Buffer.byteLength(best?.failure.input ?? "");
  const fits = best?.stored
    ? bytes <= MOST_STORED_BYTES
    : best && bytes <= MOST_BYTES && best.bulk.numbers <= MOST_NUMBERS;
  if (!best || !fits) return { whyNone: whyNone(spec, options, hunt, trials) };
  const counterexample = await trials.confirm(best.failure);
  return counterexample ? { counterexample } : { whyNone: message("search.notDeterministic") };
}
