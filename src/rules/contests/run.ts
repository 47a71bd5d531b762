import type { Verdict } from "../judging/verdict.js";

/** A submission as standings see it. */
export interface Run {
  /** Breaks ties of time. A submission's id, or a recorded run's. */
  readonly id: number;
  readonly participantId: number;
  /** A ContestProblem's id. */
  readonly problemId: number;
  /** On its participant's clock. */
  readonly elapsedMs: number;
  /** Null until it is judged. */
  readonly verdict: Verdict | null;
  readonly score: number;
  readonly groupScores?: Readonly<Record<string, number>>;
  /** It was sent during the freeze of another contest that has its sender and its problem. */
  readonly frozenElsewhere?: boolean;
}
