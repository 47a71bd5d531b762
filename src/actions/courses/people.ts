import { type Actor, hasRole, isStaff } from "../../rules/access.js";
import type { CourseRole, Member, Particulars } from "../../rules/courses/course.js";
import { checkedParticulars, comparable, PARTICULARS } from "../../rules/courses/typed-particulars.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { insertAuditEntry } from "../../store/audit.js";
import { memberOf, membersOfCourse, saveEnrolment } from "../../store/courses/courses.js";
import { deleteEnrolment } from "../../store/courses/settings.js";
import { userByName } from "../../store/users.js";
import type { Site } from "../site.js";
import { type Seat, seatIn } from "./find.js";
import { mayOverseeUser } from "./oversight.js";

export type MemberChange = Partial<Particulars & { readonly role: CourseRole }>;

export function holderOfNumber(site: Site, courseId: number, number?: string | null): Member | undefined {
  if (!number) return undefined;
  const key = comparable(number);
  return membersOfCourse(site.db, courseId).find(({ studentNumber }) => comparable(studentNumber) === key);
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
  insertAuditEntry(site.db, account, message(`courseSetup.audit.${what}`, values), site.now());
}

function save(site: Site, { course }: Seat, member: Member, change: MemberChange): Member {
  const particulars = checkedParticulars(change);
  const changed = { ...member, ...particulars, role: change.role ?? member.role };
  const holder = holderOfNumber(site, course.id, particulars.studentNumber);
  if (holder && holder.userId !== member.userId)
    throw new Refusal("conflict", "courseSetup.error.numberTaken", { username: holder.username });
  saveEnrolment(site.db, course.id, changed);
  return changed;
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
    const blank = { realName: null, studentNumber: null, email: null, section: null };
    const member = save(site, seat, { ...blank, userId, username, role: "student" }, wanted);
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

/** Their account and work stay, and count again if they come back. */
export function removeMember(site: Site, actor: Actor, slug: string, username: string): Member {
  return asInstructor(site, actor, slug, (seat) => {
    const member = memberByUsername(site, seat, username);
    deleteEnrolment(site.db, seat.course.id, member.userId);
    demandAnInstructorLeft(site, seat);
    record(site, seat, "removed", member);
    return member;
  });
}
