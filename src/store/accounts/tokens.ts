import type { Database } from "../database.js";

export interface ApiToken {
  readonly id: number;
  readonly label: string;
  readonly createdAt: number;
}

export function insertToken(
  db: Database,
  token: { userId: number; label: string; secretHash: string; now: number },
): number {
  return db.insert(
    "INSERT INTO tokens (user_id, label, secret_hash, created_at) VALUES (:userId, :label, :secretHash, :now)",
    token,
  );
}

export function ownerOfSecret(db: Database, secretHash: string): number | undefined {
  return db.value<number>("SELECT user_id FROM tokens WHERE secret_hash = ?", secretHash);
}

export function ownerOfToken(db: Database, id: number): number | undefined {
  return db.value<number>("SELECT user_id FROM tokens WHERE id = ?", id);
}

/** Newest first. */
export function tokensOf(db: Database, userId: number): ApiToken[] {
  return db.all(
    "SELECT id, label, created_at AS createdAt FROM tokens WHERE user_id = ? ORDER BY id DESC",
    userId,
  );
}

export function deleteToken(db: Database, id: number): void {
  db.run("DELETE FROM tokens WHERE id = ?", id);
}

export function deleteTokensOf(db: Database, userId: number, sparedHash = ""): void {
  db.run("DELETE FROM tokens WHERE user_id = ? AND secret_hash != ?", userId, sparedHash);
}
