import { randomBytes } from "node:crypto";
import type { Database } from "./database.js";

export function readSetting(db: Database, name: string): string | undefined {
  return db.value<string>("SELECT value FROM settings WHERE name = ?", name);
}

export function writeSetting(db: Database, name: string, value: string): void {
  db.run("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, value);
}

/** A random key of this site, made on first use. Each purpose has its own. */
export function siteSecret(db: Database, purpose: "sessions" | "inputs"): string {
  const name = `secret.${purpose}`;
  const known = readSetting(db, name);
  if (known) return known;
  db.run("INSERT OR IGNORE INTO settings (name, value) VALUES (?, ?)", name, randomBytes(32).toString("hex"));
  return siteSecret(db, purpose);
}
