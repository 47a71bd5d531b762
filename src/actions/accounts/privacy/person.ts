import { type Actor, demand } from "../../../rules/accounts/access.js";
import { byUsernames, Mentions } from "../../../rules/accounts/mentions.js";
import { enrolmentsOfUser, type OwnEnrolment } from "../../../store/accounts/privacy/records.js";
import { auditNaming, type LoggedAction } from "../../../store/accounts/privacy/texts.js";
import { type Presence, presenceOf } from "../../../store/accounts/public-names.js";
import type { User } from "../../../store/accounts/users.js";
import type { Site } from "../../site.js";
import { findUser } from "../users.js";

export interface Person {
  readonly user: User;
  readonly presence: Presence;
  readonly enrolments: readonly OwnEnrolment[];
  /** What courses know them by: real names, student numbers, e-mail addresses and logins. */
  readonly particulars: readonly string[];
}

/** Only admins export or erase. */
export function findPerson(site: Site, actor: Actor, name: string): Person {
  demand(actor, "admin");
  const user = findUser(site, actor, name);
  const presence = presenceOf(site.db, user.id);
  const enrolments = enrolmentsOfUser(site.db, user.id);
  const particulars = enrolments.flatMap(({ realName, studentNumber, email, login }) =>
    [realName, studentNumber, email, login].flatMap((each) => each || []),
  );
  return { user, presence, enrolments, particulars };
}

export function accountNamesOf({ presence }: Person, usernames: readonly string[]): string[] {
  return presence.nickname ? [...usernames, presence.nickname] : [...usernames];
}

/** The audit entries about their account, newest first, found without reading the rest. */
export function auditAbout(site: Site, person: Person): LoggedAction[] {
  const { user } = person;
  const names = new Set([user.username]);
  // The set grows on the way, as each renaming leads to the name before it.
  for (const name of names)
    for (const { action } of auditNaming(site.db, user.createdAt, [name]))
      if (action.key === "manage.audit.renamed" && action.values?.username === name)
        names.add(String(action.values.from));
  const entries = auditNaming(site.db, user.createdAt, accountNamesOf(person, [...names]));
  return byUsernames(entries, user.username).flatMap(([usernames, period]) => {
    const mentions = new Mentions(accountNamesOf(person, usernames), []);
    return period.filter(({ action }) => mentions.isAbout(action));
  });
}
