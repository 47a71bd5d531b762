import { type Actor, demand } from "../../rules/access.js";
import { Mentions } from "../../rules/mentions.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { usernameKey } from "../../rules/usernames.js";
import { insertAuditEntry } from "../../store/audit.js";
import { unusedAmong } from "../../store/file-references.js";
import { digestsSentBy, eraseRows } from "../../store/privacy/erasure.js";
import { rewordAuditEntry, rewordTexts } from "../../store/privacy/texts.js";
import { clearFailures } from "../../store/sign-in-failures.js";
import { removeUpgradeCopies } from "../../store/upgrade-copies.js";
import { hasEnabledAdmin } from "../../store/users.js";
import { foldersSetAside } from "../backups/set-aside.js";
import { publishOutsideWrite } from "../contests/changed.js";
import type { Site } from "../site.js";
import { auditOf, findPerson, type Person } from "./person.js";

function removeMentions(site: Site, person: Person, substitute: string): void {
  for (const [{ id, action }, mentions] of auditOf(site, person))
    rewordAuditEntry(site.db, id, mentions.replaced(action, substitute));
  const names = [person.user.username, ...person.otherNames];
  const mentions = new Mentions(names);
  rewordTexts(site.db, (text) => mentions.replaced(text, substitute));
  for (const name of names) clearFailures(site.db, name);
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
    eraseRows(db, id, substitute);
    if (role === "admin" && !hasEnabledAdmin(db)) throw new Refusal("conflict", "privacy.error.lastAdmin");
    removeMentions(site, person, substitute);
    insertAuditEntry(db, actor, message("privacy.audit.erased", { username: substitute }), site.now());
    return { enrolments: person.enrolments, unused: unusedAmong(db, sent) };
  });
  for (const digest of unused) site.blobs.remove(digest);
  site.comparisons.clear();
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
