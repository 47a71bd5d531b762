import type { CourseRole } from "./course.js";
import { deadlinesOf } from "./deadlines.js";
import type { Duty } from "./restrictions.js";

/** A course that a submission is sent for. Only what is sent as a student counts there. */
export interface Addressee {
  readonly courseId: number;
  readonly asStudent: boolean;
}

interface Sending {
  /** Set if the problem is private to a course. */
  readonly privateTo: number | null;
  readonly bySiteStaff: boolean;
  /** The sender's, by course id. */
  readonly roles: ReadonlyMap<number, CourseRole>;
  /** The sender's, on this problem. */
  readonly duties: readonly Duty[];
  readonly at: number;
}

/**
 * A closed assignment has a claim, since an extension may yet cover the work. It loses it to one that opened after
 * it closed, so last term's staff do not read this term's homework.
 */
function coursesThatSetIt({ duties, at }: Sending): number[] {
  const opened = duties.filter(({ role, assignment }) => role === "student" && assignment.opensAt <= at);
  const lastOpening = Math.max(...opened.map(({ assignment }) => assignment.opensAt));
  return opened
    .filter(
      ({ assignment, extendedTo }) =>
        deadlinesOf(assignment, extendedTo ?? undefined).closesAt >= lastOpening,
    )
    .map(({ assignment }) => assignment.courseId);
}

function courseIdsOf(sending: Sending): number[] {
  const { privateTo, bySiteStaff, roles } = sending;
  if (privateTo !== null) return [privateTo];
  const setters = coursesThatSetIt(sending);
  if (setters.length > 0) return [...new Set(setters)];
  return [...roles.keys()].filter((id) => !bySiteStaff || roles.get(id) === "student");
}

/** The course that owns the problem; else the sender's courses that have set it; else all that answer for them. */
export function addresseesOf(sending: Sending): Addressee[] {
  return courseIdsOf(sending).map((courseId) => ({
    courseId,
    asStudent: sending.roles.get(courseId) === "student",
  }));
}
