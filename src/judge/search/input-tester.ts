import { digestOf } from "../../blobs/blobs.js";
import type { Execution, Program } from "../../languages/types.js";
import type { Counterexample } from "../../rules/judging/help.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import type { Comparer } from "../tools.js";
import { type Bounds, isWrongOrCrashed } from "./attempts.js";
import { foresee } from "./foresight.js";
import { kindOfAnswer } from "./nursery.js";
import { quickLimitMs } from "./prices.js";
import { probeOf } from "./probe.js";
import type { LazyProbe, Proposal } from "./proposal.js";
import type { Reference } from "./reference.js";

/** Each of the first runs that is stopped suggests that starting takes this much longer. */
const SLOW_START_MS = 50;
const PATIENT_STARTS = 3;
const CONFIRMATIONS = 2;
const RUNS_WHEN_IN_DOUBT = 6;

/** Runs one program on many inputs, each once. Only a wrong answer or a crash counts as a failure. */
export class InputTester {
  readonly #probe: ReturnType<typeof probeOf>;
  readonly #results = new Map<string, Counterexample | undefined>();
  readonly #stopped = new Set<string>();
  readonly #unsolved = new Map<string, "stopped" | "refused">();
  readonly #kinds = new Map<string, string>();
  /** The least that a run has taken: the program's cost of starting. */
  #fastestMs?: number;
  /** The solver's answers to calls that the program has yet to be tried on alone. */
  readonly #foreseen = new Map<string, string>();
  #shortestPassed?: string;
  readonly foresee: Bounds["foresee"];

  constructor(
    program: Program,
    spec: ProblemSpec,
    comparer: Comparer,
    turn?: Turn,
    private readonly reference?: Reference,
  ) {
    const timed: Program = {
      ...program,
      run: async (...args): Promise<Execution> => {
        const execution = await program.run(...args);
        if (execution.verdict !== "TLE" && execution.verdict !== "RE")
          this.#fastestMs = Math.min(this.#fastestMs ?? Infinity, execution.timeMs);
        return execution;
      },
    };
    this.#probe = probeOf(timed, spec, comparer, turn);
    if (program.runBatch && reference)
      this.foresee = (examples): Promise<void> => this.#foresee(examples, program, { spec, comparer, turn });
  }

  /** Whether the program or the reference ran into a limit on this input, which shows nothing of who is right. */
  wasStopped({ input }: Proposal): boolean {
    const key = digestOf(input);
    return this.#stopped.has(key) || this.#unsolved.get(key) === "stopped";
  }

  /** Whether the reference would not answer it, so that the program never ran. */
  wasRefused({ input }: Proposal): boolean {
    return this.#unsolved.get(digestOf(input)) === "refused";
  }

  /** The kind of answer that an input got, if it got any. */
  kindOf({ input }: Proposal): string | undefined {
    return this.#kinds.get(digestOf(input));
  }

  /** Gives a short input little time, so that an endless loop costs little. */
  readonly quick: LazyProbe = (proposal) => this.#once(proposal, false);

  readonly patient: LazyProbe = (proposal) => this.#once(proposal, true);

  /** The failure, if it happens again; one whose output varies must happen every time in several runs. */
  async confirm(failure: Counterexample): Promise<Counterexample | undefined> {
    let runs = CONFIRMATIONS;
    for (let run = 0; run < runs; run++) {
      const again = await this.#probe({ input: failure.input, answer: failure.expected });
      if (!again) return undefined;
      if (again.verdict !== failure.verdict || again.actual !== failure.actual) runs = RUNS_WHEN_IN_DOUBT;
    }
    return failure;
  }

  async #foresee(
    examples: readonly Proposal[],
    program: Program,
    judging: Parameters<typeof foresee>[3],
  ): Promise<void> {
    if (this.#shortestPassed === undefined) return;
    const isNew = (key: string): boolean =>
      ![this.#results, this.#unsolved, this.#foreseen].some((seen) => seen.has(key));
    const inputs = examples.flatMap(({ input, answer, screening }) =>
      answer === undefined && !screening && isNew(digestOf(input)) ? input : [],
    );
    for (const { input, answer, passed } of await foresee(this.#shortestPassed, inputs, program, judging)) {
      const key = digestOf(input);
      this.#foreseen.set(key, answer);
      this.#kinds.set(key, kindOfAnswer(answer));
      if (passed) this.#results.set(key, undefined);
    }
  }

  #quickLimitMs(input: string): number {
    // Until a run has ended in time, the program may just be slow to start.
    if (this.#fastestMs === undefined && this.#stopped.size < PATIENT_STARTS) return Infinity;
    return quickLimitMs(this.#fastestMs ?? SLOW_START_MS * this.#stopped.size, input);
  }

  async #once(proposal: Proposal, patiently: boolean): Promise<Counterexample | undefined> {
    const key = digestOf(proposal.input);
    const { input, answer = this.#foreseen.get(key) } = proposal;
    if (this.#results.has(key)) return this.#results.get(key);
    if (this.#unsolved.has(key) && answer === undefined && !patiently) return undefined;
    const solved =
      answer === undefined ? ((await this.reference?.solved(proposal, patiently)) ?? "refused") : { answer };
    if (typeof solved === "string") return void this.#unsolved.set(key, solved);
    this.#unsolved.delete(key);
    this.#kinds.set(key, kindOfAnswer(solved.answer));
    const limitMs = patiently ? Infinity : this.#quickLimitMs(input);
    const result = await this.#probe({ input, answer: solved.answer }, limitMs);
    const failure = result && isWrongOrCrashed(result) ? result : undefined;
    if (result && !failure) this.#stopped.add(key);
    if (!result && input.length < (this.#shortestPassed?.length ?? Infinity)) this.#shortestPassed = input;
    this.#results.set(key, failure);
    return failure;
  }
}
