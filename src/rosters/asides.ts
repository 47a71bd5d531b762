import { isUsername } from "../rules/accounts/usernames.js";
import { isEmail, isRounded } from "./cells.js";

/** What a row holds in the columns that matter. */
export type RosterPerson = Readonly<Record<"name" | "username" | "number" | "email" | "canvasId", string>>;

const TOTAL_OR_NOTE = new RegExp(
  "^((grand |sub)?totals?( students)?|count|sum|(class )?average|notes?|remarks?|points possible" +
    "|[合總总小共][計计]|[總总]?人[數数]|平均|[備备附]?[註注]|[說说]明|[製制]表人?|共(?= ?\\d))" +
    "( ?[:：].*| ?\\(?\\d.*)?$",
  "i",
);
/** Google Classroom's rows below its header. These can also be names. */
const GRADEBOOK_ROW = /^(date|points|日期|分[數数])$/i;
/** Canvas adds this one to every course. */
const TEST_STUDENT = /^(student, test|test student)$/i;

/** Whether a row is a total, a note or the like. When in doubt it is a student's, so that its fault is shown. */
export function isAside(cells: readonly string[], person: RosterPerson, belowStudents: boolean): boolean {
  const { name, username, number, email } = person;
  const filled = cells.filter(Boolean);
  const [first = ""] = filled;
  const key = username || number || email;
  if ((!name && !key) || TEST_STUDENT.test(name)) return true;
  if (isEmail(email) || isRounded(key)) return false;
  const hasBoth = /^\D+$/.test(name) && isUsername(key);
  if (!key && TOTAL_OR_NOTE.test(name)) return true;
  if (TOTAL_OR_NOTE.test(first)) return !(hasBoth && (first === username || /\d{4}/.test(key)));
  if (GRADEBOOK_ROW.test(first)) return !key;
  if (first.startsWith("#")) return !hasBoth;
  if (!belowStudents || hasBoth) return false;
  if (/^[^\d:：]+[:：]/.test(first)) return true;
  // A sentence on its own: not a name that lacks its number, nor a number that lacks its name.
  if (filled.length > 1 || /^\S*\d{3}\S* /.test(first)) return false;
  return name ? /^\d|\d{4}|。|( \S+){5}/.test(name) : !isUsername(key) || !/[\da-z]/i.test(key);
}
