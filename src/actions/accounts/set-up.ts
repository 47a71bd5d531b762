import type { Account } from "../../rules/accounts/access.js";
import { hashOfSecret, newSecret } from "../../rules/accounts/secrets.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { hasEnabledAdmin } from "../../store/accounts/users.js";
import { readSetting, writeSetting } from "../../store/settings.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { addAccount, type Credentials } from "./users.js";

const SECRET_HASH = "setUp.secretHash";

export function needsSetUp(site: Site): boolean {
  return !hasEnabledAdmin(site.db);
}

/** The path of a link that makes the first admin, if there is none. Any earlier link stops working. */
export function beginSetUp(site: Site): string | undefined {
  if (!needsSetUp(site)) return undefined;
  const token = newSecret();
  writeSetting(site.db, SECRET_HASH, hashOfSecret(token));
  return `/setup?token=${token}`;
}

function demandCurrentLink(site: Site, token: string): void {
  if (readSetting(site.db, SECRET_HASH) !== hashOfSecret(token)) {
    throw new Refusal("forbidden", "account.error.staleSetUp");
  }
}

export function checkSetUpLink(site: Site, token: string): void {
  if (!needsSetUp(site)) throw new Refusal("not_found", "account.error.alreadySetUp");
  demandCurrentLink(site, token);
}

export async function finishSetUp(site: Site, token: string, credentials: Credentials): Promise<Account> {
  checkSetUpLink(site, token);
  return addAccount(site, { ...credentials, role: "admin" }, (admin) => {
    // The link may have been used while the password was hashed.
    demandCurrentLink(site, token);
    writeSetting(site.db, SECRET_HASH, "");
    audit(site, admin, message("manage.audit.setUp"));
  });
}
