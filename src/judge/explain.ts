import { allowedMs, type Runner } from "../languages/runner.js";
import type { Program } from "../languages/types.js";
import { besideResult, type Explanation, wasTooSlow, wrongTests } from "../rules/judging/help.js";
import type { Result } from "../rules/judging/verdict.js";
import { message } from "../rules/message.js";
import { atRate } from "../rules/problems/jury.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import type { Digest, ProblemSpec } from "../rules/problems/problem.js";
import type { Turn } from "../sandbox/types.js";
import { findCrashSite } from "./crash-site.js";
import { measureGrowth } from "./growth.js";
import { compilerFor } from "./included.js";
import { withOutputRoom } from "./output-room.js";
import { Budget } from "./search/budget.js";
import { findCounterexample, type SearchOptions } from "./search/find.js";
import type { Consultant } from "./tools.js";
import { handedOutInputs, overlapWith } from "./unanswered.js";

export const SEARCH_BUDGET_MS = 30_000;
const GROWTH_BUDGET_MS = 30_000;

/** Plain JSON, like a Job. */
export interface ExplainingJob extends Turn {
  readonly spec: ProblemSpec;
  readonly result: Result;
  readonly language: string;
  /** A counterexample may be a secret test, or be shrunk from one. */
  readonly fromTests: boolean;
  /** Inputs that the reader has yet to answer, besides the handed-out tests. */
  readonly withheld: readonly Digest[];
}

/**
 * Bars any example that shares a case with an unanswered input. A program could steer the search there,
 * by failing only on inputs that come ever closer to one that it wants answered.
 */
function guardOf({ spec, withheld }: ExplainingJob, pool: Consultant): SearchOptions["allowed"] {
  if (!spec.module) return undefined;
  const overlaps = overlapWith([...withheld, ...handedOutInputs(spec)], spec.module, pool);
  return async ({ input }): Promise<boolean> => !(await overlaps(Buffer.from(input)));
}

async function search(
  job: ExplainingJob,
  program: Program,
  pool: Consultant,
  slots: number,
  signal?: AbortSignal,
): Promise<Explanation> {
  const { spec, result, language, fromTests } = job;
  const failed = new Set(wrongTests(result).map(({ name }) => name));
  const found = await findCounterexample(program, spec, pool, {
    budget: Budget.of(SEARCH_BUDGET_MS, language, spec),
    failedTests: spec.tests.filter(({ name }) => failed.has(name)),
    fromTests,
    verdict: result.verdict,
    allowed: guardOf(job, pool),
    slots,
    turn: job,
    signal,
  });
  return besideResult(found, result, spec);
}

/** Finds the smallest input that breaks a program and the line at fault or, for a slow one, how its time grows. */
export async function explain(
  job: ExplainingJob,
  source: Buffer,
  pool: Consultant,
  runner: Runner,
  signal?: AbortSignal,
): Promise<Explanation> {
  const { spec, result, language } = job;
  const wrong = wrongTests(result).length > 0;
  if (!wrong && !wasTooSlow(result)) return {};
  const { whyNo } = kindOf(spec);
  if (whyNo.explaining) return { whyNone: message(whyNo.explaining) };
  const compiler = compilerFor(spec, runner, pool.blobs);
  const { program, log } = await compiler.compile(language, source, job);
  if (!program) throw new Error(`A program that compiled before no longer does: ${log}`);
  try {
    const found = wrong ? await search(job, program, pool, runner.slots, signal) : {};
    const input = found.counterexample?.input;
    const crashSite =
      input === undefined ? undefined : await findCrashSite(compiler, { language, source }, input, spec, job);
    const info = runner.status.languages.find(({ id }) => id === language);
    // Being right comes before being fast, unless time is what the student was told of.
    if (!info || !wasTooSlow(result) || (found.counterexample && result.verdict !== "TLE"))
      return { ...found, crashSite };
    const timing = {
      allowedMs: allowedMs(atRate(info, spec), spec.timeLimitMs),
      budgetMs: GROWTH_BUDGET_MS,
      turn: job,
      signal,
    };
    const growth = await measureGrowth(program, withOutputRoom(spec, pool.blobs), pool, timing);
    return { ...found, crashSite, growth };
  } finally {
    await program.discard();
  }
}
