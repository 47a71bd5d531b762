import type { Contest } from "./contest.js";
import { FORMATS } from "./formats/index.js";
import { frozenFromMs } from "./phase.js";

/** When the submissions were made whose results a change of settings would give away, if it would. */
export function spanRevealed(
  before: Contest,
  after: Contest,
  now: number,
): { from: number; until: number } | undefined {
  const isBlind = ({ scoring, overAt }: Contest): boolean => FORMATS[scoring].hidesResults && now < overAt;
  const freezeOf = (contest: Contest): number => contest.startsAt + (frozenFromMs(contest) ?? Infinity);
  if (isBlind(after)) return undefined;
  if (isBlind(before)) return { from: 0, until: Infinity };
  const [from, until] = [freezeOf(before), freezeOf(after)];
  return from < until ? { from, until } : undefined;
}
