import type { Actor } from "../../../rules/accounts/access.js";
import { hashOfCode, newInviteCode } from "../../../rules/accounts/secrets.js";
import type { Member } from "../../../rules/courses/course.js";
import { memberNamed } from "../../../rules/courses/named-member.js";
import type { ActivationSlip } from "../../../rules/courses/roster-plan.js";
import { DAY_MS } from "../../../rules/durations.js";
import { message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { activationByCode, saveActivation, unactivatedIn } from "../../../store/accounts/activations.js";
import { membersOfCourse } from "../../../store/courses/courses.js";
import { enabledAccount } from "../../accounts/users.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { type Seat, seatIn } from "../find.js";
import { mayManageAccount } from "../oversight.js";

const SLIP_LASTS_MS = 30 * DAY_MS;

/** Authorises nothing. Call it inside a transaction. */
export function newSlip(
  site: Site,
  { userId, username, realName }: Pick<Member, "userId" | "username" | "realName">,
): ActivationSlip {
  const code = newInviteCode();
  const expiresAt = site.now() + SLIP_LASTS_MS;
  saveActivation(site.db, { userId, codeHash: hashOfCode(code), expiresAt });
  return { username, name: realName, code, expiresAt };
}

/** Those that have been neither used nor replaced. */
export function workingSlips(site: Site, slips: readonly ActivationSlip[]): ActivationSlip[] {
  return slips.filter(({ code }) => activationByCode(site.db, hashOfCode(code)));
}

/** A slip is as good as a password, so having enrolled an account is not enough. */
export function mayGiveSlip(site: Site, seat: Seat, userId: number): boolean {
  const account = enabledAccount(site, userId);
  return account?.role === "student" && mayManageAccount(site, seat.account, account);
}

/** The members who have yet to choose a password, and whether this instructor may give each a new slip. */
export function awaitingActivation(site: Site, seat: Seat): (Member & { manageable: boolean })[] {
  const waiting = unactivatedIn(site.db, seat.course.id);
  return membersOfCourse(site.db, seat.course.id)
    .filter(({ userId }) => waiting.has(userId))
    .map((member) => ({ ...member, manageable: mayGiveSlip(site, seat, member.userId) }));
}

function namedMember(site: Site, seat: Seat, username: string): Member {
  const member = memberNamed(membersOfCourse(site.db, seat.course.id), username);
  if (!member) throw new Refusal("invalid", "roster.slips.notMember", { username });
  if (!mayGiveSlip(site, seat, member.userId))
    throw new Refusal("conflict", "roster.slips.notYours", { username: member.username });
  return member;
}

/** For one member, by username, number or name, or else for all who are not yet activated. Their earlier slips stop working. */
export function issueSlips(site: Site, actor: Actor, slug: string, username?: string): ActivationSlip[] {
  return site.db.transaction(() => {
    const seat = seatIn(site, actor, slug, "instructor");
    const members =
      username === undefined
        ? awaitingActivation(site, seat).filter(({ manageable }) => manageable)
        : [namedMember(site, seat, username)];
    const [first] = members;
    if (!first) throw new Refusal("conflict", "roster.slips.nobody");
    const entry =
      username === undefined
        ? message("roster.audit.slips", { slug, number: members.length })
        : message("roster.audit.slip", { slug, username: first.username });
    audit(site, seat.account, entry);
    return members.map((member) => newSlip(site, member));
  });
}
