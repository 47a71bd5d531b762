import { type Account, type Actor, hasRole } from "../../../rules/accounts/access.js";
import { isStaffOfCourseOf, privateAccount, userByPublicName } from "../../../store/accounts/public-names.js";
import { type User, userByName } from "../../../store/accounts/users.js";
import { membersOf } from "../../../store/contests/members.js";
import { asOverseer, realNameOf } from "../../../store/courses/oversight.js";
import { mayManageAccount } from "../../courses/oversight.js";
import type { Site } from "../../site.js";

/** An account's owner and their staff know who is behind it. */
export function knowsWho(site: Site, actor: Actor, user: Pick<Account, "id" | "role">): boolean {
  if (!actor) return false;
  return (
    actor.id === user.id ||
    (!actor.viewsAsStudent && isStaffOfCourseOf(site.db, actor.id, user.id)) ||
    mayManageAccount(site, actor, user)
  );
}

/** A stored username as the actor may see it. */
export function nameFor(site: Site, actor: Actor, username: string): string {
  const account = privateAccount(site.db, username);
  return account && !knowsWho(site, actor, account) ? account.nickname : username;
}

/** Only the staff of a course know the names on its list. */
export function realNameFor(site: Site, actor: Actor, username: string): string | undefined {
  return actor && realNameOf(site.db, asOverseer(actor, site.now()), username);
}

export function realNamesIn(site: Site, actor: Actor, participantId: number): string[] {
  return membersOf(site.db, participantId).flatMap((username) => realNameFor(site, actor, username) ?? []);
}

/** A private username finds its account only for those who may know it. */
export function userKnownAs(site: Site, actor: Actor, typed: string): User | undefined {
  const user = userByName(site.db, typed);
  return user && knowsWho(site, actor, user) ? user : userByPublicName(site.db, typed);
}

/** Site staff read all work done in contests, also that of people whom they know only by nickname. */
export function withKnownNames<Row extends { readonly user: string }>(
  site: Site,
  actor: Actor,
  rows: readonly Row[],
): Row[] {
  if (hasRole(actor, "admin")) return [...rows];
  const usernames = [...new Set(rows.map(({ user }) => user))];
  const names = new Map(usernames.map((username) => [username, nameFor(site, actor, username)]));
  return rows.map((row) => ({ ...row, user: names.get(row.user) ?? row.user }));
}
