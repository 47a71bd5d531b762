// A search is paid for in work, never by the clock, so a busy machine delays its result and does not change it.
import { digestOf } from "../../blobs/blobs.js";
import type { Example } from "../../kit/explore.js";
import type { Execution, Program } from "../../languages/types.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";

// Prices are fixed, in the milliseconds that the work takes on an ordinary machine.
const NATIVE_RUN = 3;
const RUNS: Readonly<Record<string, number>> = {
  python3: 20,
  pypy3: 60,
  java: 60,
  kotlin: 60,
  csharp: 60,
  javascript: 60,
  typescript: 60,
};
const CHECKER_RUN = 5;
/** An input that is written, validated and solved in the pool, or else by processes in the sandbox. */
const MAKING = { inPool: 0.1, byScript: 5, byPrograms: 60 };
const CHARACTERS_PER_MS = 2000;
/** The program's own time ends a search only at this multiple of the budget. */
const CEILING = 2;
/** A run that long, with so little of the processor, was asleep. It held a judge, so a share of that counts. */
const SLEEP = { fromMs: 50, cpuShare: 0.03, counted: 0.25 };

interface Meter {
  /** At the fixed prices. */
  counted: number;
  /** The time that programs really used. */
  measured: number;
}

interface Account extends Meter {
  readonly prices: { readonly run: number; readonly making: number };
  readonly tried: Set<string>;
  cutShort: boolean;
}

function timeUsed({ timeMs, wallMs }: Execution): number {
  const slept = wallMs >= SLEEP.fromMs && timeMs <= SLEEP.cpuShare * wallMs;
  return slept ? SLEEP.counted * wallMs : timeMs;
}

/** What a search on one program may still do. */
export class Budget {
  private constructor(
    private readonly account: Account,
    private readonly end: Meter,
  ) {}

  static of(
    workMs: number,
    language: string,
    { module, checker }: Pick<ProblemSpec, "module" | "checker">,
  ): Budget {
    const prices = {
      run: (RUNS[language] ?? NATIVE_RUN) + (checker ? CHECKER_RUN : 0),
      making: MAKING[module?.programs ? "byPrograms" : module?.confined ? "byScript" : "inPool"],
    };
    const account = { counted: 0, measured: 0, prices, tried: new Set<string>(), cutShort: false };
    return new Budget(account, { counted: workMs, measured: CEILING * workMs });
  }

  /** How many different inputs the program was tried on. */
  get tried(): number {
    return this.account.tried.size;
  }

  /** Some part ended before it had done its counted work, as the program or the problem's code took too long. */
  get wasCutShort(): boolean {
    return this.account.cutShort;
  }

  allowsMore(): boolean {
    const { account, end } = this;
    if (account.counted >= end.counted) return false;
    if (account.measured < end.measured) return true;
    account.cutShort = true;
    return false;
  }

  /** A part of what is left. What it spends, the whole spends too. */
  share(part: number): Budget {
    const { account, end } = this;
    const until = (kind: keyof Meter): number => (1 - part) * account[kind] + part * end[kind];
    return part === 1
      ? this
      : new Budget(account, { counted: until("counted"), measured: until("measured") });
  }

  /** An input is run once, however often it is tried. */
  payForRun({ input }: Example): void {
    const { prices, tried } = this.account;
    const key = digestOf(input);
    this.account.counted += (tried.has(key) ? 0 : prices.run) + input.length / CHARACTERS_PER_MS;
    tried.add(key);
  }

  payForMaking(inputs: number): void {
    this.account.counted += inputs * this.account.prices.making;
  }

  /** What a module gives, or nothing if it fails: a fault in one of its optional parts must not end a search. */
  async unlessBroken<Value>(asked: Promise<Value>): Promise<Value | undefined> {
    try {
      return await asked;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { key, values } = error.reason;
      if (key === "package.job.hung") this.account.measured += 1000 * Number(values?.seconds);
      return undefined;
    }
  }

  /** The same program, with its time held against the ceiling. */
  metering(program: Program): Program {
    return {
      ...program,
      run: async (...args): Promise<Execution> => {
        const execution = await program.run(...args);
        this.account.measured += timeUsed(execution);
        return execution;
      },
    };
  }
}
