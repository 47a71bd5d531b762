import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { inviteCodeMatches } from "../../rules/accounts/secrets.js";
import type { Course, MemberRecord, Particulars } from "../../rules/courses/course.js";
import { checkedParticulars } from "../../rules/courses/typed-particulars.js";
import { Refusal } from "../../rules/refusal.js";
import { countFailure } from "../../store/accounts/sign-in-failures.js";
import { courseById, saveEnrolment } from "../../store/courses/courses.js";
import { joinCodes } from "../../store/courses/settings.js";
import { demandNoWait } from "../accounts/sign-in.js";
import type { Site } from "../site.js";
import { roleIn } from "./find.js";
import { holderOfNumber, recordOnReturn } from "./people.js";

export interface Invitation {
  readonly course: Course;
  /** The actor was in it already. */
  readonly member: boolean;
}

/** The space keeps it apart from any username. */
function guesser({ id }: Account): string {
  return `course ${id}`;
}

/** Wrong guesses count by account, since a class shares an address. A right one does not wipe them. */
export function invitationBy(site: Site, actor: Actor, code: string): Invitation {
  demand(actor, "student");
  demandNoWait(site, guesser(actor), "courseSetup.error.wait");
  const found = joinCodes(site.db).find(({ joinCode }) => inviteCodeMatches(code, joinCode));
  if (!found) {
    countFailure(site.db, guesser(actor), site.now());
    throw new Refusal("invalid", "courseSetup.error.wrongCode");
  }
  return { course: courseById(site.db, found.id), member: roleIn(site, actor, found.id) !== undefined };
}

/** What staff recorded of someone who comes back outranks what they type. */
function recordOnJoining(kept: MemberRecord, typed: Partial<Particulars>): MemberRecord {
  const [first, second] = kept.selfDeclared ? [typed, kept] : [kept, typed];
  const realName = first.realName ?? second.realName ?? null;
  const studentNumber = first.studentNumber ?? second.studentNumber ?? null;
  const selfDeclared =
    kept.selfDeclared || realName !== kept.realName || studentNumber !== kept.studentNumber;
  return { ...kept, realName, studentNumber, selfDeclared };
}

/** Whoever is in the course already keeps their role and particulars. */
export function joinCourse(
  site: Site,
  actor: Actor,
  typed: { readonly code: string } & Partial<Pick<Particulars, "realName" | "studentNumber">>,
): Invitation {
  demand(actor, "student");
  const invitation = invitationBy(site, actor, typed.code);
  if (invitation.member) return invitation;
  const { id } = invitation.course;
  const joined = site.db.transaction(() => {
    const record = recordOnJoining(recordOnReturn(site, id, actor.id), checkedParticulars(typed));
    if (!record.realName) throw new Refusal("invalid", "courseSetup.error.noName");
    if (holderOfNumber(site, id, record.studentNumber)) return false;
    saveEnrolment(site.db, id, { ...record, userId: actor.id, role: "student" });
    return true;
  });
  if (!joined) {
    // Trying numbers would tell who is on the roster, so it counts as guessing.
    countFailure(site.db, guesser(actor), site.now());
    throw new Refusal("conflict", "courseSetup.error.numberOnRoster");
  }
  site.events.publish(`course:${id}`);
  return invitation;
}
