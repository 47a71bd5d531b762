import { type Account, type Actor, hasRole, isStaff } from "../../rules/accounts/access.js";
import {
  asOverseer,
  isChargeOfOthers,
  overseenAmong,
  overseesUser,
  servesACourse,
} from "../../store/courses/oversight.js";
import { overseenOn } from "../../store/judging/judged-programs.js";
import type { Site } from "../site.js";

/** Site staff, or the staff of some course. */
export function isOverseer(site: Site, actor: Actor): boolean {
  return actor !== undefined && (isStaff(actor) || servesACourse(site.db, asOverseer(actor, site.now())));
}

/** Whether the actor may know of an account as staff. */
export function mayOverseeUser(site: Site, actor: Actor, { id }: { readonly id: number }): boolean {
  return actor !== undefined && overseesUser(site.db, asOverseer(actor, site.now()), id);
}

/** Of many submissions, the ids of those that the actor may read as staff. */
export function overseen(site: Site, actor: Actor, ids: readonly number[]): Set<number> {
  return actor ? overseenAmong(site.db, asOverseer(actor, site.now()), ids) : new Set();
}

/** Whether the actor may read a submission as staff, of the site or of a course. Owning it is another matter. */
export function mayOversee(site: Site, actor: Actor, { id }: { readonly id: number }): boolean {
  return overseen(site, actor, [id]).has(id);
}

/** The ids of the submissions on a problem that the actor may read as staff, newest first. */
export function overseenOnProblem(site: Site, actor: Actor, problemId: number, limit?: number): number[] {
  return actor ? overseenOn(site.db, asOverseer(actor, site.now()), problemId, limit) : [];
}

/** Keeps the rows that tell of a submission which the actor may read as staff. */
export function onlyOverseen<Row>(
  site: Site,
  actor: Actor,
  rows: readonly Row[],
  idOf: (row: Row) => number,
): Row[] {
  const ids = overseen(site, actor, rows.map(idOf));
  return rows.filter((row) => ids.has(idOf(row)));
}

/** A password opens a student's work for every course that they have been in, so it takes the staff of them all. */
export function mayManageAccount(site: Site, actor: Actor, user: Pick<Account, "id" | "role">): boolean {
  if (!actor || !isStaff(actor)) return false;
  return (
    hasRole(actor, "admin") || (user.role === "student" && !isChargeOfOthers(site.db, actor.id, user.id))
  );
}
