import type { Actor } from "../../../rules/accounts/access.js";
import type { Assignment, Member } from "../../../rules/courses/course.js";
import { type Deadlines, deadlinesOf } from "../../../rules/courses/deadlines.js";
import { memberNamed } from "../../../rules/courses/named-member.js";
import { message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { announcedTime, parseTime } from "../../../rules/times.js";
import { extensionsOf, saveExtension } from "../../../store/courses/assignments.js";
import { studentsOfCourse } from "../../../store/courses/courses.js";
import type { Site } from "../../site.js";
import { findAssignment, type Seat, seatIn } from "../find.js";
import { auditAssignment } from "./lifecycle.js";

export interface Extension {
  readonly student: Member;
  readonly extendedTo: number;
  /** Those in force, which follow the class's once it is due later still. */
  readonly deadlines: Deadlines;
}

export interface Extensions {
  readonly seat: Seat;
  readonly assignment: Assignment;
  readonly students: readonly Member[];
  readonly extensions: readonly Extension[];
}

export function readExtensions(site: Site, actor: Actor, course: string, slug: string): Extensions {
  const seat = seatIn(site, actor, course, "assistant");
  const assignment = findAssignment(site, seat, slug);
  const students = studentsOfCourse(site.db, seat.course.id);
  const times = extensionsOf(site.db, assignment.id);
  const extensions = students.flatMap((student) => {
    const extendedTo = times.get(student.userId);
    if (extendedTo === undefined) return [];
    return { student, extendedTo, deadlines: deadlinesOf(assignment, extendedTo) };
  });
  return { seat, assignment, students, extensions };
}

function studentNamed(students: readonly Member[], name: string): Member {
  const student = memberNamed(students, name);
  if (!student) throw new Refusal("invalid", "homework.error.noSuchStudent", { name });
  return student;
}

/** `student` is a username, student number or name. A `dueAt` of null takes the extension back. */
export function extend(
  site: Site,
  actor: Actor,
  course: string,
  slug: string,
  wanted: { readonly student: string; readonly dueAt: string | null },
): Member {
  const { courseId, student } = site.db.transaction(() => {
    const { seat, assignment, students, extensions } = readExtensions(site, actor, course, slug);
    const { timeZone } = seat.course;
    const student = studentNamed(students, wanted.student);
    const dueAt =
      wanted.dueAt === null ? null : parseTime(wanted.dueAt, timeZone, message("homework.field.extendedTo"));
    if (dueAt !== null && dueAt <= assignment.dueAt)
      throw new Refusal("invalid", "homework.error.notLater", {
        due: announcedTime(assignment.dueAt, timeZone),
      });
    if (dueAt !== (extensions.find((each) => each.student === student)?.extendedTo ?? null)) {
      saveExtension(site.db, assignment.id, student.userId, dueAt);
      const about = { slug, username: student.username };
      if (dueAt === null) auditAssignment(site, seat, "unextended", about);
      else auditAssignment(site, seat, "extended", { ...about, due: announcedTime(dueAt, timeZone) });
    }
    return { courseId: seat.course.id, student };
  });
  site.events.publish(`course:${courseId}`, `student:${student.userId}`);
  return student;
}
