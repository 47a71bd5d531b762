import type { Account } from "../rules/access.js";
import { usernameKey } from "../rules/usernames.js";
import { OVERSEEN_USER, type Overseer } from "./courses/oversight.js";
import { type Database, present } from "./database.js";

export interface User extends Account {
  readonly disabled: boolean;
  readonly createdAt: number;
}

type UserRow = Omit<User, "disabled"> & { readonly disabled: number };

const SELECT_USER = "SELECT id, username, role, disabled, created_at AS createdAt FROM users";

function fromRow(row: UserRow): User {
  return { ...row, disabled: row.disabled === 1 };
}

export function userById(db: Database, id: number): User | undefined {
  const row = db.get<UserRow>(`${SELECT_USER} WHERE id = ?`, id);
  return row && fromRow(row);
}

/** In any letter case. SQLite folds only ASCII, so the other names are compared here. */
export function userByName(db: Database, typed: string): User | undefined {
  const key = usernameKey(typed);
  const row =
    db.get<UserRow>(`${SELECT_USER} WHERE username = ? AND NOT erased`, key) ??
    db
      .all<UserRow>(`${SELECT_USER} WHERE username GLOB '*[^ -~]*'`)
      .find(({ username }) => usernameKey(username) === key);
  return row && fromRow(row);
}

/** By name. */
export function usersMatching(db: Database, overseer: Overseer, search: string): User[] {
  const key = usernameKey(search);
  return db
    .all<UserRow>(`${SELECT_USER} WHERE NOT erased AND ${OVERSEEN_USER} ORDER BY username`, overseer)
    .filter(({ username }) => usernameKey(username).includes(key))
    .map(fromRow);
}

export function allUsers(db: Database): User[] {
  return db.all<UserRow>(SELECT_USER).map(fromRow);
}

export function hasEnabledAdmin(db: Database): boolean {
  return db.get("SELECT 1 FROM users WHERE role = 'admin' AND NOT disabled") !== undefined;
}

export function insertUser(
  db: Database,
  user: Omit<Account, "id"> & { passwordHash: string; now: number },
): number {
  return db.insert(
    `INSERT INTO users (username, role, password_hash, created_at)
     VALUES (:username, :role, :passwordHash, :now)`,
    user,
  );
}

export function saveUser(db: Database, { id, username, role, disabled }: User): void {
  db.run(
    "UPDATE users SET username = ?, role = ?, disabled = ? WHERE id = ?",
    username,
    role,
    Number(disabled),
    id,
  );
}

export function passwordHashOf(db: Database, id: number): string {
  return present(db.get<{ hash: string }>("SELECT password_hash AS hash FROM users WHERE id = ?", id)).hash;
}

export function savePasswordHash(db: Database, id: number, hash: string): void {
  db.run("UPDATE users SET password_hash = ? WHERE id = ?", hash, id);
}
