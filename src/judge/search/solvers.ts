import assert from "node:assert";
import { digestOf } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { ModuleInfo, ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Turn } from "../../sandbox/types.js";
import { JuryFault } from "../checkers/fault.js";
import { judgeOutput } from "../judge-output.js";
import { type JuryBuild, jurorsOf } from "../jury.js";
import type { Opinion, Panel } from "../panel.js";
import type { Consultant } from "../tools.js";
import type { Budget } from "./budget.js";
import { CHARACTERS_PER_MS, CHECKING, priceOfRun, quickLimitMs } from "./prices.js";
import { rejectionOf, waysOf } from "./probe.js";

const MOST_SMALL_TESTS = 30;
const SMALL_TEST_BYTES = 256 * 1024;
const SHORT_TESTS = { bytes: 100, timed: 3 };
const STARTING_LIMIT_MS = 10_000;
/** A solver may be in a slower language than the time limit was set for, and sanitizers slow it further. */
const PATIENCE = 3;
/** The sanitizers must be quiet on so many of the problem's tests, if their word is to count. */
const TESTS_FOR_SANITIZERS = 8;
/** A juror that objects is then heard on so many small inputs, and dropped if it objects to this share of them. */
const HEARINGS = 20;
const NEARLY_ALL = 0.9;
const HEARING_SIZES = 5;

/** The reference solver and those who may veto its answers, for one search. */
export class Solvers {
  /** The shortest first. */
  readonly smallTests: readonly TestCase[];
  readonly #solver: JuryBuild;
  readonly #jurors: Set<JuryBuild>;
  readonly #trusted = new Set<JuryBuild>();
  readonly #tests: ReadonlySet<string>;
  readonly #startMs = new Map<JuryBuild, Promise<number>>();
  readonly #agreed = new Map<string, boolean>();

  constructor(
    private readonly module: ModuleInfo,
    private readonly spec: ProblemSpec,
    private readonly panel: Panel,
    private readonly pool: Consultant,
    private readonly budget: Budget,
    private readonly turn?: Turn,
  ) {
    const { programs } = module;
    assert(programs?.solver, "Only a module with a solver is searched");
    this.#solver = programs.solver;
    this.#jurors = new Set(jurorsOf(programs));
    this.#tests = new Set(spec.tests.map(({ input }) => input));
    this.smallTests = spec.tests
      .filter(({ inputBytes }) => inputBytes <= SMALL_TEST_BYTES)
      .sort((one, other) => one.inputBytes - other.inputBytes)
      .slice(0, MOST_SMALL_TESTS);
  }

  isTest(input: string): boolean {
    return this.#tests.has(digestOf(input));
  }

  /** Calls may overlap. Its price is part of the program's run. */
  async solve(input: string, patiently: boolean): Promise<Opinion> {
    const opinion = await this.#run(this.#solver, input, patiently);
    if (opinion.ending === "absent") throw new Refusal("unavailable", "jury.noSolver");
    return opinion;
  }

  /** Whether the checker takes the reference's answer, and no juror objects to it. Calls must not overlap. */
  async agreeOn(example: Example): Promise<boolean> {
    const key = digestOf(example.input);
    const agreed =
      this.#agreed.get(key) ?? ((await this.#passesChecker(example)) && !(await this.#isVetoed(example)));
    this.#agreed.set(key, agreed);
    return agreed;
  }

