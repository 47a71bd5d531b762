import { type Message, message } from "../rules/message.js";
import type { ExampleSolution, ProblemSpec } from "../rules/problem.js";
import type { InferredLimit } from "./package.js";
import { ACCEPTED } from "./promises.js";
import { type JudgedSolution, judgeSolutions } from "./solutions.js";
import type { Workshop } from "./workshop.js";

/** For a problem that states no factor of its own. */
const USUAL: InferredLimit = { factor: 2, stepMs: 500 };
/** What solutions get while they are timed, and what a problem gets if none can be. */
export const GENEROUS_MS = 10_000;

/** From the accepted solutions that kept their promise, less their languages' allowances. */
export function suggestedTimeLimit(
  judged: readonly JudgedSolution[],
  { factor, stepMs }: InferredLimit = USUAL,
): number | undefined {
  const times = judged
    .filter(({ folder, surprise }) => folder === ACCEPTED && !surprise)
    .map(({ slowestMs, language }) => (slowestMs * factor - language.extraMs) / language.timeFactor);
  return times.length > 0 ? Math.max(1, Math.ceil(Math.max(...times) / stepMs)) * stepMs : undefined;
}

/** It is kept, so that a package which has not changed keeps its limit. */
export async function inferTimeLimit(
  spec: Omit<ProblemSpec, "timeLimitMs">,
  solutions: readonly ExampleSolution[],
  rule: InferredLimit,
  workshop: Workshop,
  { skipped, signal }: { readonly skipped: Message[]; readonly signal?: AbortSignal },
): Promise<number> {
  if (spec.outputOnly) return GENEROUS_MS;
  const accepted = solutions.filter(({ folder }) => folder === ACCEPTED);
  const { limitMs } = await workshop.memo.get<{ limitMs?: number }>(
    ["time", spec, accepted, rule],
    (kept) => kept.limitMs !== undefined,
    async () => {
      const { judged } = await judgeSolutions(accepted, { ...spec, timeLimitMs: GENEROUS_MS }, workshop, {
        signal,
      });
      return { limitMs: suggestedTimeLimit(judged, rule) };
    },
  );
  const seconds = (limitMs ?? GENEROUS_MS) / 1000;
  skipped.push(message(limitMs ? "package.timeInferred" : "package.timeAssumed", { seconds }));
  return limitMs ?? GENEROUS_MS;
}
