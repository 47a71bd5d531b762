import { type Account, type Actor, demand, hasRole, isStaff } from "../../rules/accounts/access.js";
import { hashOfSecret, newSecret } from "../../rules/accounts/secrets.js";
import { usernameKey } from "../../rules/accounts/usernames.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import {
  type ApiToken,
  deleteToken,
  insertToken,
  ownerOfSecret,
  ownerOfToken,
  tokensOf,
} from "../../store/accounts/tokens.js";
import { userById } from "../../store/accounts/users.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { enabledAccount, findUser } from "./users.js";

export const LONGEST_LABEL = 80;
const MOST_TOKENS = 100;

/** One's own account, which is the default, or anyone's for an admin. */
function ownerNamed(site: Site, actor: Account, username = actor.username): Account {
  if (actor.username && usernameKey(username) === usernameKey(actor.username)) return actor;
  demand(actor, "admin");
  return findUser(site, actor, username);
}

function record(site: Site, actor: Account, key: string, id: number, { username }: Account): void {
  if (isStaff(actor)) audit(site, actor, message(key, { id, username }));
}

export function cleanLabel(typed: string): string {
  const label = typed.trim().replace(/\s+/g, " ");
  if (label.length > LONGEST_LABEL)
    throw new Refusal("invalid", "account.error.label", { most: LONGEST_LABEL });
  return label;
}

/** Only a hash is stored, so the token cannot be asked for later. */
export function createToken(
  site: Site,
  actor: Actor,
  wanted: { readonly username?: string; readonly label: string },
): { id: number; token: string } {
  demand(actor, "student");
  const label = cleanLabel(wanted.label);
  return site.db.transaction(() => {
    const owner = ownerNamed(site, actor, wanted.username);
    if (!enabledAccount(site, owner.id)) throw new Refusal("conflict", "account.error.disabled");
    if (tokensOf(site.db, owner.id).length >= MOST_TOKENS) {
      throw new Refusal("conflict", "account.error.tooManyTokens", { most: MOST_TOKENS });
    }
    const token = `assay_${newSecret()}`;
    const id = insertToken(site.db, {
      userId: owner.id,
      label,
      secretHash: hashOfSecret(token),
      now: site.now(),
    });
    record(site, actor, "manage.audit.madeToken", id, owner);
    return { id, token };
  });
}

export function accountOfToken(site: Site, token: string): Actor {
  return enabledAccount(site, ownerOfSecret(site.db, hashOfSecret(token)));
}

export function listTokens(site: Site, actor: Actor, username?: string): ApiToken[] {
  demand(actor, "student");
  return tokensOf(site.db, ownerNamed(site, actor, username).id);
}

/** Another's token is refused exactly as a missing one is, except to an admin. */
export function revokeToken(site: Site, actor: Actor, id: number): void {
  demand(actor, "student");
  site.db.transaction(() => {
    const ownerId = ownerOfToken(site.db, id);
    const owner = ownerId === undefined ? undefined : userById(site.db, ownerId);
    if (!owner || (owner.id !== actor.id && !hasRole(actor, "admin"))) {
      throw new Refusal("not_found", "account.error.noSuchToken", { id });
    }
    deleteToken(site.db, id);
    record(site, actor, "manage.audit.revokedToken", id, owner);
  });
}
