import type { Actor } from "../../rules/accounts/access.js";
import type { AssignedProblem, Assignment, Member } from "../../rules/courses/course.js";
import { message } from "../../rules/message.js";
import { regradedAtOf, saveRegradedAt } from "../../store/courses/grades.js";
import { present } from "../../store/database.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { findAssignment, type Seat, seatIn } from "./find.js";
import type { BookAddress } from "./gradebook.js";
import { gradesOfAssignment } from "./grades.js";

interface GradeChange {
  readonly student: Member;
  readonly problem: AssignedProblem;
  /** The points that the work earns. */
  readonly before: number;
  readonly after: number;
  /** An override stands, so the student's points stay. */
  readonly overridden: boolean;
}

export interface Regrade {
  readonly seat: Seat;
  readonly assignment: Assignment;
  /** It uses the tests as they stood at this time. */
  readonly asOf: number;
  readonly lastRegradedAt: number | null;
  readonly changes: readonly GradeChange[];
  /** How many grades wait for the judge, and so may change too. */
  readonly pending: number;
}

/** What grading a closed assignment on the current tests would change. */
export function previewRegrade(
  site: Site,
  actor: Actor,
  address: Required<BookAddress>,
  at = site.now(),
): Regrade {
  const seat = seatIn(site, actor, address.slug, "instructor");
  const assignment = findAssignment(site, seat, address.assignment);
  const lastRegradedAt = regradedAtOf(site.db, assignment.id);
  const asOf = Math.max(Math.min(at, site.now()), lastRegradedAt ?? 0);
  const current = gradesOfAssignment(site, assignment, seat.account).rows;
  const { rows } = gradesOfAssignment(site, assignment, seat.account, asOf);
  const changes = rows.flatMap(({ student, cells }, row) =>
    cells.flatMap(({ problem, earned: after, override }, column) => {
      const before = present(current[row]?.cells[column]).earned;
      return before === after ? [] : { student, problem, before, after, overridden: override !== null };
    }),
  );
  const pending = rows.flatMap(({ cells }) => cells).filter((cell) => cell.pending).length;
  return { seat, assignment, asOf, lastRegradedAt, changes, pending };
}

/** Given a preview's `asOf`, it leaves out tests that were changed since. */
export function regrade(site: Site, actor: Actor, address: Required<BookAddress>, asOf?: number): Regrade {
  const done = site.db.transaction(() => {
    const preview = previewRegrade(site, actor, address, asOf);
    const { seat, assignment, changes } = preview;
    saveRegradedAt(site.db, assignment.id, preview.asOf);
    const values = { course: seat.course.slug, slug: assignment.slug, changed: changes.length };
    audit(site, seat.account, message("grades.audit.regraded", values));
    return preview;
  });
  site.events.publish(`course:${done.seat.course.id}`);
  return done;
}
