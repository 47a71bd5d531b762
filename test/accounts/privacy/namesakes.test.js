import { beforeAll, expect, it } from "vitest";
import { erasePerson } from "../../../src/actions/accounts/privacy/erase.js";
import { auditAbout, findPerson } from "../../../src/actions/accounts/privacy/person.js";
import { OPERATOR } from "../../../src/rules/accounts/access.js";
import { message } from "../../../src/rules/message.js";
import { saveEnrolment } from "../../../src/store/courses/courses.js";
import { insertAuditEntry } from "../../../src/store/operations/audit.js";
import { addSubmission } from "../../submissions/scores.js";
import { contestOn, enter } from "../../support/contests.js";
import { assignmentOn, courseOn } from "../../support/courses.js";
import { serve } from "../../support/site.js";

/** Username, course, real name and number. The first is erased. */
const PEOPLE = [
  ["max", "own", "Ann Lee", "133"],
  ["classmate", "own", "Other Student", "134"],
  ["longer", "own", "Mary Ann Lee", "135"],
  ["max2", "own", "Max Student", "136"],
  ["133", "other", "Ann Lee", "133"],
  ["unnamed", "other", null, null],
  ["twin", "shared", "王明", "201"],
  ["third", "shared", "王明華", "202"],
  ["stranger", "apart", null, null],
];

/** Whose work or grade it is about, the text, and what it becomes if it changes. */
const TEXTS = [
  ["classmate", "Copied from Ann Lee (133), that is Max", "Copied from X (X), that is X"],
  ["classmate", "Mary Ann Lee helped Ann  Lee", "Mary Ann Lee helped X"],
  ["longer", "Well done, Ann Lee"],
  ["max2", "Well done, Max"],
  ["133", "Well done, Ann Lee (133)"],
  ["unnamed", "Ask Ann Lee"],
  ["twin", "王明做得好"],
  ["third", "請王明和王明華過來"],
  ["stranger", "Ann Lee, use max on line 133"],
  ["stranger", "Write to first@school.example", "Write to X"],
];

let site, erased, exported;
const clients = {};
const named = (text) => text.replaceAll(`(erased ${erased})`, "X");

beforeAll(async () => {
  const served = await serve();
  ({ site } = served);
  const { db } = site;
  const teacher = await served.account("instructor");
  const [courses, courseOf] = [{}, {}];
  for (const [username, name, realName, studentNumber] of PEOPLE) {
    courses[name] ??= courseOn(site, { instructor: [teacher] });
    clients[username] = await served.account("student", username);
    const userId = clients[username].account.id;
    saveEnrolment(db, courses[name].id, { userId, role: "student", realName, studentNumber });
    courseOf[username] = courses[name];
  }
  erased = clients.max.account.id;
  const elsewhere = { realName: "王明", email: "first@school.example" };
  saveEnrolment(db, courses.shared.id, { userId: erased, role: "student", ...elsewhere });

  for (const [username, text] of TEXTS) {
    const { account } = clients[username];
    const assignment = assignmentOn(site, courseOf[username]);
    const id = addSubmission(site, account, "sum", 100);
    db.run(
      "INSERT OR IGNORE INTO sent_for SELECT id, ?, problem_id, 1 FROM submissions WHERE id = ?",
      courseOf[username].id,
      id,
    );
    db.run(
      `INSERT INTO line_comments (submission_id, author_id, line, text, created_at)
       VALUES (?, ?, 1, ?, 0)`,
      id,
      teacher.account.id,
      text,
    );
    db.run(
      `INSERT INTO overrides (assignment_id, user_id, problem_id, points, reason, created_at)
       SELECT assignment_id, ?, problem_id, 7, ?, 0 FROM assignment_problems WHERE assignment_id = ?`,
      account.id,
      text,
      assignment.id,
    );
  }
  for (const entrant of [clients.max, clients[133]]) {
    const contest = contestOn(site, { problems: ["plain"] });
    enter(site, contest, entrant);
    await teacher.api("POST", `/contests/${contest.slug}/announcements`, { text: "Ann Lee has won" });
    const renamed = message("people.audit.renamed", {
      name: "Team",
      to: "Ann Lee fans",
      contest: contest.slug,
    });
    insertAuditEntry(db, OPERATOR, renamed, site.now());
  }
  for (const username of ["max", "133"])
    insertAuditEntry(db, OPERATOR, message("manage.audit.resetPassword", { username }), site.now());

  exported = auditAbout(site, findPerson(site, OPERATOR, "max"));
  erasePerson(site, OPERATOR, "max", "max");
});

it.each([
  "SELECT text FROM line_comments ORDER BY id",
  "SELECT reason FROM overrides ORDER BY assignment_id",
])("rewords only what is about the erased person: %s", (query) => {
  expect(site.db.column(query).map(named)).toEqual(TEXTS.map(([, text, reworded = text]) => reworded));
});

it("leaves a namesake's contest and audit entries alone", () => {
  const logged = (key, value) =>
    site.db
      .column(
        `SELECT action_json ->> '$.values.${value}' FROM audit_log WHERE action_json ->> 'key' = ? ORDER BY id`,
        key,
      )
      .map(named);
  expect(logged("manage.audit.resetPassword", "username")).toEqual(["X", "133"]);
  expect(logged("people.audit.renamed", "to")).toEqual(["X fans", "Ann Lee fans"]);
  const announced = site.db.column("SELECT answer_json ->> '$' FROM clarifications ORDER BY id");
  expect(announced.map(named)).toEqual(["X has won", "Ann Lee has won"]);
});

it("exports no audit entry about an account that is called by their number", () => {
  expect(exported.map(({ action }) => [action.key, action.values.username])).toEqual([
    ["manage.audit.resetPassword", "max"],
    ["manage.audit.madeToken", "max"],
  ]);
});
