import type { ApiToken } from "../accounts/tokens.js";
import type { Database } from "../database.js";

export function insertWorkerToken(db: Database, label: string, secretHash: string, now: number): void {
  db.run(
    "INSERT INTO worker_tokens (label, secret_hash, created_at) VALUES (?, ?, ?)",
    label,
    secretHash,
    now,
  );
}

export function isWorkerSecret(db: Database, secretHash: string): boolean {
  return db.exists("SELECT 1 FROM worker_tokens WHERE secret_hash = ?", secretHash);
}

export function workerTokens(db: Database): ApiToken[] {
  return db.all("SELECT id, label, created_at AS createdAt FROM worker_tokens ORDER BY id DESC");
}

export function deleteWorkerToken(db: Database, id: number): boolean {
  return db.run("DELETE FROM worker_tokens WHERE id = ?", id) === 1;
}

export function saveWorkerLanguage(db: Database, language: { readonly id: string }): void {
  db.run("REPLACE INTO worker_languages (id, status_json) VALUES (?, ?)", language.id, language);
}

export function workerLanguages<Language>(db: Database): Language[] {
  return db.column(`SELECT status_json AS "status:json" FROM worker_languages ORDER BY id`);
}
