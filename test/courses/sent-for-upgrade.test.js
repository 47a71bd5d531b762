// Whom the submissions of a site with schema 3 turn out to have been sent for.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { mayManageAccount, mayOversee } from "../../src/actions/courses/oversight.js";
import { shipped } from "../../src/resources/paths.js";
import { assignmentsOf } from "../../src/store/courses/assignments.js";
import { workOn } from "../../src/store/courses/grades.js";
import { Database } from "../../src/store/database.js";
import { folderWith } from "../support/folders.js";

const COURSES = ["a", "b", "c"];
const STUDENT = { id: 9, role: "student" };
const SENT_AT = 50;

/** Each course has the instructor of the same id. The student sends one program, at the step `send`. */
const START = `
  INSERT INTO users (id, username, role, password_hash, created_at) VALUES
    (1, 'a', 'instructor', '', 0), (2, 'b', 'instructor', '', 0), (3, 'c', 'instructor', '', 0), (9, 's', 'student', '', 0);
  INSERT INTO courses SELECT id, username, username, 'UTC', NULL, 'names' FROM users WHERE id < 9;
  INSERT INTO enrolments (course_id, user_id, role) SELECT id, id, 'instructor' FROM courses;
  INSERT INTO problems (id, slug, title_json, tags_json, origin, content_json, materials_json, package_json, edits_json)
    VALUES (1, 'sum', '{}', '[]', 'import', '{}', '{}', '{}', '{}')`;

const assign = (
  id,
  dueAt,
) => `INSERT INTO assignments VALUES (${id}, ${id}, 'hw', 0, ${dueAt}, NULL, '{"graceMinutes":0}');
  INSERT INTO assignment_problems VALUES (${id}, 1, 0, 10)`;

const STEPS = {
  send: () =>
    `INSERT INTO submissions (user_id, problem_id, kind, created_at, work_json) VALUES (9, 1, 'program', ${SENT_AT}, '{}')`,
  join: (id) => `INSERT INTO enrolments (course_id, user_id, role) VALUES (${id}, 9, 'student')`,
  leave: (id) => `DELETE FROM enrolments WHERE course_id = ${id} AND user_id = 9`,
  open: (id) => assign(id, SENT_AT),
  closed: (id) => assign(id, SENT_AT - 1),
  extend: (id) => `INSERT INTO extensions VALUES (${id}, 9, ${SENT_AT})`,
  keep: (id) => `UPDATE problems SET course_id = ${id}`,
  delete: (id) => `DELETE FROM courses WHERE id = ${id};
    INSERT INTO audit_log VALUES (NULL, ${id}, '{"key":"courseSetup.audit.deleted"}', ${SENT_AT + 1})`,
};

function upgradedAfter(history) {
  const file = join(folderWith(), "assay.db");
  const sqlite = new Sqlite(file);
  sqlite.function("gives_away", { varargs: true }, () => 0).function("fresh_nickname", () => "");
  const released = readdirSync(shipped("migrations")).sort().slice(0, 3);
  const steps = history.split(", ").map((step) => {
    const [name, course] = step.split(" ");
    return STEPS[name](COURSES.indexOf(course) + 1);
  });
  const schema = released.map((name) => readFileSync(shipped("migrations", name), "utf8"));
  sqlite.exec(["BEGIN", ...schema, START, ...steps, "PRAGMA user_version = 3", "COMMIT"].join(";\n"));
  sqlite.close();
  return new Database(file);
}

it.each([
  // What happened; whose instructor reads it; whose assignment takes it; whose instructor manages the account.
  ["send", "abc", "", "abc"],
  ["join a, join b, send", "ab", "", ""],
  ["join a, join b, open a, send", "a", "a", ""],
  ["join a, join b, open a, open b, send", "ab", "ab", ""],
  ["join a, join b, closed a, send", "a", "a", ""],
  ["join a, join b, closed a, open b, send", "b", "b", ""],
  ["join a, join b, closed a, extend a, open b, send", "ab", "ab", ""],
  ["join a, send, join b", "a", "", ""],
  ["open a, send, join a", "a", "a", "a"],
  ["join a, open a, send, join b, open b", "a", "a", ""],
  ["join a, open a, send, leave a", "a", "", "a"],
  ["join a, join b, open a, send, leave a", "a", "", ""],
  ["join a, open a, send, leave a, join b, open b", "ab", "b", ""],
  ["join a, open a, send, delete a", "", "", ""],
  ["join a, open a, send, delete a, join b", "", "", "b"],
  ["join a, join b, keep a, open a, send", "a", "a", ""],
])("after %s", (history, ...expected) => {
  const db = upgradedAfter(history);
  const site = { db, now: () => 100 };
  const those = (holds) =>
    COURSES.filter((_, index) => holds({ id: index + 1, role: "instructor" })).join("");
  expect([
    those((instructor) => mayOversee(site, instructor, { id: 1 })),
    those(({ id }) =>
      assignmentsOf(db, id).some((one) => workOn(db, one, { from: 0, until: 100 }).length > 0),
    ),
    those((instructor) => mayManageAccount(site, instructor, STUDENT)),
  ]).toEqual(expected);
  db.close();
});
