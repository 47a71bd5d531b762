import type { Known } from "../../rules/courses/roster-match.js";
import type { Database } from "../database.js";
import { RECORD } from "./courses.js";

/** The named students of the other courses that a reader is staff of, or of all of them. Newest course first. */
export function studentsElsewhere(db: Database, courseId: number, readerId: number, all: boolean): Known[] {
  return db.all(
    `SELECT user_id AS userId, username, 'elsewhere' AS place, title AS course, ${RECORD}
     FROM courses CROSS JOIN enrolments ON course_id = courses.id CROSS JOIN users ON users.id = user_id
     WHERE courses.id != ? AND enrolments.role = 'student' AND real_name IS NOT NULL
       AND (courses.id IN (SELECT course_id FROM enrolments WHERE user_id = ? AND role != 'student') OR ?)
     ORDER BY courses.id DESC`,
    courseId,
    readerId,
    all,
  );
}
