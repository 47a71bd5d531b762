import { type Account, isStaff } from "../accounts/access.js";
import type { Verdict } from "../judging/verdict.js";
import type { Contest, Participant } from "./contest.js";
import { FORMATS } from "./formats/index.js";
import { frozenFromMs, windowOf } from "./phase.js";

/** Staff see every result. One that is kept from its owner is kept from the public too. */
export type WithheldFrom = "public" | "owner";

export type Viewer = Pick<Account, "id" | "role">;

interface Sent {
  readonly userId: number;
  readonly withheldFrom: WithheldFrom | null;
  readonly verdict?: Verdict | null;
}

/** Whether a result is kept from this viewer. Its sender always learns of a compile error. */
export function isWithheld(viewer: Viewer | undefined, { userId, withheldFrom, verdict }: Sent): boolean {
  if (!withheldFrom || isStaff(viewer)) return false;
  return viewer?.id !== userId || (withheldFrom === "owner" && verdict !== "CE");
}

/** A submission by a participant, on one of the contest's problems. */
export interface Exposure {
  readonly createdAt: number;
  /** Of the result that counts, if there is one. */
  readonly judgedAt: number | null;
  /** It was made in this contest, rather than in practice or in another. */
  readonly inContest: boolean;
  /** It was made in some contest, and not in a virtual run. */
  readonly live: boolean;
}

/**
 * What one contest asks. It covers practice too, since the same program sent again, or an earlier one that is
 * rejudged, would tell what the contest's submission got. A virtual run has no say over a live contest.
 */
export function withheldFrom(
  contest: Contest,
  participant: Participant,
  { createdAt, judgedAt, inContest, live }: Exposure,
  now: number,
): WithheldFrom | undefined {
  if (live && participant.virtualStart !== null) return undefined;
  const { startsAt, endsAt } = windowOf(contest, participant);
  const hiding = FORMATS[contest.scoring].hidesResults && now < Math.max(endsAt, contest.overAt);
  if (hiding && (inContest || (judgedAt ?? now) >= startsAt)) return "owner";
  const frozen = createdAt - startsAt >= (frozenFromMs(contest) ?? Number.POSITIVE_INFINITY);
  return frozen && (inContest || participant.virtualStart === null) ? "public" : undefined;
}

/** Submissions made before this time need no looking at; without one, none does. `lastEndsAt` counts virtual participants. */
export function earliestWithheld(contest: Contest, lastEndsAt: number, now: number): number | undefined {
  if (FORMATS[contest.scoring].hidesResults && now < lastEndsAt) return 0;
  const frozenMs = frozenFromMs(contest);
  return frozenMs === undefined || now < contest.startsAt + frozenMs
    ? undefined
    : contest.startsAt + frozenMs;
}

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
