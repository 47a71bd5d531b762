// A search is paid for in work, never by the clock, so a busy machine delays its result and does not change it.
import { digestOf } from "../../blobs/blobs.js";
import type { Execution, Program } from "../../languages/types.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { CHARACTERS_PER_MS, CHECKING, MAKING, priceOfRun } from "./prices.js";
import type { Proposal } from "./proposal.js";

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
    const solver = module?.programs?.solver;
    const checking = checker ? CHECKING + priceOfRun(checker.program.language) : 0;
    const prices = {
      run: priceOfRun(language) + checking + (solver ? priceOfRun(solver.language) : 0),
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

  /** How many runs on small inputs so much work pays for. */
  runsFor(workMs: number): number {
    return Math.ceil(workMs / this.account.prices.run);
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
  payForRun({ input, screening }: Proposal): void {
    const { prices, tried } = this.account;
    const key = digestOf(input);
    this.account.counted +=
      (tried.has(key) ? 0 : prices.run + (screening?.price ?? 0)) + input.length / CHARACTERS_PER_MS;
    tried.add(key);
  }

  pay(price: number): void {
    this.account.counted += price;
  }

  /** Holds the time of the problem's own programs against the ceiling, even if they ran for an earlier search. */
  measure(cpuMs: number): void {
    this.account.measured += cpuMs;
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
