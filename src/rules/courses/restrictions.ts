import type { Restrictions } from "../problems/restrictions.js";
import type { Assignment, CourseRole } from "./course.js";
import { type Deadlines, deadlinesOf } from "./deadlines.js";

export const STAGES = ["upcoming", "open", "late", "closed"] as const;
export type Stage = (typeof STAGES)[number];

/** An assignment as it stands for one member of its course. */
export interface Duty {
  readonly assignment: Assignment;
  readonly role: CourseRole;
  readonly extendedTo: number | null;
  /** The latest of the class's extensions. */
  readonly lastExtendedTo: number | null;
}

export function stageAt({ opensAt, lateAfter, closesAt }: Deadlines, now: number): Stage {
  if (now < opensAt) return "upcoming";
  if (now > closesAt) return "closed";
  return now > lateAfter ? "late" : "open";
}

export function takesWork(deadlines: Deadlines, now: number): boolean {
  return deadlines.opensAt <= now && now <= deadlines.closesAt;
}

function ownDeadlines({ assignment, extendedTo }: Duty): Deadlines {
  return deadlinesOf(assignment, extendedTo ?? undefined);
}

export function isOpenToStudent(duty: Duty, now: number): boolean {
  return duty.role === "student" && takesWork(ownDeadlines(duty), now);
}

function restrictionsOfDuty({ assignment, role, lastExtendedTo }: Duty, now: number): Restrictions {
  if (role !== "student") return { sight: "granted" };
  if (now < assignment.opensAt) return {};
  return takesWork(deadlinesOf(assignment, lastExtendedTo ?? undefined), now)
    ? { sight: "granted", help: assignment.help, sealed: true }
    : { sight: "granted" };
}

/**
 * What a person's assignments say about one problem. A kind of work is refused only if none that is open
 * takes it, and never while they are `competing` on the problem.
 */
export function assignmentRestrictions(
  duties: readonly Duty[],
  now: number,
  competing: boolean,
): Restrictions[] {
  const open = competing ? [] : duties.filter((duty) => isOpenToStudent(duty, now));
  const [ways, ...others] = new Set(open.map(({ assignment }) => assignment.ways));
  return [...duties.map((duty) => restrictionsOfDuty(duty, now)), others.length === 0 ? { ways } : {}];
}
