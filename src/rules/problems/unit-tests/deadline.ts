import type { Contest, Participant } from "../../contests/contest.js";
import { phaseAt, windowOf } from "../../contests/phase.js";
import { deadlinesOf } from "../../courses/deadlines.js";
import type { Duty } from "../../courses/restrictions.js";

/**
 * Whether a student has had a deadline on a problem, and has none to come. A deadline is the last moment at
 * which their work counts, late or not. A contest's is that of its last contestant.
 */
export function isPastDeadline(
  duties: readonly Duty[],
  contests: readonly { readonly contest: Contest; readonly participant?: Participant }[],
  now: number,
): boolean {
  const closed = duties.map(
    ({ assignment, extendedTo }) => now > deadlinesOf(assignment, extendedTo ?? undefined).closesAt,
  );
  const ended = contests.flatMap(({ contest, participant }) => {
    const over = [windowOf(contest), windowOf(contest, participant)].every(
      (window) => phaseAt(window, now) === "ended",
    );
    // Another's contest that is over was no deadline of theirs.
    return over && !participant ? [] : [over];
  });
  return closed.length + ended.length > 0 && [...closed, ...ended].every(Boolean);
}
