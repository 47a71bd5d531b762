import { type Actor, demand } from "../../../rules/accounts/access.js";
import { byUsernames, Mentions } from "../../../rules/accounts/mentions.js";
import { usernameKey } from "../../../rules/accounts/usernames.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { digestsSentBy, eraseRows } from "../../../store/accounts/privacy/erasure.js";
import {
  auditSince,
  companyOfEntry,
  type Rewording,
  rewordAuditEntry,
  rewordTexts,
} from "../../../store/accounts/privacy/texts.js";
import { clearFailures } from "../../../store/accounts/sign-in-failures.js";
import { hasEnabledAdmin, userByName } from "../../../store/accounts/users.js";
import { unusedAmong } from "../../../store/operations/file-references.js";
import { removeUpgradeCopies } from "../../../store/operations/upgrade-copies.js";
import { publishOutsideWrite } from "../../contests/changed.js";
import { audit } from "../../operations/audit.js";
import { foldersSetAside } from "../../operations/backups/set-aside.js";
import type { Site } from "../../site.js";
import { accountNamesOf, findPerson, type Person } from "./person.js";

/** Call it while their enrolments and entries still tell where they were known. */
function removeMentions(site: Site, person: Person, substitute: string): void {
  const { db } = site;
  const { user, particulars } = person;
  const rewording = (usernames: readonly string[]): Rewording => {
    const accountNames = accountNamesOf(person, usernames);
    const anywhere = new Mentions(accountNames, particulars);
    return (text, company) =>
      anywhere.occursIn(text)
        ? new Mentions(accountNames, particulars, company()).replaced(text, substitute)
        : undefined;
  };
  for (const [usernames, entries] of byUsernames(auditSince(db, user.createdAt), user.username)) {
    const reword = rewording(usernames);
    for (const { id, action } of entries) {
      const reworded = reword(action, () => companyOfEntry(db, action, user.id));
      if (reworded) rewordAuditEntry(db, id, reworded);
    }
  }
  rewordTexts(db, user.id, rewording([user.username]));
  for (const name of [...accountNamesOf(person, [user.username]), ...particulars])
    if ((userByName(db, name) ?? user).id === user.id) clearFailures(db, name);
}

/** `confirmation` must repeat the username. Gives what to tell the actor. */
export function erasePerson(site: Site, actor: Actor, name: string, confirmation: string): Message[] {
  demand(actor, "admin");
  const { db } = site;
  const { enrolments, unused } = db.transaction(() => {
    const person = findPerson(site, actor, name);
    const { id, username, role } = person.user;
    if (usernameKey(confirmation) !== usernameKey(username))
      throw new Refusal("invalid", "privacy.error.confirm", { username });
    // No username has a space or brackets.
    const substitute = `(erased ${id})`;
    const sent = digestsSentBy(db, id);
    removeMentions(site, person, substitute);
    eraseRows(db, id, substitute);
    if (role === "admin" && !hasEnabledAdmin(db)) throw new Refusal("conflict", "privacy.error.lastAdmin");
    audit(site, actor, message("privacy.audit.erased", { username: substitute }));
    return { enrolments: person.enrolments, unused: unusedAmong(db, sent) };
  });
  for (const digest of unused) site.blobs.remove(digest);
  site.caches.comparisons.clear();
  publishOutsideWrite(site);
  for (const { courseId } of enrolments) site.events.publish(`course:${courseId}`);
  const hadCopies = removeUpgradeCopies(site.dataFolder);
  return [
    message("privacy.erase.done"),
    ...(db.purge() ? [] : [message("privacy.erase.lingers")]),
    ...(hadCopies ? [message("backup.erase.copiesRemoved")] : []),
    ...foldersSetAside(site.dataFolder).map((folder) => message("backup.erase.setAside", { folder })),
  ];
}
