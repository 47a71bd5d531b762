import type { Account } from "../../rules/accounts/access.js";
import { usernameKey } from "../../rules/accounts/usernames.js";
import { OVERSEEN_USER, type Overseer, OWN_COURSES, OWN_PEOPLE } from "../courses/oversight.js";
import { type Database, present } from "../database.js";

export interface User extends Account {
  readonly disabled: boolean;
  readonly createdAt: number;
}

const SELECT_USER = `SELECT id, username, role, disabled AS "disabled:flag", created_at AS createdAt FROM users`;

/** Ends a condition on a name that SQLite cannot fold: it folds only ASCII, and Chinese has no case. Indexes repeat it. */
export const UNFOLDED = "GLOB '*[^ -~一-鿿]*'";

export function userById(db: Database, id: number): User | undefined {
  return db.get(`${SELECT_USER} WHERE id = ?`, id);
}

function unfoldedUsernames(db: Database): Pick<User, "id" | "username">[] {
  return db.all(`SELECT id, username FROM users INDEXED BY unfolded_usernames WHERE username ${UNFOLDED}`);
}

/** In any letter case. */
export function userByName(db: Database, typed: string): User | undefined {
  const key = usernameKey(typed);
  const user = db.get<User>(`${SELECT_USER} WHERE username = ? AND NOT erased`, key);
  if (user) return user;
  const found = unfoldedUsernames(db).find(({ username }) => usernameKey(username) === key);
  return found && userById(db, found.id);
}

/** For site staff, by username, or by real name in their own courses. */
export function usersMatching(
  db: Database,
  overseer: Overseer,
  search: string,
  limit: number,
  offset: number,
): User[] {
  const key = usernameKey(search);
  const unfolded = key
    ? unfoldedUsernames(db).filter(({ username }) => usernameKey(username).includes(key))
    : [];
  const matches = "NOT erased AND instr(lower(username), :key)";
  const reach = overseer.isAdmin
    ? "listed_users WHERE"
    : "communal_users WHERE (role != 'student' OR NOT claimed) AND";
  return db.all(
    `${SELECT_USER} WHERE id IN (
         SELECT id FROM (SELECT id FROM users INDEXED BY ${reach} ${matches} ORDER BY username LIMIT :limit + :offset)
         UNION ALL SELECT id FROM users WHERE id IN (${OWN_PEOPLE}) AND ${matches}
         UNION ALL SELECT user_id FROM enrolments WHERE course_id IN (${OWN_COURSES}) AND instr(lower(real_name), :key)
         UNION ALL SELECT value FROM json_each(:unfolded)
       ) AND ${OVERSEEN_USER} ORDER BY username LIMIT :limit OFFSET :offset`,
    { ...overseer, key, unfolded: unfolded.map(({ id }) => id), limit, offset },
  );
}

export function allUsers(db: Database): User[] {
  return db.all(SELECT_USER);
}

export function hasEnabledAdmin(db: Database): boolean {
  return db.exists("SELECT 1 FROM users WHERE role = 'admin' AND NOT disabled");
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

export function saveUser(db: Database, user: User): void {
  db.run("UPDATE users SET username = :username, role = :role, disabled = :disabled WHERE id = :id", user);
}

export function passwordHashOf(db: Database, id: number): string {
  return present(db.value<string>("SELECT password_hash FROM users WHERE id = ?", id));
}

export function savePasswordHash(db: Database, id: number, hash: string): void {
  db.run("UPDATE users SET password_hash = ? WHERE id = ?", hash, id);
}
