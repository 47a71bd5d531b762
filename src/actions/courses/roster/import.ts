import type { Roster } from "../../../rosters/read.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import type { RosterChoices } from "../../../rules/courses/roster.js";
import type { RosterAnswers } from "../../../rules/courses/roster-answers.js";
import {
  type ActivationSlip,
  type PlannedEntry,
  RECORDED,
  type RosterReport,
} from "../../../rules/courses/roster-plan.js";
import { numberKey } from "../../../rules/courses/typed-particulars.js";
import { message } from "../../../rules/message.js";
import { NOT_ACTIVATED } from "../../../store/accounts/activations.js";
import { insertUser } from "../../../store/accounts/users.js";
import { courseBySlug, memberOf, saveEnrolment } from "../../../store/courses/courses.js";
import { findUser } from "../../accounts/users.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { createCourse } from "../create.js";
import { type Seat, seatIn } from "../find.js";
import { recordOnReturn } from "../people.js";
import { previewOf, type RosterRows } from "./preview.js";
import { newSlip } from "./slips.js";

/** A roster makes accounts and enrols strangers, so teaching the course is not enough. */
function rosterSeat(site: Site, actor: Actor, slug: string): Seat {
  const seat = seatIn(site, actor, slug, "instructor");
  demand(actor, "instructor");
  return seat;
}

/** A file's bytes, or a pasted table. The readers are loaded only when one arrives. */
export async function openRoster(
  site: Site,
  actor: Actor,
  slug: string,
  source: Buffer | string,
  choices: RosterChoices,
): Promise<Roster> {
  rosterSeat(site, actor, slug);
  const { readRoster } = await import("../../../rosters/read.js");
  return readRoster(source, choices);
}

/** Writes nothing for a member who is as the row has them. Gives a slip only for an account that it made. */
function enrol(site: Site, courseId: number, entry: PlannedEntry): ActivationSlip[] {
  const { username, realName } = entry;
  const userId =
    entry.userId ??
    insertUser(site.db, { username, role: "student", passwordHash: NOT_ACTIVATED, now: site.now() });
  const before = memberOf(site.db, courseId, userId);
  if (!before || before.selfDeclared || RECORDED.some((name) => before[name] !== entry[name]))
    saveEnrolment(site.db, courseId, { ...entry, userId, selfDeclared: false });
  return entry.outcome === "create" ? [newSlip(site, { userId, username, realName })] : [];
}

/** Unless their own row has given them another. */
function takeNumber(site: Site, courseId: number, { takesNumberFrom, studentNumber }: PlannedEntry): void {
  const holder = takesNumberFrom === undefined ? undefined : memberOf(site.db, courseId, takesNumberFrom);
  if (holder && numberKey(holder.studentNumber) === numberKey(studentNumber))
    saveEnrolment(site.db, courseId, { ...holder, studentNumber: null });
}

interface ImportOrder extends RosterAnswers {
  readonly dryRun?: boolean;
  /** A preview's digest. If the import would now do anything else, it is only previewed again. */
  readonly previewed?: string;
}

/** Imports every row, or none if any is refused. */
export function importRoster(
  site: Site,
  actor: Actor,
  slug: string,
  roster: RosterRows,
  { dryRun, previewed, ...answers }: ImportOrder = {},
): RosterReport {
  const { course, account } = rosterSeat(site, actor, slug);
  const report = site.db.transaction(() => {
    const preview = previewOf(site, account, course.id, roster, answers);
    if (dryRun || preview.faults.length > 0 || (previewed ?? preview.digest) !== preview.digest)
      return preview;
    const slips = preview.students.flatMap((entry) => enrol(site, course.id, entry));
    for (const entry of preview.students) takeNumber(site, course.id, entry);
    const entry = message("roster.audit.imported", { slug, ...preview.counts });
    if (preview.counts.keep < preview.students.length) audit(site, account, entry);
    return { ...preview, imported: true, slips };
  });
  if (report.imported) site.events.publish(`course:${course.id}`, "leaderboard");
  return report;
}

/** Also makes the course if it is new, and appoints an instructor, but only if the roster is imported. */
export function setUpFromRoster(
  site: Site,
  actor: Actor,
  { slug, title }: { readonly slug: string; readonly title: string },
  roster: RosterRows,
  { dryRun, instructor, ...answers }: Omit<ImportOrder, "previewed"> & { readonly instructor?: string },
): RosterReport {
  demand(actor, "admin");
  return site.db.transaction(() => {
    const teacher = instructor === undefined ? undefined : findUser(site, actor, instructor);
    const known = courseBySlug(site.db, slug);
    const preview = previewOf(site, actor, known?.id ?? 0, roster, answers);
    if (dryRun || preview.faults.length > 0) return preview;
    const course = known ?? createCourse(site, actor, { slug, title });
    const report = importRoster(site, actor, slug, roster, answers);
    if (teacher) {
      const record = memberOf(site.db, course.id, teacher.id) ?? recordOnReturn(site, course.id, teacher.id);
      saveEnrolment(site.db, course.id, { ...record, userId: teacher.id, role: "instructor" });
    }
    return report;
  });
}
