import { freshNickname } from "../rules/public-names.js";
import type { Database } from "./database.js";

/** Gives the account a nickname, unless it has one. Triggers do the same when an enrolment shows the need. */
export function keepUsernamePrivate(db: Database, userId: number): void {
  db.run("UPDATE users SET nickname = ? WHERE id = ? AND nickname IS NULL", freshNickname(), userId);
}