  async #isVetoed(example: Example): Promise<boolean> {
    // One that has vetoed before is the likeliest to, and then the others need not run.
    for (const juror of this.#trusted) if (await this.#objects(juror, example)) return true;
    const jurors = [...this.#jurors].filter((juror) => !this.#trusted.has(juror));
    const objections = await Promise.all(jurors.map((juror) => this.#objects(juror, example)));
    for (const juror of jurors.filter((_, index) => objections[index])) {
      if (await this.#deservesTrust(juror)) {
        this.#trusted.add(juror);
        return true;
      }
      this.#jurors.delete(juror);
    }
    return false;
  }

  /** One that is too slow, or does not compile here, has no view. */
  async #objects(juror: JuryBuild, example: Example): Promise<boolean> {
    this.budget.pay(priceOfRun(juror.language) + example.input.length / CHARACTERS_PER_MS);
    const { ending, answer } = await this.#run(juror, example.input, juror.sanitized === true);
    if (ending !== "clean") return ending === "crashed";
    const { spec, pool, turn } = this;
    return (await rejectionOf(example, Buffer.from(answer), { spec, comparer: pool, turn })) !== undefined;
  }

  async #deservesTrust(juror: JuryBuild): Promise<boolean> {
    if (juror.sanitized) {
      for (const test of this.smallTests.slice(0, TESTS_FOR_SANITIZERS)) {
        this.budget.pay(priceOfRun(juror.language));
        const input = String(await this.pool.blobs.read(test.input));
        if ((await this.#run(juror, input, true)).ending === "crashed") return false;
      }
    }
    const { generators, size } = this.module;
    let [heard, objected] = [0, 0];
    for (let seed = 0; seed < HEARINGS && heard - objected <= (1 - NEARLY_ALL) * HEARINGS; seed++) {
      const generator = generators[seed % generators.length]?.name;
      if (generator === undefined) break;
      const recipe = { generator, size: Math.min(size.max, size.min + 1 + (seed % HEARING_SIZES)), seed };
      const [input] = (await this.budget.unlessBroken(this.panel.generate([recipe]))) ?? [];
      if (input === undefined) continue;
      this.budget.pay(priceOfRun(this.#solver.language));
      const { ending, answer } = await this.solve(input, false);
      if (ending !== "clean") continue;
      heard++;
      if (await this.#objects(juror, { input, answer })) objected++;
    }
    return heard < HEARINGS / 2 || objected < NEARLY_ALL * heard;
  }

  /** For full marks, and in some way that the tests are judged. */
  async #passesChecker({ input, answer }: Example): Promise<boolean> {
    const { spec, pool, turn } = this;
    if (!spec.checker) return true;
    const files = { input: Buffer.from(input), answer: Buffer.from(answer) };
    for (const way of waysOf(spec)) {
      this.budget.pay(CHECKING + priceOfRun(spec.checker.program.language));
      try {
        const { verdict } = await judgeOutput({ ...way, ...files }, files.answer, spec, pool, turn);
        if (verdict === "AC") return true;
      } catch (error) {
        if (!(error instanceof JuryFault)) throw error;
      }
    }
    return false;
  }

  /** A short input gets little time, as it may be an illegal one on which the program never ends. */
  async #run(program: JuryBuild, input: string, patiently: boolean): Promise<Opinion> {
    const quickMs = quickLimitMs(await this.#startOf(program), input);
    const limitMs = patiently ? Math.max(quickMs, PATIENCE * this.spec.timeLimitMs) : quickMs;
    const opinion = await this.panel.opinionOf(program, input, limitMs);
    this.budget.measure(opinion.cpuMs);
    return opinion;
  }

  /** The most that it takes on a few short tests, since a short input may hold numbers that take long. */
  #startOf(program: JuryBuild): Promise<number> {
    const measure = async (): Promise<number> => {
      const { smallTests, spec } = this;
      if (smallTests.length === 0) return spec.timeLimitMs / PATIENCE;
      const short = smallTests.slice(1).filter(({ inputBytes }) => inputBytes <= SHORT_TESTS.bytes);
      const more = program === this.#solver ? short.slice(-SHORT_TESTS.timed) : [];
      const times = await Promise.all(
        [...smallTests.slice(0, 1), ...more].map(async (test) => {
          const input = String(await this.pool.blobs.read(test.input));
          return (await this.panel.opinionOf(program, input, STARTING_LIMIT_MS)).cpuMs;
        }),
      );
      return Math.min(Math.max(...times), spec.timeLimitMs);
    };
    const known = this.#startMs.get(program) ?? measure();
    this.#startMs.set(program, known);
    return known;
  }
}
