import { type Actor, hasRole, isStaff } from "../../rules/accounts/access.js";
import {
  BLANK_RECORD,
  type CourseRole,
  type Member,
  type MemberRecord,
  type Particulars,
} from "../../rules/courses/course.js";
import { checkedParticulars, numberKey, PARTICULARS } from "../../rules/courses/typed-particulars.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { userByName } from "../../store/accounts/users.js";
import {
  formerRecordOf,
  keepMemberRecord,
  memberOf,
  membersOfCourse,
  saveEnrolment,
} from "../../store/courses/courses.js";
import { deleteEnrolment } from "../../store/courses/settings.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { type Seat, seatIn } from "./find.js";
import { mayOverseeUser } from "./oversight.js";

export type MemberChange = Partial<Particulars & { readonly role: CourseRole }>;

export function holderOfNumber(site: Site, courseId: number, number?: string | null): Member | undefined {
  if (!number) return undefined;
  const key = numberKey(number);
  return membersOfCourse(site.db, courseId).find(({ studentNumber }) => numberKey(studentNumber) === key);
}

/** What the course knew of someone before it removed them, less a number that has since gone to another. */
export function recordOnReturn(site: Site, courseId: number, userId: number): MemberRecord {
  const kept = formerRecordOf(site.db, courseId, userId) ?? BLANK_RECORD;
  return holderOfNumber(site, courseId, kept.studentNumber) ? { ...kept, studentNumber: null } : kept;
}

function memberByUsername(site: Site, { course }: Seat, username: string): Member {
  const user = userByName(site.db, username);
  const member = user && memberOf(site.db, course.id, user.id);
  if (!member) throw new Refusal("not_found", "courseSetup.error.noSuchMember", { username });
  return member;
}

export function findMember(site: Site, actor: Actor, slug: string, username: string): Member {
  return memberByUsername(site, seatIn(site, actor, slug, "assistant"), username);
}

function asInstructor<Value>(site: Site, actor: Actor, slug: string, work: (seat: Seat) => Value): Value {
  const { id, value } = site.db.transaction(() => {
    const seat = seatIn(site, actor, slug, "instructor");
    return { id: seat.course.id, value: work(seat) };
  });
  site.events.publish(`course:${id}`);
  return value;
}

/** Staff of other courses read the log, so it never holds particulars. */
function record(site: Site, { course, account }: Seat, what: string, { username, role }: Member): void {
  const values = { slug: course.slug, username, role: message(`courseSetup.role.${role}`) };
  audit(site, account, message(`courseSetup.audit.${what}`, values));
}

function save(site: Site, { course }: Seat, member: Member, change: MemberChange): Member {
  const particulars = checkedParticulars(change);
  const changed = { ...member, ...particulars, role: change.role ?? member.role };
  const renumbered = changed.studentNumber !== member.studentNumber;
  const holder = renumbered ? holderOfNumber(site, course.id, changed.studentNumber) : undefined;
  if (holder && holder.userId !== member.userId)
    throw new Refusal("conflict", "courseSetup.error.numberTaken", { username: holder.username });
  const saved = { ...changed, selfDeclared: member.selfDeclared && !renumbered };
  saveEnrolment(site.db, course.id, saved);
  return saved;
}

function demandAnInstructorLeft(site: Site, { course, account }: Seat): void {
  if (hasRole(account, "admin")) return;
  if (!membersOfCourse(site.db, course.id).some(({ role }) => role === "instructor"))
    throw new Refusal("conflict", "courseSetup.error.lastInstructor");
}

/** Enrols an account that exists, as a student unless a role is given. */
export function addMember(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: MemberChange & { readonly username: string },
): Member {
  return asInstructor(site, actor, slug, (seat) => {
    const user = userByName(site.db, wanted.username);
    // Enrolling shows someone's practice to the course's staff, so only site staff may do it to a stranger.
    if (!isStaff(actor) && !(user && mayOverseeUser(site, actor, user)))
      throw new Refusal("invalid", "courseSetup.error.stranger", { username: wanted.username });
    if (!user) throw new Refusal("invalid", "account.error.noSuchUser", { username: wanted.username });
    const { id: userId, username } = user;
    if (memberOf(site.db, seat.course.id, userId))
      throw new Refusal("conflict", "courseSetup.error.alreadyIn", { username });
    const kept = recordOnReturn(site, seat.course.id, userId);
    // The form's empty boxes erase nothing.
    const typed = Object.fromEntries(Object.entries(checkedParticulars(wanted)).filter(([, text]) => text));
    const member = save(site, seat, { ...kept, userId, username, role: wanted.role ?? "student" }, typed);
    record(site, seat, "added", member);
    return member;
  });
}

export function changeMember(
  site: Site,
  actor: Actor,
  slug: string,
  username: string,
  change: MemberChange,
): Member {
  return asInstructor(site, actor, slug, (seat) => {
    const before = memberByUsername(site, seat, username);
    const member = save(site, seat, before, change);
    demandAnInstructorLeft(site, seat);
    if (member.role !== before.role) record(site, seat, "changedRole", member);
    if (PARTICULARS.some((name) => member[name] !== before[name]))
      record(site, seat, "changedParticulars", member);
    return member;
  });
}

/** Their account, particulars and work stay, and count again if they come back. */
export function removeMember(site: Site, actor: Actor, slug: string, username: string): Member {
  return asInstructor(site, actor, slug, (seat) => {
    const member = memberByUsername(site, seat, username);
    keepMemberRecord(site.db, seat.course.id, member.userId);
    deleteEnrolment(site.db, seat.course.id, member.userId);
    demandAnInstructorLeft(site, seat);
    record(site, seat, "removed", member);
    return member;
  });
}
