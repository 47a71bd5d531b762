import type { Account } from "../../rules/accounts/access.js";
import { hashPassword } from "../../rules/accounts/passwords.js";
import { hashOfCode, hashOfSecret } from "../../rules/accounts/secrets.js";
import { Refusal, TooSoon } from "../../rules/refusal.js";
import { activationByCode } from "../../store/accounts/activations.js";
import { clearFailures, countFailure, failuresOf } from "../../store/accounts/sign-in-failures.js";
import type { Site } from "../site.js";
import { enabledAccount, replacePassword } from "./users.js";

/** A whole school may share one address, so only wrong codes count, and a class's slips of the finger all fit. */
export const MOST_WRONG_CODES = 300;
const PAUSE_MS = 5 * 60 * 1000;

function admitCode(site: Site, code: string, address: string): void {
  // With its space, this is nobody's username.
  const guesser = `address ${hashOfSecret(address)}`;
  const { failures = 0, lastAt = 0 } = failuresOf(site.db, guesser) ?? {};
  const waitMs = lastAt + PAUSE_MS - site.now();
  if (waitMs > 0 && failures >= MOST_WRONG_CODES)
    throw new TooSoon("roster.activate.wait", Math.ceil(waitMs / 1000));
  if (activationByCode(site.db, hashOfCode(code))) return;
  site.db.transaction(() => {
    if (waitMs <= 0) clearFailures(site.db, guesser);
    countFailure(site.db, guesser, site.now());
  });
}

function holderOf(site: Site, code: string): Account {
  const activation = activationByCode(site.db, hashOfCode(code));
  if (!activation) throw new Refusal("invalid", "roster.activate.wrong");
  const account = enabledAccount(site, activation.userId);
  if (!account) throw new Refusal("invalid", "account.error.disabled");
  // Whoever printed a student's slip must not gain a role that the account was given since.
  if (activation.expiresAt <= site.now() || account.role !== "student")
    throw new Refusal("invalid", "roster.activate.expired");
  return account;
}

/** Uses up a slip's code to set its account's password. `address` is where the request came from. */
export async function activateAccount(
  site: Site,
  { code, password }: { readonly code: string; readonly password: string },
  address: string,
): Promise<Account> {
  admitCode(site, code, address);
  holderOf(site, code);
  const passwordHash = await hashPassword(password);
  return site.db.transaction(() => {
    // The code may have been used while the password was hashed.
    const account = holderOf(site, code);
    replacePassword(site, account, passwordHash);
    return account;
  });
}
