import { digestOf } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { Execution, Program } from "../../languages/types.js";
import type { Counterexample } from "../../rules/judging/help.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import type { Comparer } from "../tools.js";
import { isWrongOrCrashed } from "./attempts.js";
import { type Probe, probeOf } from "./probe.js";

const CHARACTERS_PER_MS = 500;
const SHORTEST_LIMIT_MS = 50;
const HEADROOM = 3;
const PATIENT_STARTS = 3;
const CONFIRMATIONS = 2;
const RUNS_WHEN_IN_DOUBT = 6;

/** Runs one program on many inputs, each once. Only a wrong answer or a crash counts as a failure. */
export class InputTester {
  readonly #probe: ReturnType<typeof probeOf>;
  readonly #results = new Map<string, Counterexample | undefined>();
  readonly #stopped = new Set<string>();
  /** The least that a run has taken: the program's cost of starting. */
  #fastestMs?: number;

  constructor(program: Program, spec: ProblemSpec, comparer: Comparer, turn?: Turn) {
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
  }

  /** Whether the program ran into a limit on this input, which shows neither that it is right nor wrong. */
  wasStopped({ input }: Example): boolean {
    return this.#stopped.has(digestOf(input));
  }

  /** Gives a short input little time, so that an endless loop costs little. */
  readonly quick: Probe = (example) => {
    // Until a run has ended in time, the program may just be slow to start.
    if (this.#fastestMs === undefined && this.#stopped.size < PATIENT_STARTS) return this.patient(example);
    const startMs = this.#fastestMs ?? SHORTEST_LIMIT_MS * this.#stopped.size;
    const readingMs = example.input.length / CHARACTERS_PER_MS;
    return this.#once(example, Math.ceil(SHORTEST_LIMIT_MS + HEADROOM * startMs + readingMs));
  };

  readonly patient: Probe = (example) => this.#once(example, Infinity);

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

  async #once(example: Example, limitMs: number): Promise<Counterexample | undefined> {
    const key = digestOf(example.input);
    if (this.#results.has(key)) return this.#results.get(key);
    const result = await this.#probe(example, limitMs);
    const failure = result && isWrongOrCrashed(result) ? result : undefined;
    if (result && !failure) this.#stopped.add(key);
    this.#results.set(key, failure);
    return failure;
  }
}
