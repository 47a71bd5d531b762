import { digestOf } from "../../blobs/blobs.js";
import type { Program } from "../../languages/types.js";
import { type Counterexample, type Explanation, SMALL_BYTES } from "../../rules/judging/help.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { type Message, message } from "../../rules/message.js";
import { hasSolver, type ModuleInfo, type ProblemSpec, type TestCase } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import type { Consultant } from "../tools.js";
import type { Bounds } from "./attempts.js";
import type { Budget } from "./budget.js";
import { type Find, Hunt, type Start } from "./hunt.js";
import { InputTester } from "./input-tester.js";
import { canShrink, MOST_STORED_BYTES, Reference } from "./reference.js";
import { hasUsualResult } from "./result-type.js";
import { essenceOf, secretsOf } from "./secrets.js";
import { MOST_NUMBERS } from "./shrink.js";
import { asShown, LONGEST_ANSWER } from "./stored.js";

/** Shares of the budget by which the generators stop; the rest goes to failed tests and to the best find. */
const GENERATORS_ALONE = 0.85;
const GENERATORS_BEFORE_TESTS = 0.5;
/** A program must pass so many small inputs before its fault is put down to size. */
const ENOUGH_SMALL = 20;

/** A search under way, for work that goes on from it. */
export interface Search {
  readonly spec: ProblemSpec;
  readonly module: ModuleInfo;
  readonly reference: Reference;
  readonly tester: InputTester;
  readonly bounds: Bounds;
  readonly best?: Find;
}

export interface SearchOptions extends Omit<Bounds, "vet"> {
  readonly failedTests: readonly TestCase[];
  /** Whether a counterexample may be a secret test, or be shrunk from one. */
  readonly fromTests: boolean;
  /** The submission's own verdict. A failure of the same kind is preferred. */
  readonly verdict?: Verdict;
  /** Inputs that students say break the statement. They are avoided while only a learned pattern vouches for them. */
  readonly disputed?: readonly string[];
  /** Asked once for a failure from elsewhere, if the generators do not soon give a readable one. */
  readonly lead?: (search: Search) => Promise<Start | undefined>;
  /** Runs if there is nothing small to show. What it gives is added. */
  readonly whenNone?: (search: Search) => Promise<Explanation>;
  readonly turn?: Turn;
}

export interface Found extends Explanation {
  /** The counterexample is a stored test, or was shrunk from one. */
  readonly stored?: boolean;
}

/** The module, if it can make new inputs with their answers. */
function searchable({ module }: ProblemSpec): ModuleInfo | undefined {
  return hasSolver(module) && (module.generators.length > 0 || canShrink(module)) ? module : undefined;
}

/** Also bars an input that a generator or a shrinking step happens to share with a hidden test. */
function boundsOf(
  spec: ProblemSpec,
  pool: Consultant,
  options: SearchOptions,
  reference?: Reference,
): Bounds {
  const { budget, slots, signal, fromTests, allowed } = options;
  const tests = new Set(spec.tests.map(({ input }) => input));
  const isSecret = secretsOf(spec, fromTests, pool.blobs);
  const isTest = ({ input }: Counterexample): boolean => tests.has(digestOf(input));
  const disputed = new Set(reference?.isGuessing ? options.disputed?.map(essenceOf) : []);
  return {
    budget,
    slots,
    signal,
    allowed: async (example): Promise<boolean> =>
      !(disputed.size > 0 && disputed.has(essenceOf(example.input))) &&
      !(await isSecret(example.input)) &&
      ((await allowed?.(example)) ?? true),
    vet:
      reference &&
      (async (failure, atAnySize): Promise<boolean> =>
        (isTest(failure) || hasUsualResult(spec, failure)) && reference.vouchesFor(failure, atAnySize)),
  };
}

