import type { Participant } from "../../rules/contests/contest.js";
import type { Assignment } from "../../rules/courses/course.js";
import type { CombinedRestrictions } from "../../rules/problems/restrictions.js";
import type { Placing } from "../../store/contests/placings.js";
import type { Problem } from "../../store/problems/problems.js";
import type { Visit } from "../contests/visit.js";

export type Placed = Placing & Visit;

/** A contest that the actor takes part in, and a problem's place in it. */
export type ContestEntry = Placed & { readonly participant: Participant };

/**
 * A problem as one actor meets it now. For a student, `ways`, `help`, `versionId` and the rest are those
 * in force. Staff get the stored settings, since they edit them.
 */
export interface MetProblem extends Problem, CombinedRestrictions {
  /** Those that take the actor's work on it now. The first takes work that names no contest. */
  readonly entries: readonly ContestEntry[];
  /** Those in which the actor's time is over. */
  readonly pastEntries: readonly ContestEntry[];
  /** A contest on it is running, whether or not the actor takes part. */
  readonly contested: boolean;
  /** Those that take the actor's work on it now, by due time. */
  readonly assignments: readonly Assignment[];
}
