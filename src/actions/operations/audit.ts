import { type Account, type Actor, demand, hasRole } from "../../rules/accounts/access.js";
import type { Message } from "../../rules/message.js";
import { fetchPage, type Page, type PageRequest } from "../../rules/paging.js";
import {
  type AuditEntry,
  auditEntries,
  insertAuditEntry,
  teachesEveryCourse,
} from "../../store/operations/audit.js";
import type { Site } from "../site.js";

/** Call it inside the transaction of the staff action that it records. */
export function audit(site: Site, actor: Account, action: Message): void {
  insertAuditEntry(site.db, actor, action, site.now());
}

export function readsWholeLog(site: Site, actor: Actor): boolean {
  demand(actor, "instructor");
  return hasRole(actor, "admin") || teachesEveryCourse(site.db, actor.id);
}

export function readAuditLog(site: Site, actor: Actor, page: PageRequest): Page<AuditEntry> {
  demand(actor, "instructor");
  const readerId = readsWholeLog(site, actor) ? null : actor.id;
  return fetchPage(page, (limit, offset) => auditEntries(site.db, readerId, limit, offset));
}
