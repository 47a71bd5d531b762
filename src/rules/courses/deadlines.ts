import { MINUTE_MS } from "../durations.js";
import type { AssignmentSettings } from "./assignment.js";

/** One student's times. Work counts from `opensAt` up to and including `closesAt`. */
export interface Deadlines {
  readonly opensAt: number;
  readonly dueAt: number;
  /** The end of the grace period. */
  readonly lateAfter: number;
  readonly closesAt: number;
  readonly extended: boolean;
}

/**
 * Of the class's due time and a student's extension, the later applies. The cut-off does not move with an
 * extension, but never comes before its grace period ends.
 */
export function deadlinesOf(
  assignment: Pick<AssignmentSettings, "opensAt" | "dueAt" | "graceMinutes" | "cutOffAt">,
  extendedTo?: number,
): Deadlines {
  const { opensAt, graceMinutes, cutOffAt } = assignment;
  const dueAt = Math.max(assignment.dueAt, extendedTo ?? assignment.dueAt);
  const lateAfter = dueAt + graceMinutes * MINUTE_MS;
  const closesAt = Math.max(lateAfter, cutOffAt ?? lateAfter);
  return { opensAt, dueAt, lateAfter, closesAt, extended: dueAt > assignment.dueAt };
}
