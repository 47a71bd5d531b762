import { isWithheld, type Viewer } from "../../rules/contests/withholding.js";
import { Calendar } from "../../rules/courses/calendar.js";
import type { AssignedProblem, Assignment, Member } from "../../rules/courses/course.js";
import { type Deadlines, deadlinesOf } from "../../rules/courses/deadlines.js";
import {
  type Grade,
  gradeOf,
  type HandedIn,
  rescaled,
  type Try,
  totalPoints,
  triesOf,
} from "../../rules/courses/grades.js";
import { append } from "../../rules/lists.js";
import { assignedProblems, extensionsOf } from "../../store/courses/assignments.js";
import { courseById, studentsOfCourse } from "../../store/courses/courses.js";
import {
  type GradeKey,
  overridesOf,
  regradedAtOf,
  type StoredOverride,
  type StoredWork,
  workOn,
} from "../../store/courses/grades.js";
import type { Site } from "../site.js";

export interface ProblemGrade extends Grade {
  readonly problem: AssignedProblem;
}

export interface StudentGrades {
  readonly deadlines: Deadlines;
  /** In the assignment's order. */
  readonly cells: readonly ProblemGrade[];
  readonly points: number;
  readonly maxPoints: number;
}

export interface ClassGrades {
  readonly problems: readonly AssignedProblem[];
  readonly maxPoints: number;
  /** The course's students, by username. */
  readonly rows: readonly (StudentGrades & { readonly student: Member })[];
}

/** A result that a contest keeps from the viewer is pending. */
function seenBy(viewer: Viewer | undefined, work: StoredWork): HandedIn {
  const { userId, withheldFrom, results } = work;
  const verdict = results.at(-1)?.verdict;
  return isWithheld(viewer, { userId, withheldFrom, verdict }) ? { ...work, results: [] } : work;
}

const keyOf = ({ userId, problemId }: GradeKey): string => `${userId} ${problemId}`;

/** Reads all that an assignment's grades come from, in a few queries whatever the size of the class. */
class Marker {
  readonly problems: AssignedProblem[];
  readonly maxPoints: number;
  readonly #assignment: Assignment;
  readonly #calendar: Calendar;
  readonly #extensions: ReadonlyMap<number, number>;
  readonly #regradedAt: number | null;
  readonly #overrides = new Map<string, StoredOverride>();
  readonly #work = new Map<string, HandedIn[]>();

  constructor(
    { db }: Site,
    assignment: Assignment,
    viewer: Viewer | undefined,
    { userId, regradedAt }: { userId?: number; regradedAt?: number },
  ) {
    this.#assignment = assignment;
    this.#calendar = new Calendar(courseById(db, assignment.courseId).timeZone);
    this.problems = assignedProblems(db, assignment.id);
    this.maxPoints = totalPoints(this.problems.map(({ weight }) => weight));
    this.#extensions = extensionsOf(db, assignment.id);
    this.#regradedAt = regradedAt ?? regradedAtOf(db, assignment.id);
    for (const override of overridesOf(db, assignment.id)) this.#overrides.set(keyOf(override), override);
    const lastClose = deadlinesOf(assignment, Math.max(...this.#extensions.values())).closesAt;
    // One student's tries are listed with those that came too early or too late.
    const span =
      userId === undefined
        ? { from: assignment.opensAt, until: lastClose }
        : { from: 0, until: Number.MAX_SAFE_INTEGER, userId };
    for (const work of workOn(db, assignment, span)) append(this.#work, keyOf(work), seenBy(viewer, work));
  }

  grades(userId: number): StudentGrades {
    const cells = this.problems.map((problem) => {
      const override = this.#override(userId, problem);
      return Object.assign(gradeOf(...this.#evidence(userId, problem), override), { problem });
    });
    const points = totalPoints(cells.map((cell) => cell.points));
    return { deadlines: this.#deadlines(userId), cells, points, maxPoints: this.maxPoints };
  }

  tries(userId: number, problem: AssignedProblem): Try[] {
    return triesOf(...this.#evidence(userId, problem));
  }

  #override(userId: number, { problemId, weight }: AssignedProblem): Grade["override"] {
    const given = this.#overrides.get(keyOf({ userId, problemId }));
    if (!given) return null;
    const { points, outOf, reason, createdAt } = given;
    return { points: rescaled(points, outOf, weight), reason, createdAt };
  }

  #deadlines(userId: number): Deadlines {
    return deadlinesOf(this.#assignment, this.#extensions.get(userId));
  }

  #evidence(userId: number, { problemId, weight }: AssignedProblem): Parameters<typeof triesOf> {
    const { penaltyPerDay, tries, ways } = this.#assignment;
    const deadlines = this.#deadlines(userId);
    return [
      {
        penaltyPerDay,
        tries,
        ways,
        deadlines,
        calendar: this.#calendar,
        weight,
        regradedAt: this.#regradedAt,
      },
      this.#work.get(keyOf({ userId, problemId })) ?? [],
    ];
  }
}

/** As the student sees them, unless there is another `viewer`. The caller authorises. */
export function gradesOfStudent(
  site: Site,
  assignment: Assignment,
  userId: number,
  viewer: Viewer = { id: userId, role: "student" },
): StudentGrades {
  return new Marker(site, assignment, viewer, { userId }).grades(userId);
}

/** All of a student's submissions on one problem, oldest first. The caller authorises. */
export function triesOfStudent(
  site: Site,
  assignment: Assignment,
  { userId, problem }: { userId: number; problem: AssignedProblem },
  viewer: Viewer,
): Try[] {
  return new Marker(site, assignment, viewer, { userId }).tries(userId, problem);
}

/**
 * The caller authorises. Without a `viewer`, every result that a contest withholds is pending. `regradedAt` gives
 * what a regrade at that time would.
 */
export function gradesOfAssignment(
  site: Site,
  assignment: Assignment,
  viewer?: Viewer,
  regradedAt?: number,
): ClassGrades {
  const marker = new Marker(site, assignment, viewer, { regradedAt });
  const rows = studentsOfCourse(site.db, assignment.courseId).map((student) =>
    Object.assign(marker.grades(student.userId), { student }),
  );
  return { problems: marker.problems, maxPoints: marker.maxPoints, rows };
}

/** The tries behind `gradesOfAssignment`: for each student, a list for each problem. The caller authorises. */
export function triesOfAssignment(
  site: Site,
  assignment: Assignment,
  viewer: Viewer,
): { problems: readonly AssignedProblem[]; rows: { student: Member; tries: Try[][] }[] } {
  const marker = new Marker(site, assignment, viewer, {});
  const rows = studentsOfCourse(site.db, assignment.courseId).map((student) => ({
    student,
    tries: marker.problems.map((each) => marker.tries(student.userId, each)),
  }));
  return { problems: marker.problems, rows };
}
