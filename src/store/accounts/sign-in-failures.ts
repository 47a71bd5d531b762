import { usernameKey } from "../../rules/accounts/usernames.js";
import type { Database } from "../database.js";

export function failuresOf(db: Database, username: string): { failures: number; lastAt: number } | undefined {
  return db.get(
    "SELECT failures, last_at AS lastAt FROM sign_in_failures WHERE username = ?",
    usernameKey(username),
  );
}

export function countFailure(db: Database, username: string, now: number): void {
  db.run(
    `INSERT INTO sign_in_failures (username, failures, last_at) VALUES (?, 1, ?)
     ON CONFLICT (username) DO UPDATE SET failures = failures + 1, last_at = excluded.last_at`,
    usernameKey(username),
    now,
  );
}

export function clearFailures(db: Database, username: string): void {
  db.run("DELETE FROM sign_in_failures WHERE username = ?", usernameKey(username));
}

export function deleteFailuresBefore(db: Database, time: number): void {
  db.run("DELETE FROM sign_in_failures WHERE last_at < ?", time);
}
