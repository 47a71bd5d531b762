import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { hashPassword, passwordMatches } from "../../rules/accounts/passwords.js";
import { FAILURES_KEPT_MS, signInWaitMs } from "../../rules/accounts/sign-in-wait.js";
import { isUsername } from "../../rules/accounts/usernames.js";
import { Refusal, TooSoon } from "../../rules/refusal.js";
import {
  clearFailures,
  countFailure,
  deleteFailuresBefore,
  failuresOf,
} from "../../store/accounts/sign-in-failures.js";
import { passwordHashOf, userByName } from "../../store/accounts/users.js";
import type { Site } from "../site.js";
import { type Credentials, enabledAccount, replacePassword } from "./users.js";

/** Refuses while the name must wait after its wrong guesses. */
export function demandNoWait(site: Site, username: string, waitKey: string): void {
  const now = site.now();
  deleteFailuresBefore(site.db, now - FAILURES_KEPT_MS);
  const { failures = 0, lastAt = 0 } = failuresOf(site.db, username) ?? {};
  const waitMs = signInWaitMs(failures) - Math.max(0, now - lastAt);
  if (waitMs > 0) throw new TooSoon(waitKey, Math.ceil(waitMs / 1000));
}

/** A guess counts as wrong until it proves right, so that guesses sent together all count. */
export function admitGuess(site: Site, username: string, waitKey = "account.error.wait"): void {
  site.db.transaction(() => {
    demandNoWait(site, username, waitKey);
    countFailure(site.db, username, site.now());
  });
}

/** The id of the account, if the password is its own. */
async function verify(site: Site, { username, password }: Credentials): Promise<number | undefined> {
  if (!isUsername(username)) return undefined;
  admitGuess(site, username);
  const user = userByName(site.db, username);
  const hash = user && passwordHashOf(site.db, user.id);
  const matches = await passwordMatches(password, hash);
  // The password may have been reset meanwhile.
  if (!user || !matches || hash !== passwordHashOf(site.db, user.id)) return undefined;
  clearFailures(site.db, username);
  return user.id;
}

export async function signIn(site: Site, credentials: Credentials): Promise<Account> {
  const id = await verify(site, credentials);
  if (id === undefined) throw new Refusal("invalid", "account.error.wrongPassword");
  const account = enabledAccount(site, id);
  if (!account) throw new Refusal("invalid", "account.error.disabled");
  return account;
}

/** Ends every session of the account, and every token but the one that asks. Guesses at the current password count as at sign-in. */
export async function changePassword(
  site: Site,
  actor: Actor,
  { currentPassword, password }: { readonly currentPassword: string; readonly password: string },
  token?: string,
): Promise<Account> {
  demand(actor, "student");
  const hash = await hashPassword(password);
  if ((await verify(site, { username: actor.username, password: currentPassword })) !== actor.id) {
    throw new Refusal("invalid", "account.error.wrongCurrent");
  }
  site.db.transaction(() => replacePassword(site, actor, hash, token));
  return actor;
}
