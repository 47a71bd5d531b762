import { type Actor, demand } from "../../rules/access.js";
import { type Mentions, withMentions } from "../../rules/mentions.js";
import { enrolmentsOfUser, type OwnEnrolment } from "../../store/privacy/records.js";
import { auditNaming, auditSince, type LoggedAction } from "../../store/privacy/texts.js";
import { type Presence, presenceOf } from "../../store/public-names.js";
import type { User } from "../../store/users.js";
import type { Site } from "../site.js";
import { findUser } from "../users.js";

export interface Person {
  readonly user: User;
  readonly presence: Presence;
  readonly enrolments: readonly OwnEnrolment[];
  /** What else they go by: nickname, real names, student numbers and e-mail addresses. */
  readonly otherNames: readonly string[];
}

/** Only admins export or erase. */
export function findPerson(site: Site, actor: Actor, name: string): Person {
  demand(actor, "admin");
  const user = findUser(site, actor, name);
  const presence = presenceOf(site.db, user.id);
  const enrolments = enrolmentsOfUser(site.db, user.id);
  const particulars = enrolments.flatMap(({ realName, studentNumber, email }) => [
    realName,
    studentNumber,
    email,
  ]);
  const otherNames = [presence.nickname, ...particulars].flatMap((each) => each || []);
  return { user, presence, enrolments, otherNames };
}

/** The audit entries of the account's lifetime, newest first, each with the way it would have named them. */
export function auditOf(site: Site, { user, otherNames }: Person): [LoggedAction, Mentions][] {
  return withMentions(auditSince(site.db, user.createdAt), user.username, otherNames);
}

/** Those of `auditOf` that are about the person, found without reading the rest. */
export function auditAbout(site: Site, { user, otherNames }: Person): LoggedAction[] {
  const names = new Set([user.username]);
  // The set grows on the way, as each renaming leads to the name before it.
  for (const name of names)
    for (const { action } of auditNaming(site.db, user.createdAt, [name]))
      if (action.key === "manage.audit.renamed" && action.values?.username === name)
        names.add(String(action.values.from));
  const entries = auditNaming(site.db, user.createdAt, [...names, ...otherNames]);
  return withMentions(entries, user.username, otherNames).flatMap(([entry, mentions]) =>
    mentions.isAbout(entry.action) ? entry : [],
  );
}
