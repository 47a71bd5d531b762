import { type Account, type Actor, demand, hasRole, isStaff } from "../../rules/accounts/access.js";
import { isWithheld } from "../../rules/contests/withholding.js";
import { type Course, hasCourseRole } from "../../rules/courses/course.js";
import { groupedBy } from "../../rules/lists.js";
import type { Localized } from "../../rules/message.js";
import { naturally } from "../../rules/natural-order.js";
import { Refusal } from "../../rules/refusal.js";
import { type Cell, cellOf } from "../../rules/training/cell.js";
import { courseById, studentsOfCourse } from "../../store/courses/courses.js";
import { asOverseer } from "../../store/courses/oversight.js";
import { courseRolesOf, coursesTaughtBy } from "../../store/courses/private-problems.js";
import { latestStudentsOn, type WorkQuery, workOfStudents } from "../../store/training/work.js";
import { nameFor, realNameFor } from "../accounts/privacy/names.js";
import { seatIn } from "../courses/find.js";
import type { Site } from "../site.js";
import type { MetList } from "./find.js";
import { type FollowedList, readList } from "./progress.js";

/** A whole site may have too many to read at once. */
export const MOST_WITHOUT_COURSE = 300;

interface Student {
  /** Their username or, if the reader may not know that, their nickname. */
  readonly user: string;
  readonly realName: string | null;
}

interface Column {
  readonly slug: string;
  readonly title: Localized;
}

export interface Grid {
  readonly followed: FollowedList;
  /** Whose students it shows. Without one, those whose work the reader may read. */
  readonly course: Course | undefined;
  readonly sections: { readonly title: Localized; readonly size: number }[];
  readonly problems: (Column & { readonly solved: number })[];
  /** Each has a cell for each problem. */
  readonly rows: (Student & { readonly solved: number; readonly cells: (Cell | null)[] })[];
  /** Those who have tried most come first. */
  readonly stuck: (Student & Cell & { readonly problem: Column })[];
}

/** The courses whose students the actor can follow through a list of the site. */
export function coachedCourses(site: Site, actor: Actor): Pick<Course, "slug" | "title">[] {
  if (!actor) return [];
  if (hasRole(actor, "admin")) return coursesTaughtBy(site.db);
  const served = [...courseRolesOf(site.db, actor)].filter(([, role]) => hasCourseRole(role, "assistant"));
  return served.map(([id]) => courseById(site.db, id)).sort((one, other) => other.id - one.id);
}

export function mayReadGrid(site: Site, actor: Actor, { coaches, course }: MetList): boolean {
  return coaches || (!course && coachedCourses(site, actor).length > 0);
}

function courseShown(site: Site, account: Account, met: MetList, asked?: string): Course | undefined {
  if (met.course && asked && asked !== met.course.slug)
    throw new Refusal("invalid", "training.error.otherCourse");
  const slug = met.course?.slug || asked || (!isStaff(account) && coachedCourses(site, account)[0]?.slug);
  if (slug) return seatIn(site, account, slug, "assistant").course;
  demand(account, "instructor");
  return undefined;
}

function studentsFor(site: Site, account: Account, query: WorkQuery): (Student & { userId: number })[] {
  if (query.courseId !== null)
    return studentsOfCourse(site.db, query.courseId).map((member) => ({ ...member, user: member.username }));
  return latestStudentsOn(site.db, query, MOST_WITHOUT_COURSE)
    .map(({ userId, username }) => ({
      userId,
      user: nameFor(site, account, username),
      realName: realNameFor(site, account, username) ?? null,
    }))
    .sort((one, other) => naturally(one.user, other.user));
}

/** Students by problems, from the work that the actor may read as staff. `section` counts from 1. */
export function readGrid(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: { readonly course?: string; readonly section?: number } = {},
): Grid {
  demand(actor, "student");
  const followed = readList(site, actor, slug);
  const course = courseShown(site, actor, followed, wanted.course);
  const sections = followed.sections
    .filter((_, index) => !wanted.section || wanted.section === index + 1)
    .map(({ title, steps }) => ({ title, steps: steps.filter(({ state }) => state !== "archived") }))
    .filter(({ steps }) => steps.length > 0);
  const steps = sections.flatMap((section) => section.steps);
  const query = {
    ...asOverseer(actor, site.now()),
    problemIds: steps.map(({ id }) => id),
    courseId: course?.id ?? null,
  };
  const students = studentsFor(site, actor, query);
  const userIds = students.map(({ userId }) => userId);
  const work = groupedBy(
    workOfStudents(site.db, query, userIds).map((each) =>
      isWithheld(actor, each) ? { ...each, verdict: null, score: 0 } : each,
    ),
    ({ userId }) => userId,
  );
  const isSolved = (cell?: Cell | null): boolean => cell?.standing === "solved";
  const rows = students.map(({ userId, user, realName }) => {
    const tries = groupedBy(work.get(userId) ?? [], ({ problemId }) => problemId);
    const cells = steps.map(({ id }) => cellOf(tries.get(id) ?? []));
    return { user, realName, solved: cells.filter(isSolved).length, cells };
  });
  const problems = steps.map(({ slug, title }, index) => ({
    slug,
    title,
    solved: rows.filter(({ cells }) => isSolved(cells[index])).length,
  }));
  const stuck = rows.flatMap(({ user, realName, cells }) =>
    problems.flatMap((problem, index) => {
      const cell = cells[index];
      return cell?.standing === "stuck" ? { user, realName, problem, ...cell } : [];
    }),
  );
  return {
    followed,
    course,
    sections: sections.map((section) => ({ title: section.title, size: section.steps.length })),
    problems,
    rows,
    stuck: stuck.sort((one, other) => other.tries - one.tries),
  };
}
