import type { Roster } from "../../../importers/roster/read.js";
import { type Actor, demand } from "../../../rules/access.js";
import type { RosterChoices } from "../../../rules/courses/roster.js";
import {
  type ActivationSlip,
  type PlannedEntry,
  planRoster,
  type RosterReport,
} from "../../../rules/courses/roster-plan.js";
import { message } from "../../../rules/message.js";
import { hashOfSecret } from "../../../rules/secrets.js";
import { NOT_ACTIVATED } from "../../../store/activations.js";
import { insertAuditEntry } from "../../../store/audit.js";
import { courseBySlug, membersOfCourse, saveEnrolment } from "../../../store/courses/courses.js";
import { allUsers, insertUser } from "../../../store/users.js";
import type { Site } from "../../site.js";
import { findUser } from "../../users.js";
import { createCourse } from "../create.js";
import { type Seat, seatIn } from "../find.js";
import { newSlip } from "./slips.js";

type RosterRows = Omit<Roster, "layout">;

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
  const { readRoster } = await import("../../../importers/roster/read.js");
  return readRoster(source, choices);
}

function previewOf(site: Site, courseId: number | undefined, roster: RosterRows): RosterReport {
  const members = courseId === undefined ? [] : membersOfCourse(site.db, courseId);
  const { students, faults, missing } = planRoster(roster.entries, members, allUsers(site.db));
  const counts = { create: 0, enrol: 0, change: 0, keep: 0 };
  for (const { outcome } of students) counts[outcome]++;
  const allFaults = [...roster.faults, ...faults].sort((one, other) => (one.row ?? 0) - (other.row ?? 0));
  return {
    imported: false,
    students,
    counts,
    faults: allFaults,
    // A refused row may be theirs.
    missing: allFaults.length > 0 ? [] : missing,
    skipped: roster.skipped,
    notes: roster.notes,
    slips: [],
    digest: hashOfSecret(JSON.stringify(students)),
  };
}

/** Gives a slip only for an account that it made. */
function enrol(site: Site, courseId: number, entry: PlannedEntry): ActivationSlip[] {
  const { username, role, realName, studentNumber, email, section } = entry;
  const userId =
    entry.userId ??
    insertUser(site.db, { username, role: "student", passwordHash: NOT_ACTIVATED, now: site.now() });
  const isNew = entry.outcome === "create";
  saveEnrolment(site.db, courseId, { userId, role, realName, studentNumber, email, section });
  return isNew ? [newSlip(site, { userId, username, realName })] : [];
}

export interface ImportOrder {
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
  { dryRun, previewed }: ImportOrder = {},
): RosterReport {
  const { course, account } = rosterSeat(site, actor, slug);
  const report = site.db.transaction(() => {
    const preview = previewOf(site, course.id, roster);
    if (dryRun || preview.faults.length > 0 || (previewed ?? preview.digest) !== preview.digest)
      return preview;
    const changed = preview.students.filter(({ outcome }) => outcome !== "keep");
    const slips = changed.flatMap((entry) => enrol(site, course.id, entry));
    const entry = message("roster.audit.imported", { slug, ...preview.counts });
    if (changed.length > 0) insertAuditEntry(site.db, account, entry, site.now());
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
  { dryRun, instructor }: { readonly dryRun?: boolean; readonly instructor?: string },
): RosterReport {
  demand(actor, "admin");
  return site.db.transaction(() => {
    const teacher = instructor === undefined ? undefined : findUser(site, actor, instructor);
    const known = courseBySlug(site.db, slug);
    const preview = previewOf(site, known?.id, roster);
    if (dryRun || preview.faults.length > 0) return preview;
    const course = known ?? createCourse(site, actor, { slug, title });
    if (teacher) saveEnrolment(site.db, course.id, { userId: teacher.id, role: "instructor" });
    return importRoster(site, actor, slug, roster);
  });
}
