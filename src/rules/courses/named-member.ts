import { Refusal } from "../refusal.js";
import type { Member } from "./course.js";
import { comparable } from "./typed-particulars.js";

/** By username, student number or real name. Refuses a name that several have. */
export function memberNamed(members: readonly Member[], typed: string): Member | undefined {
  const name = comparable(typed);
  for (const key of ["username", "studentNumber", "realName"] as const) {
    const found = members.filter((member) => member[key] && comparable(member[key]) === name);
    if (found.length === 1) return found[0];
    const usernames = found.map(({ username }) => username).join(", ");
    if (usernames) throw new Refusal("invalid", "homework.error.sameName", { name: typed, usernames });
  }
  return undefined;
}
