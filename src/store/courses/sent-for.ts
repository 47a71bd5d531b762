import { type Account, type Identified, isStaff } from "../../rules/accounts/access.js";
import { type Addressee, addresseesOf } from "../../rules/courses/audience.js";
import { type Database, present } from "../database.js";
import { dutiesFor } from "./duties.js";
import { courseRolesOf } from "./private-problems.js";

/** True of the submissions that a student sent for a course, which are all that may count or show there. */
export function sentFor(courseId: string, submissions = "submissions"): string {
  return `EXISTS (SELECT 1 FROM sent_for
    WHERE sent_for.submission_id = ${submissions}.id AND sent_for.course_id = ${courseId} AND as_student)`;
}

export function addresseesAt(db: Database, sender: Identified, problemId: number, at: number): Addressee[] {
  const { role, privateTo } = present(
    db.get<Pick<Account, "role"> & { privateTo: number | null }>(
      "SELECT role, course_id AS privateTo FROM users, problems WHERE users.id = ? AND problems.id = ?",
      sender.id,
      problemId,
    ),
  );
  return addresseesOf({
    privateTo,
    bySiteStaff: isStaff({ role }),
    roles: courseRolesOf(db, sender),
    duties: dutiesFor(db, sender, problemId).get(problemId) ?? [],
    at,
  });
}

export function insertAddressees(
  db: Database,
  submission: { readonly id: number; readonly problemId: number },
  addressees: readonly Addressee[],
): void {
  const sql = "INSERT INTO sent_for (submission_id, problem_id, course_id, as_student) VALUES (?, ?, ?, ?)";
  for (const { courseId, asStudent } of addressees)
    db.run(sql, submission.id, submission.problemId, courseId, asStudent);
}
