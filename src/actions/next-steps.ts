import { warningsOf } from "../resources/operations-json.js";
import { type Account, type Actor, hasRole, isStaff } from "../rules/accounts/access.js";
import { frozenFromMs } from "../rules/contests/phase.js";
import { DAY_MS } from "../rules/durations.js";
import type { MessageValues } from "../rules/message.js";
import { allContests } from "../store/contests/contests.js";
import { assignmentsOf } from "../store/courses/assignments.js";
import { coursesOfUser } from "../store/courses/settings.js";
import { disputedProblemIds } from "../store/judging/disputes.js";
import { registrationOf } from "./accounts/registration.js";
import { visitOf } from "./contests/find.js";
import { newsFor } from "./contests/news.js";
import { obstacleToJoining } from "./contests/people/join.js";
import { hasUseForCourses } from "./courses/list.js";
import { judgeErrors } from "./judging/rejudge.js";
import { readOperations } from "./operations/overview.js";
import type { ListedProblem } from "./problems/problems.js";
import type { Site } from "./site.js";
import { offeredLanguages } from "./submissions/programs.js";

const MOST_CONTESTS = 3;
const MOST_REPORTS = 3;
const BEGINNER_TAG = "beginner";
/** A contest is mentioned from this long before its start, and to staff until this long after its end. */
const NEAR_MS = 7 * DAY_MS;

export type StepKind =
  | ("operations" | "noPrograms" | "judgeErrors" | "registration")
  | ("contestRunning" | "contestUpcoming" | "contestQuestions" | "contestFrozen")
  | ("newCourse" | "addStudents" | "newAssignment" | "grades" | "draft" | "reportedInput")
  | ("joinCourse" | "firstProblem" | "easyProblem" | "unfinished" | "nextProblem" | "allSolved");

export interface NextStep {
  readonly kind: StepKind;
  /** Of the contest, course or problem that it is about. */
  readonly slug?: string;
  readonly values?: MessageValues;
  readonly at?: number;
}

async function faults(site: Site, actor: Account): Promise<NextStep[]> {
  const warnings = hasRole(actor, "admin") ? warningsOf(await readOperations(site, actor)) : [];
  const steps: NextStep[] = warnings.map((warning) => ({ kind: "operations", values: { warning } }));
  if ((await offeredLanguages(site)).obstacle) steps.push({ kind: "noPrograms" });
  if (judgeErrors(site, actor).length > 0) steps.push({ kind: "judgeErrors" });
  return steps;
}

function contestSteps(site: Site, actor: Actor): NextStep[] {
  const now = site.now();
  const near = allContests(site.db).filter(
    ({ recorded, startsAt, overAt }) => !recorded && startsAt < now + NEAR_MS && overAt > now - NEAR_MS,
  );
  const visits = near.reverse().map((contest) => visitOf(site, actor, contest));
  // Only a few are shown, so the reader's own come first.
  visits.sort((one, other) => Number(!one.participant) - Number(!other.participant));
  return visits.flatMap((visit): NextStep | [] => {
    const { contest, phase, window, participant, manages } = visit;
    const { slug, title } = contest;
    const step = (kind: StepKind, at?: number): NextStep => ({ kind, slug, values: { title }, at });
    if (phase === "ended")
      return manages && now >= contest.overAt && frozenFromMs(contest) !== undefined
        ? step("contestFrozen")
        : [];
    if (!participant && obstacleToJoining(site, visit)) return [];
    if (manages && newsFor(site, actor, slug)?.notices.some(({ answer }) => answer === null))
      return step("contestQuestions");
    return phase === "running"
      ? step("contestRunning", window.endsAt)
      : step("contestUpcoming", window.startsAt);
  });
}

/** Follows the newest course that the actor teaches, from its making to its grades. */
function teachingStep(site: Site, actor: Account): NextStep {
  const course = coursesOfUser(site.db, actor.id, false).find(({ role }) => role === "instructor");
  if (!course) return { kind: "newCourse" };
  const about = { slug: course.slug, values: { title: course.title } };
  if (course.students === 0) return { kind: "addStudents", ...about };
  return { kind: assignmentsOf(site.db, course.id).length === 0 ? "newAssignment" : "grades", ...about };
}

function staffSteps(site: Site, actor: Account, problems: readonly ListedProblem[]): NextStep[] {
  const disputed = new Set(disputedProblemIds(site.db));
  const reports = problems
    .filter(({ id }) => disputed.has(id))
    .map(({ slug, title }): NextStep => ({ kind: "reportedInput", slug, values: { title } }));
  const steps = [...reports.slice(0, MOST_REPORTS), teachingStep(site, actor)];
  const count = problems.filter(({ state }) => state === "draft").length;
  if (count > 0) steps.push({ kind: "draft", values: { count } });
  if (hasRole(actor, "admin") && registrationOf(site) === "open") steps.push({ kind: "registration" });
  return steps;
}

function practiceStep(problems: readonly ListedProblem[]): NextStep {
  const tried = problems.find(({ progress }) => progress === "tried");
  if (tried) return { kind: "unfinished", slug: tried.slug, values: { title: tried.title } };
  const solved = problems.filter(({ progress }) => progress === "solved").length;
  const easy = problems.find(({ tags }) => tags.includes(BEGINNER_TAG));
  if (solved === 0)
    return easy
      ? { kind: "easyProblem", slug: easy.slug, values: { title: easy.title } }
      : { kind: "firstProblem" };
  return {
    kind: solved < problems.length ? "nextProblem" : "allSolved",
    values: { solved, all: problems.length },
  };
}

function studentSteps(site: Site, actor: Account, problems: readonly ListedProblem[]): NextStep[] {
  const steps: NextStep[] = [];
  if (hasUseForCourses(site, actor) && coursesOfUser(site.db, actor.id, false).length === 0)
    steps.push({ kind: "joinCourse" });
  if (problems.length > 0) steps.push(practiceStep(problems));
  return steps;
}

/** What the home page suggests, the most pressing first. `problems` are all that the actor's list holds. */
export async function nextSteps(
  site: Site,
  actor: Actor,
  problems: readonly ListedProblem[],
): Promise<NextStep[]> {
  const contests = contestSteps(site, actor).slice(0, MOST_CONTESTS);
  if (!actor) return contests;
  if (!isStaff(actor)) return [...contests, ...studentSteps(site, actor, problems)];
  return [...(await faults(site, actor)), ...contests, ...staffSteps(site, actor, problems)];
}
