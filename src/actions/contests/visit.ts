import type { Contest, Participant } from "../../rules/contests/contest.js";
import type { Phase, Window } from "../../rules/contests/phase.js";

/** A contest as one actor meets it now. `window` and `phase` are on their own clock, if they take part. */
export interface Visit {
  readonly contest: Contest;
  readonly participant?: Participant;
  readonly window: Window;
  readonly phase: Phase;
  /** Whether the actor runs this contest. */
  readonly manages: boolean;
}
