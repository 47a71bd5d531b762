import type { WorkPool } from "../pool/work-pool.js";
import { type Message, message } from "../rules/message.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import type { ExampleSolution, ProblemSpec } from "../rules/problems/problem.js";
import type { InferredLimit } from "./package.js";
import { ACCEPTED } from "./promises.js";
import { type JudgedSolution, judgeSolutions } from "./solutions.js";

/** For a problem that states no factor of its own. */
const USUAL: InferredLimit = { factor: 2, stepMs: 500 };
/** What solutions get while they are timed, and what a problem gets if none can be. */
export const GENEROUS_MS = 10_000;

function isTimed({ folder, timed = folder === ACCEPTED }: ExampleSolution): boolean {
  return timed !== false;
}

function slowestTimed({ timed, result, slowestMs }: JudgedSolution): number {
  if (typeof timed !== "object") return slowestMs;
  const tests = result.tests.filter(({ name }) => timed.includes(name));
  return tests.reduce((most, { timeMs = 0 }) => Math.max(most, timeMs), 0);
}

/** One that must be too slow elsewhere cannot keep that promise while it is timed. */
function ranAsMeant({ timed, result, surprise }: JudgedSolution): boolean {
  if (typeof timed !== "object") return !surprise;
  const tests = result.tests.filter(({ name }) => timed.includes(name));
  return tests.length > 0 && tests.every(({ verdict }) => verdict !== "TLE");
}

/** From the timed solutions that kept their promise, less their languages' allowances. */
export function suggestedTimeLimit(
  judged: readonly JudgedSolution[],
  { factor, stepMs }: InferredLimit = USUAL,
): number | undefined {
  const times = judged
    .filter((solution) => isTimed(solution) && ranAsMeant(solution))
    .map(
      (solution) =>
        (slowestTimed(solution) * factor - solution.language.extraMs) / solution.language.timeFactor,
    );
  return times.length > 0 ? Math.max(1, Math.ceil(Math.max(...times) / stepMs)) * stepMs : undefined;
}

/** It is kept, so that a package which has not changed keeps its limit. */
export async function inferTimeLimit(
  spec: Omit<ProblemSpec, "timeLimitMs">,
  solutions: readonly ExampleSolution[],
  rule: InferredLimit,
  pool: WorkPool,
  { skipped, signal }: { readonly skipped: Message[]; readonly signal?: AbortSignal },
): Promise<number> {
  if (!kindOf(spec).runsPrograms) return GENEROUS_MS;
  const timed = solutions.filter(isTimed);
  const { limitMs } = await pool.memo.get<{ limitMs?: number }>(
    ["time", spec, timed, rule],
    (kept) => kept.limitMs !== undefined,
    async () => {
      const generous = { ...spec, timeLimitMs: GENEROUS_MS };
      const options = { signal, thorough: true };
      const whole = timed.filter((solution) => typeof solution.timed !== "object");
      const { judged } = await judgeSolutions(whole, generous, pool, options);
      // On its other tests, each of these would use up the generous limit.
      for (const solution of timed) {
        const names = solution.timed;
        if (typeof names !== "object") continue;
        const tests = spec.tests.filter(({ name }) => names.includes(name));
        const groups = spec.groups.filter(({ name }) => tests.some(({ group }) => group === name));
        judged.push(
          ...(await judgeSolutions([solution], { ...generous, tests, groups }, pool, options)).judged,
        );
      }
      // Wrong solutions alone say nothing of what a right one needs.
      const sound = judged.some(
        (solution) =>
          ranAsMeant(solution) &&
          (solution.folder === ACCEPTED || !timed.some(({ folder }) => folder === ACCEPTED)),
      );
      return { limitMs: sound ? suggestedTimeLimit(judged, rule) : undefined };
    },
  );
  const seconds = (limitMs ?? GENEROUS_MS) / 1000;
  skipped.push(message(limitMs ? "package.timeInferred" : "package.timeAssumed", { seconds }));
  return limitMs ?? GENEROUS_MS;
}
