import type { Contest, Participant } from "./contest.js";
import { FORMATS } from "./formats/index.js";
import { asPending, type ParticipantRuns, withheld } from "./lines.js";
import { frozenFromMs, phaseAt, windowOf } from "./phase.js";

/** What a set of viewers may see of a contest. Times are on the contest's clock. */
export interface StandingsView {
  readonly kind: "staff" | "public" | "virtual";
  readonly upcoming: boolean;
  /** Results from here on are pending. */
  readonly hiddenFromMs?: number;
  /** The format hides every result for now, the viewer's own included. */
  readonly sealed: boolean;
  /** The freeze has begun and is not lifted. */
  readonly frozen: boolean;
  /** The virtual participant whose view it is. */
  readonly visitorId?: number;
  /** Set while their clock runs: the others' later runs are yet to come. */
  readonly untilMs?: number;
}

export const STAFF_VIEW: StandingsView = { kind: "staff", upcoming: false, sealed: false, frozen: false };

/** The public's, unless the participant is virtual. */
export function viewAt(contest: Contest, now: number, participant?: Participant): StandingsView {
  const visitor = participant?.virtualStart === null ? undefined : participant;
  const window = windowOf(contest, visitor);
  const phase = phaseAt(window, now);
  const replaying = visitor !== undefined && phase !== "ended";
  const freezeMs = frozenFromMs(replaying ? { ...contest, thawedAt: null } : contest);
  const sealed = FORMATS[contest.scoring].hidesResults && (replaying || now < contest.overAt);
  const elapsedMs = now - window.startsAt;
  return {
    kind: visitor ? "virtual" : "public",
    upcoming: phase === "upcoming",
    hiddenFromMs: sealed ? 0 : freezeMs,
    sealed,
    frozen: freezeMs !== undefined && elapsedMs >= freezeMs,
    visitorId: visitor?.id,
    untilMs: replaying ? elapsedMs : undefined,
  };
}

/** An entry as its own participant sees it. */
export function seenByOwner(view: StandingsView, entry: ParticipantRuns): ParticipantRuns {
  return view.sealed ? withheld(entry, 0) : entry;
}

/** An entry as the view lists it, if it does. Nothing that is withheld gets past this function. */
export function seenIn(view: StandingsView, entry: ParticipantRuns): ParticipantRuns | undefined {
  const { participant, runs } = entry;
  if (participant.id === view.visitorId) return seenByOwner(view, entry);
  if (participant.virtualStart !== null && view.kind !== "staff") return undefined;
  const { untilMs } = view;
  const made = untilMs === undefined ? runs : runs.filter(({ elapsedMs }) => elapsedMs <= untilMs);
  const shown =
    view.kind === "staff" ? made : made.map((run) => (run.frozenElsewhere ? asPending(run) : run));
  return withheld({ participant, runs: shown }, view.hiddenFromMs);
}
