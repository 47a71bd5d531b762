import type { Company } from "../../../rules/accounts/mentions.js";
import type { Database } from "../../database.js";

/** Where a text stands. Both select ids of users. */
export interface Place {
  /** Those among whom it was written. */
  readonly among: string;
  /** Those whom it is chiefly about. */
  readonly about?: string;
}

export function everInCourses(courseIds: string): string {
  return `SELECT user_id FROM arrivals WHERE course_id IN (${courseIds})`;
}

export function inCoursesWith(userIds: string): string {
  return everInCourses(`SELECT course_id FROM arrivals WHERE user_id IN (${userIds})`);
}

export function inContests(contestIds: string): string {
  return `SELECT user_id FROM members WHERE contest_id IN (${contestIds})`;
}

function namesOfOthers(db: Database, userIds: string, parameters: object): string[] {
  const columns = "json_array(real_name, student_number, email, login)";
  return db.column<string>(
    `WITH others AS (SELECT id FROM users WHERE id IN (${userIds}) AND id != :userId)
     SELECT DISTINCT value FROM (
       SELECT json_array(username, nickname) AS names FROM users WHERE id IN others
       UNION ALL SELECT ${columns} FROM enrolments WHERE user_id IN others
       UNION ALL SELECT ${columns} FROM former_members WHERE user_id IN others
     ), json_each(names) WHERE value != ''`,
    parameters,
  );
}

/** `values` fill the parameters of the place's queries. */
export function companyAt(db: Database, { among, about }: Place, values: object, userId: number): Company {
  const everyone = about ? `${among} UNION ${about}` : among;
  const parameters = { ...values, userId };
  return {
    includesPerson: db.exists(`SELECT 1 WHERE :userId IN (${everyone})`, parameters),
    othersNames: namesOfOthers(db, everyone, parameters),
    subjectsNames: about ? namesOfOthers(db, about, parameters) : [],
  };
}
