import { isDeepStrictEqual } from "node:util";
import { type Account, hasRole } from "../../../rules/accounts/access.js";
import { type Assignment, hasCourseRole } from "../../../rules/courses/course.js";
import { deadlinesOf } from "../../../rules/courses/deadlines.js";
import { HELP_KINDS } from "../../../rules/judging/help.js";
import { type Message, message } from "../../../rules/message.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import type { ProblemContent, ProblemSpec } from "../../../rules/problems/problem.js";
import { untestedGroups } from "../../../rules/problems/states.js";
import { refuseFor } from "../../../rules/refusal.js";
import { shareAWay, takes, type Ways } from "../../../rules/submissions/work.js";
import { announcedTime } from "../../../rules/times.js";
import { contestById, problemsOfContest } from "../../../store/contests/contests.js";
import { assignmentsEverywhereWith, lastExtensionOf } from "../../../store/courses/assignments.js";
import { courseById, memberOf } from "../../../store/courses/courses.js";
import { contentOf, type Problem, problemById } from "../../../store/problems/problems.js";
import { versionById } from "../../../store/problems/versions.js";
import type { Site } from "../../site.js";

/** Whether a change would harm an assignment that is open, or else still to open. */
type Harm = (assignment: Assignment, isOpen: boolean, closesAt: number) => boolean;

/** Any instructor may change a shared problem, but not to the harm of a course whose staff they are not on. */
function objectionTo(site: Site, actor: Account, problem: Problem, harms: Harm): Message | undefined {
  if (hasRole(actor, "admin")) return undefined;
  const { db } = site;
  for (const assignment of assignmentsEverywhereWith(db, problem.id)) {
    if (hasCourseRole(memberOf(db, assignment.courseId, actor.id)?.role, "assistant")) continue;
    const { opensAt, closesAt } = deadlinesOf(assignment, lastExtensionOf(db, assignment));
    if (site.now() > closesAt || !harms(assignment, opensAt <= site.now(), closesAt)) continue;
    const { title, timeZone } = courseById(db, assignment.courseId);
    const until = announcedTime(closesAt, timeZone);
    return message("homework.error.protected", { slug: problem.slug, course: title, until });
  }
  return undefined;
}

function losesWay({ ways }: Assignment, before: Ways, after: Ways): boolean {
  return (["program", "answers"] as const).some(
    (kind) => takes(ways, kind) && takes(before, kind) && !takes(after, kind),
  );
}

/** Making it a draft or archiving it harms none, since an assignment keeps it open to its students. */
export function protectFromSettings(site: Site, actor: Account, before: Problem, after: Problem): void {
  const reveals = (before.hidden && !after.hidden) || (!before.editorialOpen && after.editorialOpen);
  const harms: Harm = (assignment) =>
    reveals ||
    losesWay(assignment, before.ways, after.ways) ||
    HELP_KINDS.some((kind) => assignment.help[kind] && before.help[kind] && !after.help[kind]);
  refuseFor("conflict", objectionTo(site, actor, before, harms));
}

/** Until an assignment opens, the tests may still be worked on, as long as its students can earn every point. */
export function objectionToVersion(
  site: Site,
  actor: Account,
  problem: Problem,
  spec: ProblemSpec,
): Message | undefined {
  return objectionTo(site, actor, problem, (assignment, isOpen) => {
    if (isOpen || losesWay(assignment, problem.ways, kindOf(spec).onlyWay ?? "both")) return true;
    const before = versionById(site.db, problem.versionId).spec;
    const losesLanguage =
      spec.languages !== undefined && !before.languages?.every((id) => spec.languages?.includes(id));
    const losesTests = untestedGroups(before).length === 0 && untestedGroups(spec).length > 0;
    return losesLanguage || losesTests;
  });
}

export function protectFromVersion(site: Site, actor: Account, problem: Problem, spec: ProblemSpec): void {
  refuseFor("conflict", objectionToVersion(site, actor, problem, spec));
}

export function protectFromContent(
  site: Site,
  actor: Account,
  problem: Problem,
  content: ProblemContent,
): void {
  const task = ({ title, statement, attachments = {}, starters }: ProblemContent): unknown =>
    JSON.parse(JSON.stringify([title, statement, attachments, starters]));
  const harms: Harm = (_, isOpen) =>
    isOpen && !isDeepStrictEqual(task(content), task(contentOf(site.db, problem.id)));
  refuseFor("conflict", objectionTo(site, actor, problem, harms));
}

/** A contest shows its drafts to those who enter, and its ways replace an assignment's for them. */
function objectionsToContest(site: Site, actor: Account, contestId: number): Message[] {
  const { startsAt, endsAt, ways } = contestById(site.db, contestId);
  return problemsOfContest(site.db, contestId).flatMap(({ problemId }) => {
    if (problemId === null) return [];
    const problem = problemById(site.db, problemId);
    const harms: Harm = (assignment, _, closesAt) => {
      const overlaps = Math.max(assignment.opensAt, site.now()) < endsAt;
      return startsAt <= closesAt && (problem.hidden || (overlaps && !shareAWay(ways, assignment.ways)));
    };
    return objectionTo(site, actor, problem, harms) ?? [];
  });
}

/** Call it before a contest is made or changed, and the function that it returns afterwards, in one transaction. */
export function protectFromContest(
  site: Site,
  actor: Account,
  knownId?: number,
): (contestId: number) => void {
  const known = knownId === undefined ? [] : objectionsToContest(site, actor, knownId);
  const isNew = (objection: Message): boolean => !known.some((one) => isDeepStrictEqual(one, objection));
  return (contestId) => refuseFor("conflict", objectionsToContest(site, actor, contestId).find(isNew));
}
