import { allowedMs, type Runner } from "../languages/runner.js";
import { textsOf } from "../languages/source.js";
import { tracedSite } from "../languages/trace.js";
import type { Program, Source } from "../languages/types.js";
import type { Earlier } from "../rules/judging/earlier.js";
import {
  besideResult,
  type Counterexample,
  type Explanation,
  wasTooSlow,
  wrongTests,
} from "../rules/judging/help.js";
import type { Result } from "../rules/judging/verdict.js";
import { message } from "../rules/message.js";
import { atRate } from "../rules/problems/jury.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import type { Digest, ProblemSpec } from "../rules/problems/problem.js";
import type { Turn } from "../sandbox/types.js";
import { behaviourOn } from "./behaviour.js";
import { findCrashSite } from "./crash-site.js";
import { inclusionFor } from "./drivers.js";
import { behaviourOf, followLeads } from "./earlier.js";
import { shownCall } from "./functions/shown.js";
import { givingWay } from "./giving-way.js";
import { measureGrowth } from "./growth.js";
import type { Handover } from "./handover.js";
import { compilerFor } from "./included.js";
import { findLargeFailure, type LargeFailure } from "./large/find.js";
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
  readonly earlier?: Earlier;
  /** Inputs that students say break the statement. */
  readonly disputed?: readonly string[];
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

function withCall(found: Explanation, { spec, language }: ExplainingJob): Explanation {
  const { counterexample } = found;
  if (!counterexample || !spec.functions) return found;
  const { input, expected: answer, actual, verdict } = counterexample;
  const call = shownCall(spec, { input, answer, output: verdict === "WA" ? actual : undefined }, language);
  return { ...found, counterexample: { ...counterexample, call } };
}

interface Searched {
  readonly found: Explanation;
  /** The one that is shown or offered, with its whole input. */
  readonly failure?: Counterexample;
}

async function search(
  job: ExplainingJob,
  program: Program,
  pool: Consultant,
  slots: number,
  signal?: AbortSignal,
): Promise<Searched> {
  const { spec, result, language, fromTests, disputed, earlier = { compared: [], leads: [] } } = job;
  const failed = new Set(wrongTests(result).map(({ name }) => name));
  const failedTests = spec.tests.filter(({ name }) => failed.has(name));
  const behaviour = await behaviourOf(program, earlier.compared, spec, pool, job);
  let large: LargeFailure | undefined;
  const { stored, ...found } = await findCounterexample(program, spec, pool, {
    budget: Budget.of(SEARCH_BUDGET_MS, language, spec),
    failedTests,
    fromTests,
    disputed,
    verdict: result.verdict,
    allowed: guardOf(job, pool),
    lead: (going) => followLeads(earlier.leads, going, language, pool),
    async whenNone(ended): Promise<Explanation> {
      large = await findLargeFailure(ended, { program, language, failedTests, disputed, turn: job }, pool);
      return large ? { largeInput: large.largeInput, whyNone: undefined } : {};
    },
    slots,
    turn: job,
    signal,
  });
  const onLarge = large && behaviourOn(large.failure.input, large.failure);
  return {
    found: { ...besideResult(withCall(found, job), result, spec), behaviour: { ...behaviour, ...onLarge } },
    failure: found.counterexample ?? large?.failure,
  };
}

/** Finds the smallest input that breaks a program and the line at fault or, for a slow one, how its time grows. */
export async function explain(
  job: ExplainingJob,
  source: Source,
  pool: Consultant,
  runner: Runner,
  signal?: AbortSignal,
  handover?: Handover,
): Promise<Explanation> {
  const { spec, result, language } = job;
  const wrong = wrongTests(result).length > 0;
  if (!wrong && !wasTooSlow(result)) return {};
  const { whyNo } = kindOf(spec);
  if (whyNo.explaining) return { whyNone: message(whyNo.explaining) };
  // The solver and the jurors compile meanwhile.
  void pool.prepareForSearch(spec);
  const compiler = compilerFor(spec, runner, pool.blobs);
  const judged = handover?.take({ spec, language, source });
  const { program: compiled, log } = judged
    ? { program: judged, log: "" }
    : await compiler.compile(language, source, job);
  if (!compiled) throw new Error(`A program that compiled before no longer does: ${log}`);
  const program = givingWay(compiled);
  try {
    const { found, failure }: Searched = wrong
      ? await search(job, program, pool, runner.slots, signal)
      : { found: {} };
    const driven =
      !!spec.functions || (await inclusionFor(language, spec.included ?? {}, pool.blobs))?.main !== undefined;
    const crashSite =
      failure &&
      ((await findCrashSite(compiler, { language, source }, failure.input, spec, job)) ??
        tracedSite(failure, textsOf(source), driven, spec.requiredFiles));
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
