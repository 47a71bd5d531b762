import { slugOf } from "../../../importers/slugs.js";
import type { Actor } from "../../../rules/accounts/access.js";
import {
  assignmentSettings,
  DEFAULT_ASSIGNMENT,
  DEFAULT_WEIGHT,
  MOST_ASSIGNED,
  WEIGHTS,
} from "../../../rules/courses/assignment.js";
import { changedAssignment } from "../../../rules/courses/assignment-settings.js";
import type { Assignment } from "../../../rules/courses/course.js";
import type { Change } from "../../../rules/fields.js";
import { type MessageValues, message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { checkedNumber, inWords } from "../../../rules/settings.js";
import { freeSlug, typedSlug } from "../../../rules/slugs.js";
import {
  assignedProblems,
  assignmentById,
  deleteAssignmentRows,
  insertAssignment,
  isSlugTaken,
  keepFormerSlug,
  saveAssignedProblems,
  updateAssignment,
} from "../../../store/courses/assignments.js";
import { membersOfCourse } from "../../../store/courses/courses.js";
import type { Confirmable } from "../../confirming.js";
import { audit } from "../../operations/audit.js";
import { checkedMarkdown, checkedTitle } from "../../problems/authoring/texts.js";
import { chooseProblems } from "../../problems/choose.js";
import { guardOpening } from "../../problems/exposure.js";
import { problemsFor } from "../../problems/problem-for.js";
import { type Based, demandRevision, revisionOf } from "../../revisions.js";
import type { Site } from "../../site.js";
import { findAssignment, type Seat, seatIn } from "../find.js";
import { demandUsableIn } from "../private-problems.js";
import { demandNoNewFlaw, flawsOf } from "./flaws.js";

export interface AssignmentChange extends Change<typeof assignmentSettings>, Based, Confirmable {
  /** All of them, in order. One without a weight keeps the weight that it has. */
  readonly problems?: readonly { readonly slug: string; readonly weight?: number }[];
}

export function auditAssignment(
  site: Site,
  { account, course }: Seat,
  what: string,
  values: MessageValues,
): void {
  audit(site, account, message(`homework.audit.${what}`, { ...values, course: course.slug }));
}

function announce(site: Site, { course }: Seat): void {
  site.events.publish(`course:${course.id}`);
  for (const { userId } of membersOfCourse(site.db, course.id)) site.events.publish(`student:${userId}`);
}

function untakenSlug(site: Site, { course }: Seat, slug: string): string {
  if (isSlugTaken(site.db, course.id, slug))
    throw new Refusal("conflict", "homework.error.slugTaken", { slug });
  return slug;
}

function saveProblems(site: Site, seat: Seat, id: number, chosen: AssignmentChange["problems"] = []): void {
  if (chosen.length === 0 || chosen.length > MOST_ASSIGNED)
    throw new Refusal("invalid", "homework.error.problemCount", { most: MOST_ASSIGNED });
  const weights = new Map(assignedProblems(site.db, id).map(({ problemId, weight }) => [problemId, weight]));
  const names = chosen.map(({ slug }) => slug);
  const found = chooseProblems(problemsFor(site, seat.account), names);
  for (const problem of found) demandUsableIn(seat.course, problem);
  const problems = found.map(({ id, slug }, index) => ({
    problemId: id,
    weight: checkedNumber(
      chosen[index]?.weight ?? weights.get(id) ?? DEFAULT_WEIGHT,
      WEIGHTS,
      message("homework.field.weightOf", { slug }),
    ),
  }));
  saveAssignedProblems(site.db, id, problems);
}

/** Without `opensAt`, it opens at once. */
export async function createAssignment(
  site: Site,
  actor: Actor,
  course: string,
  wanted: AssignmentChange,
): Promise<Assignment> {
  const seat = seatIn(site, actor, course, "instructor");
  const { id: courseId, timeZone } = seat.course;
  const title = checkedTitle(wanted.title ?? "");
  const about = checkedMarkdown(wanted.about ?? "");
  const settings = changedAssignment({ ...DEFAULT_ASSIGNMENT, opensAt: site.now() }, wanted, timeZone);
  const suggestion = await slugOf(title, "assignment");
  const id = site.db.transaction(() => {
    const isTaken = (slug: string): boolean => isSlugTaken(site.db, courseId, slug);
    const slug = untakenSlug(site, seat, typedSlug(wanted.slug) ?? freeSlug(suggestion, isTaken));
    const confirmOpening = guardOpening(site, courseId, wanted);
    const id = insertAssignment(site.db, courseId, { ...settings, slug, title, about });
    saveProblems(site, seat, id, wanted.problems);
    demandNoNewFlaw(site, id);
    confirmOpening(assignmentById(site.db, id), true);
    auditAssignment(site, seat, "created", { slug });
    return id;
  });
  announce(site, seat);
  return assignmentById(site.db, id);
}

/** Each setting in words, for the audit log. */
function described(site: Site, assignment: Assignment): Record<string, string> {
  return {
    ...inWords(assignmentSettings, assignment),
    problems: assignedProblems(site.db, assignment.id)
      .map(({ slug, weight }) => `${slug}=${weight}`)
      .join(", "),
  };
}

export function revisionOfAssignment(site: Site, assignment: Assignment): string {
  return revisionOf(described(site, assignment));
}

export function changeAssignment(
  site: Site,
  actor: Actor,
  course: string,
  slug: string,
  change: AssignmentChange,
): Assignment {
  const seat = seatIn(site, actor, course, "instructor");
  const changed = site.db.transaction(() => {
    const before = findAssignment(site, seat, slug);
    const earlier = described(site, before);
    demandRevision(change, earlier);
    const flaws = flawsOf(site, before);
    const newSlug = typedSlug(change.slug) ?? before.slug;
    if (newSlug !== before.slug) keepFormerSlug(site.db, before);
    const confirmOpening = guardOpening(site, seat.course.id, change);
    updateAssignment(site.db, before.id, {
      ...changedAssignment(before, change, seat.course.timeZone),
      slug: newSlug === before.slug ? newSlug : untakenSlug(site, seat, newSlug),
      title: checkedTitle(change.title ?? before.title),
      about: checkedMarkdown(change.about ?? before.about),
    });
    if (change.problems) saveProblems(site, seat, before.id, change.problems);
    demandNoNewFlaw(site, before.id, flaws);
    const after = assignmentById(site.db, before.id);
    confirmOpening(after);
    for (const [name, value] of Object.entries(described(site, after))) {
      if (value === earlier[name]) continue;
      const about = { slug: newSlug, setting: message(`homework.field.${name}`) };
      if (name === "about") auditAssignment(site, seat, "changed", about);
      else auditAssignment(site, seat, "set", { ...about, from: earlier[name] || "–", to: value || "–" });
    }
    return after;
  });
  announce(site, seat);
  return changed;
}

/** Submissions stay, since none belongs to an assignment. */
export function deleteAssignment(site: Site, actor: Actor, course: string, slug: string): void {
  const seat = seatIn(site, actor, course, "instructor");
  site.db.transaction(() => {
    const assignment = findAssignment(site, seat, slug);
    deleteAssignmentRows(site.db, assignment.id);
    auditAssignment(site, seat, "deleted", { slug: assignment.slug });
  });
  announce(site, seat);
}
