import { type Actor, demand } from "../rules/access.js";
import { fetchPage, type Page, type PageRequest } from "../rules/paging.js";
import { type AuditEntry, auditEntries } from "../store/audit.js";
import type { Site } from "./site.js";

export function readAuditLog(site: Site, actor: Actor, page: PageRequest): Page<AuditEntry> {
  demand(actor, "instructor");
  return fetchPage(page, (limit, offset) => auditEntries(site.db, limit, offset));
}
