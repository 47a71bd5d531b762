import { type Account, type Actor, hasRole, isStaff } from "../../rules/access.js";
import { asOverseer, isChargeOfOthers, overseenAmong } from "../../store/courses/oversight.js";
import type { Site } from "../site.js";

/** Of many submissions, the ids of those that the actor may read as staff. */
export function overseen(site: Site, actor: Actor, ids: readonly number[]): Set<number> {
  return actor ? overseenAmong(site.db, asOverseer(actor, site.now()), ids) : new Set();
}

/** Whether the actor may read a submission as staff, of the site or of a course. Owning it is another matter. */
export function mayOversee(site: Site, actor: Actor, { id }: { readonly id: number }): boolean {
  return overseen(site, actor, [id]).has(id);
}

/** A password opens all of a student's courses, so only someone who is staff of them all may change the account. */
export function mayManageAccount(site: Site, actor: Actor, user: Pick<Account, "id" | "role">): boolean {
  if (!actor || !isStaff(actor)) return false;
  return (
    hasRole(actor, "admin") || (user.role === "student" && !isChargeOfOthers(site.db, actor.id, user.id))
  );
}
