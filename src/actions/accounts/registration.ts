import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { inviteCodeMatches, newInviteCode } from "../../rules/accounts/secrets.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { readSetting, writeSetting } from "../../store/settings.js";
import { audit } from "../operations/audit.js";
import type { Site } from "../site.js";
import { addAccount, type Credentials } from "./users.js";

export const REGISTRATIONS = ["open", "invite", "closed"] as const;
type Registration = (typeof REGISTRATIONS)[number];

interface Settings {
  readonly registration: Registration;
  /** Null unless registration is by invite code. */
  readonly inviteCode: string | null;
}

const REGISTRATION = "registration";
const INVITE_CODE = "registration.inviteCode";

export function registrationOf(site: Site): Registration {
  const stored = readSetting(site.db, REGISTRATION);
  return REGISTRATIONS.find((registration) => registration === stored) ?? "open";
}

function settingsOf(site: Site): Settings {
  const registration = registrationOf(site);
  const inviteCode = registration === "invite" ? readSetting(site.db, INVITE_CODE) : undefined;
  return { registration, inviteCode: inviteCode ?? null };
}

export function readSettings(site: Site, actor: Actor): Settings {
  demand(actor, "admin");
  return settingsOf(site);
}

export function changeSettings(
  site: Site,
  actor: Actor,
  change: { readonly registration?: Registration; readonly renewInviteCode?: boolean },
): Settings {
  demand(actor, "admin");
  const record = (key: string): void => audit(site, actor, message(key));
  return site.db.transaction(() => {
    if (change.registration && change.registration !== registrationOf(site)) {
      writeSetting(site.db, REGISTRATION, change.registration);
      record(`manage.audit.registration.${change.registration}`);
    }
    if (change.renewInviteCode || !readSetting(site.db, INVITE_CODE)) {
      writeSetting(site.db, INVITE_CODE, newInviteCode());
    }
    if (change.renewInviteCode) record("manage.audit.renewedCode");
    return settingsOf(site);
  });
}

export async function registerStudent(site: Site, credentials: Credentials, code: string): Promise<Account> {
  const admit = (): void => {
    const { registration, inviteCode } = settingsOf(site);
    if (registration === "closed") throw new Refusal("forbidden", "account.register.closed");
    if (inviteCode !== null && !inviteCodeMatches(code, inviteCode)) {
      throw new Refusal("invalid", "account.error.inviteCode");
    }
  };
  admit();
  return addAccount(site, { ...credentials, role: "student" }, admit);
}
