// Looks for a large generated input that breaks a program, once the search has found no small one.
import { digestOf } from "../../blobs/blobs.js";
import { bulkOf } from "../../kit/bulk.js";
import type { Program } from "../../languages/types.js";
import { type Counterexample, type LargeInput, SMALL_BYTES } from "../../rules/judging/help.js";
import { excerptOf } from "../../rules/judging/large-input.js";
import type { Recipe, TestCase } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import { mayShow } from "../search/attempts.js";
import { Budget } from "../search/budget.js";
import type { Search } from "../search/find.js";
import { InputTester } from "../search/input-tester.js";
import type { Consultant } from "../tools.js";
import { type Boundary, bisect, type Examiner, type Outcome } from "./bisect.js";
import { trueToSize } from "./sizes.js";

/** Work is mostly priced by the length of inputs, and these are long. */
const WORK_MS = 90_000;
/** The program's own time ends it at twice this. */
const PROGRAM_MS = 10_000;
/** A known failure with so many times fewer numbers shows that size is not the cause. */
const FAR_SMALLER = 4;

interface Suspect {
  readonly program: Program;
  readonly language: string;
  readonly failedTests: readonly TestCase[];
  /** Inputs that students say break the statement, the long ones as excerpts. */
  readonly disputed?: readonly string[];
  readonly turn?: Turn;
}

export interface LargeFailure {
  readonly largeInput: LargeInput;
  /** With the input itself. */
  readonly failure: Counterexample;
}

const keyOf = ({ generator, size, seed }: Recipe): string => JSON.stringify([generator, size, seed]);

class SizeExaminer implements Examiner {
  readonly failures = new Map<string, Counterexample>();
  readonly passed: Recipe[] = [];
  readonly work: Budget;
  readonly #time: Budget;
  readonly #tester: InputTester;
  readonly #disputed: readonly string[];

  constructor(
    private readonly search: Search,
    { program, language, turn, disputed = [] }: Suspect,
    pool: Consultant,
  ) {
    const { spec, reference } = search;
    this.#disputed = reference.isGuessing ? disputed : [];
    this.work = Budget.of(WORK_MS, language, spec);
    this.#time = Budget.of(PROGRAM_MS, language, spec);
    this.#tester = new InputTester(this.#time.metering(program), spec, pool, turn, reference);
  }

  mayGoOn(): boolean {
    this.search.bounds.signal?.throwIfAborted();
    return this.work.allowsMore() && this.#time.allowsMore();
  }

  async run(recipe: Recipe): Promise<Outcome> {
    const [proposal] = await this.search.reference.generated([recipe], this.work);
    if (!proposal) return "unknown";
    this.work.payForRun(proposal);
    const failure = await this.#tester.patient(proposal);
    if (failure) this.failures.set(keyOf(recipe), failure);
    if (failure) return "wrong";
    if (this.#tester.wasStopped(proposal) || this.#tester.wasRefused(proposal)) return "unknown";
    this.passed.push(recipe);
    return "right";
  }

  async stands(recipe: Recipe): Promise<boolean> {
    const failure = this.failures.get(keyOf(recipe));
    if (!failure || this.#disputed.includes(excerptOf(failure.input))) return false;
    return (await mayShow(failure, this.search.bounds)) && !!(await this.#tester.confirm(failure));
  }
}

/** A pattern's generator only aims at its size, so the pattern reads the true one from the input. */
async function sizeOf(input: string, recipe: Recipe, { reference }: Search): Promise<number> {
  return (await reference.sizeOf(input)) ?? recipe.size;
}

/** The true size of the largest input that passed, unless a far smaller one is known to fail. */
async function sizePassed(
  { recipe, rightUpTo }: Boundary,
  { passed, work }: SizeExaminer,
  search: Search,
  { failedTests }: Suspect,
): Promise<number | undefined> {
  const largest = passed.filter(({ size }) => size === rightUpTo);
  const right = largest.find(({ generator }) => generator === recipe.generator) ?? largest[0];
  const [made] = right ? await search.reference.generated([right], work) : [];
  if (!right || !made) return undefined;
  // A number and its space take two bytes at least.
  const known = Math.min(
    search.best?.bulk.numbers ?? Infinity,
    ...failedTests.map(({ inputBytes }) => inputBytes / 2),
  );
  return FAR_SMALLER * known < bulkOf(made.input).numbers ? undefined : sizeOf(made.input, right, search);
}

export async function findLargeFailure(
  search: Search,
  suspect: Suspect,
  pool: Consultant,
): Promise<LargeFailure | undefined> {
  const { module, best } = search;
  // The search has tried large inputs too, so without a sign that size matters there is no more to find.
  if (!best && suspect.failedTests.some(({ inputBytes }) => inputBytes <= SMALL_BYTES)) return undefined;
  const sized = trueToSize(module);
  const known = sized.generators.some(({ name }) => name === best?.recipe?.generator)
    ? best?.recipe
    : undefined;
  const examiner = new SizeExaminer(search, suspect, pool);
  const boundary = await bisect(sized, examiner, known);
  const failure = boundary && examiner.failures.get(keyOf(boundary.recipe));
  if (!boundary || !failure) return undefined;

  const { recipe } = boundary;
  const { input, expected, actual, ...facts } = failure;
  const failed = await sizeOf(input, recipe, search);
  const passed = await sizePassed(boundary, examiner, search, suspect);
  const largeInput = {
    ...facts,
    size: failed,
    meaning: module.size.meaning,
    ...(search.reference.isGuessing && { guessed: true }),
    recipe,
    rightUpTo: passed !== undefined && passed < failed ? passed : undefined,
    shape: module.generators.find(({ name }) => name === recipe.generator)?.about ?? recipe.generator,
    input: digestOf(input),
    inputBytes: Buffer.byteLength(input),
    excerpt: excerptOf(input),
  };
  return { largeInput, failure };
}
