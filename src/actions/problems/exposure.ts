import type { Assignment } from "../../rules/courses/course.js";
import { HOUR_MS } from "../../rules/durations.js";
import { type Message, message } from "../../rules/message.js";
import { announcedTime } from "../../rules/times.js";
import { contestsWith } from "../../store/contests/contests.js";
import { assignedProblems, assignmentsOf } from "../../store/courses/assignments.js";
import { courseById } from "../../store/courses/courses.js";
import { isAssignedLater } from "../../store/courses/unopened.js";
import { type Problem, problemById } from "../../store/problems/problems.js";
import { type Confirmable, demandConfirmation } from "../confirming.js";
import type { Site } from "../site.js";

/** Something new that began within this time is meant to be under way. An earlier time may be mistyped, or in the wrong zone. */
export const JUST_BEGUN_MS = 3 * HOUR_MS;

/** What a draft is being kept secret for. */
export function reasonsToKeepSecret(site: Site, { id, slug }: Problem): Message[] {
  const now = site.now();
  return [
    ...contestsWith(site.db, id, now).map(({ title }) => message("confirm.keptForContest", { slug, title })),
    // Its course may be another instructor's, so it is not named.
    ...(isAssignedLater(site.db, id, now) ? [message("confirm.keptForAssignment", { slug })] : []),
  ];
}

/** Publishing a draft is plainly meant, unless something is waiting for it. Archiving and sharing show it as a side effect. */
export function exposureBySettings(site: Site, before: Problem, after: Problem): Message[] {
  if (after.hidden) return [];
  const { slug, courseId } = before;
  const leavesCourse = courseId !== null && after.courseId !== courseId;
  return [
    ...(before.hidden ? reasonsToKeepSecret(site, before) : []),
    ...(before.hidden && after.archived ? [message("confirm.archivedDraft", { slug })] : []),
    ...(leavesCourse
      ? [message("confirm.leavesCourse", { slug, title: courseById(site.db, courseId).title })]
      : []),
  ];
}

/** The ids of the problems that a course's assignments have shown to its students. */
function problemsOpenIn(site: Site, courseId: number): Set<number> {
  const opened = assignmentsOf(site.db, courseId).filter(({ opensAt }) => opensAt <= site.now());
  return new Set(opened.flatMap(({ id }) => assignedProblems(site.db, id).map(({ problemId }) => problemId)));
}

/**
 * Call it before an assignment of the course is made or changed, and give the result to the function that it returns,
 * in one transaction. That asks before the students are shown a draft.
 */
export function guardOpening(
  site: Site,
  courseId: number,
  change: Confirmable,
): (assignment: Assignment, isNew?: boolean) => void {
  const known = problemsOpenIn(site, courseId);
  return ({ id, opensAt }, isNew = false) => {
    if (opensAt > site.now() - (isNew ? JUST_BEGUN_MS : 0)) return;
    const drafts = assignedProblems(site.db, id).filter(
      ({ problemId }) => !known.has(problemId) && problemById(site.db, problemId).hidden,
    );
    if (drafts.length === 0) return;
    const slugs = drafts.map(({ slug }) => slug).join(", ");
    const time = announcedTime(opensAt, courseById(site.db, courseId).timeZone);
    demandConfirmation(change, [message("confirm.toClass", { slugs, time })]);
  };
}
