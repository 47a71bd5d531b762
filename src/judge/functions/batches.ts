import type { Execution, Program } from "../../languages/types.js";
import type { ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import { runTest, type TestRun } from "../run-test.js";
import type { Comparer } from "../tools.js";

const MOST_CALLS = 200;
const MOST_BYTES = 256 * 1024;
/** Once a process makes a single call in this long, sharing one saves little, and leaves other slots idle. */
const SLOW_MS = 100;

interface Made {
  readonly execution: Execution;
  readonly alone: boolean;
}

/**
 * A process can read all its calls. So samples share one only with samples, and a secret call whose failure
 * is shown has its own. So has one with limits of its own.
 */
function companyOf({ visibility, fullFeedback, timeLimitMs, memoryLimitMiB }: TestCase): string | undefined {
  const isShownSecret = visibility !== "sample" && fullFeedback;
  const isHiddenSample = visibility === "sample" && fullFeedback === false;
  return isShownSecret || isHiddenSample || timeLimitMs || memoryLimitMiB ? undefined : visibility;
}

/** Runs a problem's tests, and makes the calls among them in few processes. Only a pass counts from a shared one. */
export class Batches {
  /** Nothing comes of a test that its process did not reach. */
  readonly #claimed = new Map<TestCase, Promise<Made | undefined>>();
  readonly #begun = new Set<TestCase>();
  #isSlow = false;

  constructor(
    private readonly program: Program,
    private readonly spec: ProblemSpec,
    private readonly comparer: Comparer,
    private readonly isOpen: (index: number) => boolean,
    private readonly turn?: Turn,
  ) {}

  async run(test: TestCase): Promise<TestRun> {
    const { program, spec, comparer, turn } = this;
    const made = program.runBatch && (await this.#made(test));
    if (made) {
      const { execution, alone } = made;
      const run = await runTest({ ...program, run: async () => execution }, test, spec, comparer, turn);
      // What was printed belongs to no one call.
      const showsLog = test.visibility === "sample" && execution.log !== "";
      if (alone || (run.outcome.verdict === "AC" && !showsLog)) return run;
    }
    return runTest(program, test, spec, comparer, turn);
  }

  async #made(test: TestCase): Promise<Made | undefined> {
    while (this.#claimed.has(test) || (companyOf(test) && !this.#isSlow)) {
      const made = await (this.#claimed.get(test) ?? this.#start(test));
      if (made) return made;
    }
    this.#begun.add(test);
    return undefined;
  }

  #start(first: TestCase): Promise<Made | undefined> {
    const { tests: all } = this.spec;
    const tests = [first];
    let bytes = first.inputBytes;
    for (let index = all.indexOf(first) + 1; index < all.length && tests.length < MOST_CALLS; index++) {
      const test = all[index] as TestCase;
      const isTaken = this.#claimed.has(test) || this.#begun.has(test) || !this.isOpen(index);
      if (isTaken || companyOf(test) !== companyOf(first) || bytes + test.inputBytes > MOST_BYTES) continue;
      tests.push(test);
      bytes += test.inputBytes;
    }
    const batch = this.#call(tests);
    for (const [index, test] of tests.entries()) {
      const own = batch.then((made) => made[index]);
      // Judging may end before this test is asked for.
      own.catch(() => {});
      this.#claimed.set(test, own);
    }
    return batch.then(([made]) => made);
  }

  async #call(tests: readonly TestCase[]): Promise<Made[]> {
    const calls = await Promise.all(
      tests.map(async ({ input }) => String(await this.comparer.blobs.read(input))),
    );
    const { executions = [], alone = false } =
      (await this.program.runBatch?.(calls, this.spec, this.turn)) ?? {};
    for (const test of tests.slice(executions.length)) this.#claimed.delete(test);
    this.#isSlow ||=
      executions.length === 1 && (alone || (executions[0]?.timeMs ?? 0) > SLOW_MS) && tests.length > 1;
    return executions.map((execution) => ({ execution, alone }));
  }
}