/** Says what the fault needs only where the search has done all its work, and otherwise just how far it got. */
function whyNone(
  spec: ProblemSpec,
  fromTests: boolean,
  hunt: Hunt,
  budget: Budget,
  reference?: Reference,
): Message {
  if (spec.module && !hasSolver(spec.module)) return message("search.noSolver");
  const { best, shortestBarred, smallPassed, vetoed, unsolved } = hunt;
  if (!reference || (reference.module.programs && reference.module.generators.length === 0))
    return message(fromTests ? "search.noSmallTest" : "search.testsAreSecret");
  const count = budget.tried;
  const mostlyIllegal = reference.legality?.refusesMost || unsolved > smallPassed;
  const thorough =
    !budget.wasCutShort &&
    shortestBarred > SMALL_BYTES &&
    smallPassed >= ENOUGH_SMALL &&
    !mostlyIllegal &&
    !vetoed;
  if (best) {
    const values = { count, numbers: best.bulk.numbers };
    return message(thorough ? "search.failsWhenLarge" : "search.onlyLarge", values);
  }
  if (shortestBarred < Infinity && !budget.wasCutShort) return message("search.onlyHidden", { count });
  if (mostlyIllegal) return message("search.fewLegal", { count });
  if (vetoed > 0) return message("search.onlyDoubted", { count });
  // A pattern's generators know the input's form, but not what makes it hard.
  const knowing = thorough && !reference.module.programs?.pattern;
  return message(knowing ? "search.passesWhenSmall" : "search.nothingFound", { count });
}

function fitsPage({ failure, stored, bulk }: Find): boolean {
  const bytes = Buffer.byteLength(failure.input);
  if (failure.expected.length > LONGEST_ANSWER) return false;
  return stored ? bytes <= MOST_STORED_BYTES : bytes <= SMALL_BYTES && bulk.numbers <= MOST_NUMBERS;
}

/** Looks for the smallest legal input on which a program gives a wrong answer or crashes. */
export async function findCounterexample(
  program: Program,
  spec: ProblemSpec,
  pool: Consultant,
  options: SearchOptions,
): Promise<Found> {
  const { budget, fromTests, failedTests, signal, turn, lead } = options;
  const module = searchable(spec);
  const reference = module && new Reference(module, spec, pool, budget, { turn });
  const tester = new InputTester(budget.metering(program), spec, pool, turn, reference);
  const bounds = boundsOf(spec, pool, options, reference);
  const hunt = new Hunt(tester, reference, pool, bounds, options.verdict);
  const searchOn = (on: Reference): Search => ({
    spec,
    module: on.module,
    reference: on,
    tester,
    bounds,
    best: hunt.best,
  });

  const samples = spec.tests.filter(({ visibility }) => visibility === "sample");
  await hunt.tryTests(samples, module ? tester.quick : tester.patient, true);
  if (reference) {
    const share = fromTests && failedTests.length > 0 ? GENERATORS_BEFORE_TESTS : GENERATORS_ALONE;
    const ask = lead && ((): Promise<Start | undefined> => lead(searchOn(reference)));
    const failsWhenSmall = failedTests.some(({ inputBytes }) => inputBytes <= SMALL_BYTES);
    await hunt.tryGenerators(reference, budget.share(share), { lead: ask, failsWhenSmall });
  }
  if (fromTests && !(module && hunt.hasReadable)) {
    // Only a typed module's steps are sure to bring a large test down.
    const longest = Math.min(MOST_STORED_BYTES, (hunt.best?.failure.input.length ?? Infinity) - 1);
    const short =
      module && !module.programs ? [] : spec.tests.filter(({ inputBytes }) => inputBytes <= longest);
    await hunt.tryTests([...new Set([...short, ...(canShrink(module) ? failedTests : [])])], tester.patient);
  }
  await hunt.polish();

  signal?.throwIfAborted();
  const { best } = hunt;
  if (!best || !fitsPage(best)) {
    const why = whyNone(spec, fromTests, hunt, budget, reference);
    return { whyNone: why, ...(reference && (await options.whenNone?.(searchOn(reference)))) };
  }
  const failure = await tester.confirm(best.failure);
  if (!failure) return { whyNone: message("search.notDeterministic") };
  const digest = digestOf(failure.input);
  const guessed = reference?.isGuessing && !spec.tests.some(({ input }) => input === digest);
  const counterexample = { ...(await asShown(failure, spec, pool.blobs)), ...(guessed && { guessed }) };
  return { counterexample, origin: best.recipe, stored: best.stored };
}
