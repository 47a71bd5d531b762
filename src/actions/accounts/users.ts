import { type Account, type Actor, demand, hasRole, type Role } from "../../rules/accounts/access.js";
import { hashPassword } from "../../rules/accounts/passwords.js";
import { hashOfSecret } from "../../rules/accounts/secrets.js";
import { checkedUsername } from "../../rules/accounts/usernames.js";
import { type Message, message } from "../../rules/message.js";
import { fetchPage, type Page, type PageRequest } from "../../rules/paging.js";
import { Refusal, refuseFor } from "../../rules/refusal.js";
import { deleteActivation } from "../../store/accounts/activations.js";
import { userByPublicName } from "../../store/accounts/public-names.js";
import { deleteSessionsOf } from "../../store/accounts/sessions.js";
import { clearFailures } from "../../store/accounts/sign-in-failures.js";
import { deleteTokensOf } from "../../store/accounts/tokens.js";
import {
  hasEnabledAdmin,
  insertUser,
  savePasswordHash,
  saveUser,
  type User,
  userById,
  userByName,
  usersMatching,
} from "../../store/accounts/users.js";
import { asOverseer } from "../../store/courses/oversight.js";
import { mayManageAccount, mayOverseeUser } from "../courses/oversight.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";

export interface Credentials {
  readonly username: string;
  readonly password: string;
}

type NewUser = Credentials & { readonly role: Role };
type UserChange = Partial<Pick<User, "username" | "role" | "disabled"> & { password: string }>;

/** Why the actor may not change an account that they can see. */
export function obstacleToManaging(site: Site, actor: Actor, user: User): Message | undefined {
  if (mayManageAccount(site, actor, user)) return undefined;
  return message(user.role === "student" ? "scope.error.otherCourse" : "manage.error.studentsOnly");
}

/** Instructors manage students; admins manage anyone. */
function demandToManage(actor: Actor, role: Role): asserts actor is Account {
  demand(actor, "instructor");
  if (role !== "student" && !hasRole(actor, "admin"))
    throw new Refusal("forbidden", "manage.error.studentsOnly");
}

/** Nobody, if the account is disabled. */
export function enabledAccount(site: Site, id: number | undefined): Actor {
  const user = id === undefined ? undefined : userById(site.db, id);
  return user && !user.disabled ? { id: user.id, username: user.username, role: user.role } : undefined;
}

function freeUsername(site: Site, typed: string, ownerId?: number): string {
  const username = checkedUsername(typed);
  const holder = userByName(site.db, username) ?? userByPublicName(site.db, username);
  if (holder && holder.id !== ownerId) throw new Refusal("conflict", "account.error.taken", { username });
  return username;
}

/** Authorises nothing. `alongside` runs in the same transaction, and may still refuse. */
export async function addAccount(
  site: Site,
  { username: typed, password, role }: NewUser,
  alongside: (account: Account) => void,
): Promise<Account> {
  freeUsername(site, typed);
  const passwordHash = await hashPassword(password);
  return site.db.transaction(() => {
    // The name may have been taken while the password was hashed.
    const username = freeUsername(site, typed);
    const id = insertUser(site.db, { username, role, passwordHash, now: site.now() });
    clearFailures(site.db, username);
    const account = { id, username, role };
    alongside(account);
    return account;
  });
}

function roleName(role: Role): Message {
  return message(`account.role.${role}`);
}

export async function createUser(site: Site, actor: Actor, user: NewUser): Promise<Account> {
  demandToManage(actor, user.role);
  return addAccount(site, user, ({ username, role }) => {
    audit(site, actor, message("manage.audit.added", { username, role: roleName(role) }));
  });
}

export function listUsers(site: Site, actor: Actor, search: string, page: PageRequest): Page<User> {
  demand(actor, "instructor");
  const overseer = asOverseer(actor, site.now());
  return fetchPage(page, (limit, offset) => usersMatching(site.db, overseer, search, limit, offset));
}

/** Another course's student is refused exactly as a missing one is. */
export function findUser(site: Site, actor: Actor, username: string): User {
  demand(actor, "instructor");
  const user = userByName(site.db, username) ?? userByPublicName(site.db, username);
  if (!user || !mayOverseeUser(site, actor, user))
    throw new Refusal("not_found", "account.error.noSuchUser", { username });
  return user;
}

function differences(before: User, { username, role, disabled }: User): Message[] {
  return [
    username !== before.username && message("manage.audit.renamed", { from: before.username, username }),
    role !== before.role && message("manage.audit.changedRole", { username, role: roleName(role) }),
    disabled !== before.disabled &&
      message(disabled ? "manage.audit.disabled" : "manage.audit.enabled", { username }),
  ].filter((entry) => entry !== false);
}

/**
 * Whoever knew the old password could have made sessions and tokens, so those end, all but `sparedToken`. It also voids
 * the account's slip and lifts its wait to sign in. Call it inside a transaction.
 */
export function replacePassword(
  site: Site,
  account: Account,
  passwordHash: string,
  sparedToken?: string,
): void {
  savePasswordHash(site.db, account.id, passwordHash);
  deleteActivation(site.db, account.id);
  deleteSessionsOf(site.db, account.id);
  deleteTokensOf(site.db, account.id, sparedToken && hashOfSecret(sparedToken));
  clearFailures(site.db, account.username);
}

/** Makes every change or none. */
export async function changeUser(site: Site, actor: Actor, name: string, change: UserChange): Promise<User> {
  demandToManage(actor, change.role ?? "student");
  const passwordHash = change.password === undefined ? undefined : await hashPassword(change.password);
  const changed = site.db.transaction(() => {
    const before = findUser(site, actor, name);
    refuseFor("forbidden", obstacleToManaging(site, actor, before));
    const { username = before.username, role = before.role, disabled = before.disabled } = change;
    const user = { ...before, username: freeUsername(site, username, before.id), role, disabled };
    saveUser(site.db, user);
    if (before.role === "admin" && !hasEnabledAdmin(site.db)) {
      throw new Refusal("conflict", "manage.error.lastAdmin");
    }
    if (disabled) deleteSessionsOf(site.db, user.id);
    const entries = differences(before, user);
    if (passwordHash) {
      replacePassword(site, user, passwordHash);
      entries.push(message("manage.audit.resetPassword", { username: user.username }));
    }
    for (const entry of entries) audit(site, actor, entry);
    return user;
  });
  site.events.publish("leaderboard");
  return changed;
}
