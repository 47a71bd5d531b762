import { hashOfSecret } from "../../rules/accounts/secrets.js";
import { DAY_MS } from "../../rules/durations.js";
import {
  deleteExpiredSessions,
  deleteSession,
  insertSession,
  sessionJson,
  updateSession,
} from "../../store/accounts/sessions.js";
import { siteSecret } from "../../store/settings.js";
import type { Site } from "../site.js";

const SIGNED_IN_MS = 14 * DAY_MS;

interface Session {
  readonly userId?: number;
}

export function cookieSecret(site: Site): string {
  return siteSecret(site.db, "sessions");
}

export function readSession(site: Site, id: string): unknown {
  return JSON.parse(sessionJson(site.db, hashOfSecret(id), site.now()) ?? "null");
}

export function beginSession(site: Site, id: string, session: Session): void {
  const { userId = null } = session;
  const expiresAt = site.now() + (userId === null ? DAY_MS : SIGNED_IN_MS);
  site.db.transaction(() => {
    deleteExpiredSessions(site.db, site.now());
    insertSession(site.db, { idHash: hashOfSecret(id), userId, json: JSON.stringify(session), expiresAt });
  });
}

/** A signed-in session is only ever updated here, so a slow request cannot bring back one that was ended. */
export function saveSession(site: Site, id: string, session: Session): void {
  if (session.userId === undefined) beginSession(site, id, session);
  else updateSession(site.db, hashOfSecret(id), JSON.stringify(session));
}

export function endSession(site: Site, id: string): void {
  deleteSession(site.db, hashOfSecret(id));
}
