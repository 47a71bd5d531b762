import { Refusal } from "../refusal.js";

export const ROLES = ["student", "instructor", "admin"] as const;
export type Role = (typeof ROLES)[number];

export interface Account {
  readonly id: number;
  readonly username: string;
  /** For staff who are viewing the site as a student, this is `student`. */
  readonly role: Role;
  /** Set for those staff, who are then students of all their courses too. */
  readonly viewsAsStudent?: boolean;
}

/** Enough of an account to find its place in a course. */
export type Identified = Pick<Account, "id" | "viewsAsStudent">;

export function viewingAsStudent(account: Account): Account {
  return { ...account, role: "student", viewsAsStudent: true };
}

/** Who is asking; undefined is a visitor who has not signed in. */
export type Actor = Account | undefined;

/** Whoever can run `assay` on the data folder. It has no row among the users. */
export const OPERATOR: Account = { id: 0, username: "", role: "admin" };

export function hasRole(actor: Pick<Account, "role"> | undefined, least: Role): boolean {
  return actor !== undefined && ROLES.indexOf(actor.role) >= ROLES.indexOf(least);
}

export function isStaff(actor: Pick<Account, "role"> | undefined): boolean {
  return hasRole(actor, "instructor");
}

/** Every signed-in account has at least the role `student`. */
export function demand(actor: Actor, least: Role): asserts actor is Account {
  if (!actor) throw new Refusal("unauthenticated", "site.error.signIn");
  if (!hasRole(actor, least)) {
    throw new Refusal("forbidden", least === "admin" ? "site.error.adminOnly" : "site.error.staffOnly");
  }
}
