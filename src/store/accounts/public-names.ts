import { freshNickname } from "../../rules/accounts/public-names.js";
import { usernameKey } from "../../rules/accounts/usernames.js";
import { type Database, present } from "../database.js";
import { UNFOLDED, type User, userById } from "./users.js";

/** How an account appears to others. */
export interface Presence {
  /** Set if the username is private. */
  readonly nickname: string | null;
  readonly publicName: string;
  /** Its owner keeps it off the site's leaderboard. */
  readonly unlisted: boolean;
  /** A course whose own leaderboard is hidden does. */
  readonly unlistedByCourse: boolean;
}

/** Selects the ids of the students whose course hides its leaderboard, which the site's would otherwise stand in for. */
const UNLISTED_BY_COURSE = `SELECT user_id FROM enrolments JOIN courses ON courses.id = course_id
  WHERE leaderboard = 'hidden' AND enrolments.role = 'student'`;

/** Gives the account a nickname, unless it has one. */
export function keepUsernamePrivate(db: Database, userId: number): void {
  db.run("UPDATE users SET nickname = ? WHERE id = ? AND nickname IS NULL", freshNickname(), userId);
}

export function presenceOf(db: Database, userId: number): Presence {
  const sql = `SELECT nickname, public_name AS publicName, unlisted AS "unlisted:flag",
    EXISTS (${UNLISTED_BY_COURSE} AND user_id = users.id) AS "unlistedByCourse:flag" FROM users WHERE id = ?`;
  return present(db.get<Presence>(sql, userId));
}

export function savePresence(
  db: Database,
  userId: number,
  { nickname, unlisted }: Pick<Presence, "nickname" | "unlisted">,
): void {
  db.run("UPDATE users SET nickname = ?, unlisted = ? WHERE id = ?", nickname, unlisted, userId);
}

/** In any letter case. SQLite folds only ASCII, so the other names are compared here. */
export function userByPublicName(db: Database, typed: string): User | undefined {
  const key = usernameKey(typed);
  const exact =
    "SELECT id FROM users WHERE NOT erased AND (nickname = :key OR (username = :key AND nickname IS NULL))";
  const unfolded = `SELECT id, nickname FROM users INDEXED BY unfolded_nicknames WHERE nickname ${UNFOLDED}
    UNION ALL SELECT id, username FROM users INDEXED BY unfolded_usernames
    WHERE username ${UNFOLDED} AND nickname IS NULL`;
  const id =
    db.value<number>(exact, { key }) ??
    [...db.pairs<number, string>(unfolded)].find(([, name]) => usernameKey(name) === key)?.[0];
  return id === undefined ? undefined : userById(db, id);
}

/** The account with exactly this username, if that is private. */
export function privateAccount(
  db: Database,
  username: string,
): (Pick<User, "id" | "role"> & { nickname: string }) | undefined {
  return db.get("SELECT id, role, nickname FROM users WHERE username = ? AND nickname IS NOT NULL", username);
}

export function isStaffOfCourseOf(db: Database, staffId: number, userId: number): boolean {
  return db.exists(
    `SELECT 1 FROM enrolments AS staff JOIN enrolments AS member USING (course_id)
     WHERE staff.user_id = ? AND staff.role != 'student' AND member.user_id = ?`,
    staffId,
    userId,
  );
}
