// What is derived or found by an index, against the plain computation, after any series of changes.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, it } from "vitest";
import { auditAbout } from "../../src/actions/accounts/privacy/person.js";
import { contestChanged, followClock } from "../../src/actions/contests/changed.js";
import { deriveAllWithholding, deriveWithholding } from "../../src/actions/contests/withholding.js";
import { shipped } from "../../src/resources/paths.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { byUsernames, Mentions } from "../../src/rules/accounts/mentions.js";
import { usernameKey } from "../../src/rules/accounts/usernames.js";
import { withheldFrom } from "../../src/rules/contests/withholding.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { message } from "../../src/rules/message.js";
import { eraseRows } from "../../src/store/accounts/privacy/erasure.js";
import { auditSince, rewordAuditEntry } from "../../src/store/accounts/privacy/texts.js";
import { allUsers, userByName, usersMatching } from "../../src/store/accounts/users.js";
import { allContests, problemsOfContest } from "../../src/store/contests/contests.js";
import { participantOfUser, participantsOf } from "../../src/store/contests/participants.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { asOverseer, overseenAmong, overseesUser } from "../../src/store/courses/oversight.js";
import { Database } from "../../src/store/database.js";
import { overseenOn } from "../../src/store/judging/judged-programs.js";
import { insertAuditEntry } from "../../src/store/operations/audit.js";
import { savePackage } from "../../src/store/problems/problems.js";
import { insertVersion } from "../../src/store/problems/versions.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { siteRanking } from "../../src/store/submissions/leaderboard.js";
import { findSubmissions } from "../../src/store/submissions/list.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { addUser } from "../submissions/scores.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { folderWith } from "../support/folders.js";

const USERS = {
  Ada: "student",
  學生B: "student",
  Élan: "student",
  ΟΔΟΣ: "student",
  tutor: "instructor",
  root: "admin",
};
const START = 1e12;
const WORK = { kind: "program", language: "c", source: "" };

/** Two courses, and three contests that share the problems: one hides results, and two are frozen. */
function templateFile() {
  const file = join(folderWith(), "template.db");
  const site = { db: new Database(file), now: () => START };
  site.db.transaction(() => {
    for (const slug of ["sum", "plain", "third"]) {
      const content = { title: { en: slug }, tags: [] };
      const problemId = savePackage(site.db, slug, "folder", { content, materials: {}, spec: {} });
      insertVersion(site.db, { problemId, spec: {}, change: {}, authorId: 0, now: 0 });
    }
    const people = Object.entries(USERS).map(([name, role]) => ({ account: addUser(site, name, role) }));
    assignmentOn(
      site,
      courseOn(site, { student: [people[0]], assistant: [people[1]], instructor: [people[4]] }),
    );
    assignmentOn(site, courseOn(site, { student: [people[2]] }));
    for (const settings of [{ freezesAt: START }, { scoring: "oi" }, { freezesAt: START + 40 * MINUTE }])
      enter(site, contestOn(site, settings), [people[0], people[3]]);
  });
  site.db.close();
  return file;
}

const upTo = (most) => fc.integer({ min: 1, max: most });
const [user, problem, course, contest] = [upTo(6), upTo(3), upTo(2), upTo(3)];
const flag = fc.constantFrom(0, 1);
const result = fc.constantFrom(
  { verdict: "AC", score: 100 },
  { verdict: "WA", score: 0 },
  { verdict: "WA", score: 0.1, partial: true },
  { verdict: "WA", score: 30 },
  { verdict: "CE", score: 0 },
  { verdict: "JE", score: 0 },
);

const isLiving = (db, id) => db.get("SELECT 1 FROM users WHERE id = ? AND NOT erased", id);
const nthSubmission = (db, nth) =>
  db.get("SELECT * FROM submissions ORDER BY id DESC LIMIT 1 OFFSET ?", nth - 1);

function judge(site, submission, outcome) {
  if (!submission) return;
  insertResult(site.db, submission.id, {
    result: { ...JUDGE_ERROR, ...outcome },
    versionId: 1,
    createdAt: site.now(),
  });
  deriveWithholding(site, submission.id);
  refreshBestScore(site.db, submission.user_id, submission.problem_id);
}

const sql = (text, ...values) => [values, ({ db }, ...drawn) => db.run(text, ...drawn)];
/** The last value is the contest. */
const contestSql = (text, ...values) => [
  [...values, contest],
  (site, ...drawn) => {
    site.db.run(text, ...drawn);
    contestChanged(site, drawn.at(-1));
  },
];

/** Each is what to draw, and what to do with it. */
const CHANGES = {
  submit: [
    [user, problem, fc.option(contest, { freq: 2 }), fc.option(result)],
    (site, userId, problemId, contestId, outcome) => {
      if (!isLiving(site.db, userId)) return;
      const participantId = participantOfUser(site.db, contestId, userId)?.id ?? null;
      const made = { userId, problemId, participantId, attemptId: null, work: WORK, createdAt: site.now() };
      deriveWithholding(site, insertSubmission(site.db, made));
      if (outcome) judge(site, nthSubmission(site.db, 1), outcome);
    },
  ],
  rejudge: [[upTo(5), result], (site, nth, outcome) => judge(site, nthSubmission(site.db, nth), outcome)],
  void: [
    [upTo(5)],
    ({ db }, nth) => {
      const { id, user_id, problem_id } = nthSubmission(db, nth) ?? {};
      if (db.run("UPDATE submissions SET voided = NOT voided WHERE id = ?", id))
        refreshBestScore(db, user_id, problem_id);
    },
  ],
  erase: [[upTo(4)], ({ db }, id) => eraseRows(db, id, `(erased ${id})`)],
  enrol: [
    [course, user, fc.constantFrom("student", "assistant", "instructor")],
    ({ db }, id, userId, role) =>
      db.get("SELECT 1 FROM courses WHERE id = ?", id) && saveEnrolment(db, id, { userId, role }),
  ],
  unenrol: sql("DELETE FROM enrolments WHERE user_id = ?", user),
  deleteCourse: sql(
    "DELETE FROM courses WHERE id = ? AND NOT EXISTS (SELECT 1 FROM problems WHERE course_id = courses.id)",
    course,
  ),
  hideBoard: sql(
    "UPDATE courses SET leaderboard = iif(leaderboard = 'hidden', 'names', 'hidden') WHERE id = ?",
    course,
  ),
  promote: sql(
    "UPDATE users SET role = iif(role = 'student', 'instructor', 'student') WHERE id = ?",
    upTo(5),
  ),
  disable: sql("UPDATE users SET disabled = NOT disabled WHERE id = ?", user),
  unlist: sql("UPDATE users SET unlisted = NOT unlisted WHERE id = ?", user),
  hideProblem: sql("UPDATE problems SET hidden = NOT hidden WHERE id = ?", problem),
  keepProblem: sql(
    "UPDATE problems SET course_id = (SELECT id FROM courses WHERE id = ?) WHERE id = ?",
    upTo(3),
    problem,
  ),
  wait: [[upTo(100)], (site, minutes) => site.wait(minutes * MINUTE)],
  thaw: contestSql("UPDATE contests SET thawed_at = nullif(?, 0) WHERE id = ?", flag),
  extend: contestSql("UPDATE participants SET extra_ms = ? * 3600000 WHERE contest_id = ?", flag),
  join: contestSql(
    "INSERT OR IGNORE INTO members SELECT ?, contest_id, id FROM participants WHERE contest_id = ?",
    user,
  ),
  leave: contestSql("DELETE FROM members WHERE user_id = ? AND contest_id = ?", fc.constantFrom(1, 4)),
  dropProblem: contestSql("DELETE FROM contest_problems WHERE problem_id = ? AND contest_id = ?", problem),
  deleteContest: contestSql(
    `DELETE FROM contests WHERE id = ?
       AND id NOT IN (SELECT contest_id FROM participants JOIN submissions ON participant_id = participants.id)`,
  ),
};

const changes = fc.array(
  fc.tuple(
    flag,
    fc.oneof(
      ...Object.entries(CHANGES).map(([name, [values]]) => ({
        arbitrary: fc.tuple(fc.constant(name), ...values),
        weight: name === "submit" ? 16 : 1,
      })),
    ),
  ),
  { minLength: 10, maxLength: 50, size: "max" },
);

function plainSubmissions(db) {
  return db.all(
    `SELECT submissions.*, verdict, partial, score, results.created_at AS judgedAt
     FROM submissions LEFT JOIN results ON results.id = result_id ORDER BY submissions.id DESC`,
  );
}

function expectWithholding({ db, now }) {
  for (const row of plainSubmissions(db)) {
    const asked = allContests(db).map((contest) => {
      const own = participantsOf(db, contest.id).find(({ id }) => id === row.participant_id);
      const participant = own ?? participantOfUser(db, contest.id, row.user_id);
      const holds = problemsOfContest(db, contest.id).some(({ problemId }) => problemId === row.problem_id);
      const exposure = { createdAt: row.created_at, judgedAt: row.judgedAt, inContest: own !== undefined };
      return participant && holds && withheldFrom(contest, participant, exposure, now());
    });
    expect(row.withheld_from).toBe(["owner", "public"].find((from) => asked.includes(from)) ?? null);
  }
}

function expectRanking({ db }) {
  const expected = db.all(
    `SELECT user_id AS id, public_name AS name FROM (
       SELECT user_id, submissions.id AS submission, score,
         row_number() OVER (PARTITION BY user_id, problem_id ORDER BY score DESC, submissions.id) AS place
       FROM submissions JOIN results ON results.id = result_id JOIN problems ON problems.id = problem_id
       WHERE NOT voided AND verdict != 'JE' AND withheld_from IS NULL AND NOT hidden AND course_id IS NULL
     ) JOIN users ON id = user_id
     WHERE place = 1 AND role = 'student' AND NOT disabled AND NOT unlisted AND id NOT IN (
       SELECT user_id FROM enrolments JOIN courses ON id = course_id WHERE role = 'student' AND leaderboard = 'hidden')
     GROUP BY user_id
     ORDER BY round(sum(score), 6) DESC, coalesce(max(submission) FILTER (WHERE score > 0), min(submission))`,
  );
  const ranking = siteRanking(db);
  expect([...ranking.slice(2, 0), ...ranking.slice(9, 2)]).toEqual(expected);
  for (const { id } of allUsers(db))
    expect(ranking.rankOf(id)).toBe(expected.findIndex((entrant) => entrant.id === id) + 1 || null);
}

const idsOf = (rows) => rows.map(({ id }) => id);

function expectSubmissionLists({ db, now }, reader) {
  const all = plainSubmissions(db);
  const overseer = asOverseer(reader, now());
  const overseen = overseenAmong(db, overseer, idsOf(all));
  const staff = reader.role !== "student";
  const verdictSeen = ({ verdict, partial, withheld_from: from, user_id }) => {
    const hidden = !staff && from !== null && (from === "owner" || user_id !== reader.id);
    return hidden && verdict !== "CE" ? null : partial ? "partial" : verdict;
  };
  for (const problemId of [undefined, 1, 3])
    for (const verdict of [undefined, "AC", "WA", "partial", "CE"]) {
      const expected = all.filter(
        (row) =>
          (row.user_id === reader.id || overseen.has(row.id)) &&
          (!problemId || row.problem_id === problemId) &&
          (!verdict || verdictSeen(row) === verdict),
      );
      const page = (limit, offset) =>
        findSubmissions(db, { overseer, staff, problemId, verdict, now: now() }, limit, offset);
      expect(idsOf([...page(1, 0), ...page(2, 1), ...page(99, 3)])).toEqual(idsOf(expected));
    }
  for (const problemId of [1, 3])
    expect(new Set(overseenOn(db, overseer, problemId))).toEqual(
      new Set(idsOf(all.filter((row) => overseen.has(row.id) && row.problem_id === problemId))),
    );
}

function expectUserLists({ db, now }, reader) {
  const overseer = asOverseer(reader, now());
  const living = db.all("SELECT id, username FROM users WHERE NOT erased ORDER BY username");
  for (const search of ["", "A", "生b", "éL", "ος", "_"]) {
    const expected = living.filter(
      ({ id, username }) =>
        overseesUser(db, overseer, id) && usernameKey(username).includes(usernameKey(search)),
    );
    const page = (limit, offset) => usersMatching(db, overseer, search, limit, offset);
    expect(idsOf([...page(1, 0), ...page(1, 1), ...page(9, 2)])).toEqual(idsOf(expected));
  }
  for (const { id, username } of living) expect(userByName(db, username.toUpperCase())?.id).toBe(id);
}

function expectLists(site) {
  for (const reader of allUsers(site.db)) {
    expectSubmissionLists(site, reader);
    if (reader.role !== "student") expectUserLists(site, reader);
  }
}

function open(file) {
  const db = new Database(file);
  db.run("PRAGMA synchronous = OFF");
  return db;
}

/** The same rows in the first release's format. */
function releasedCopy(file) {
  const copy = `${file}.released`;
  const sqlite = new Sqlite(copy);
  sqlite.exec("PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA user_version = 1");
  sqlite.prepare("ATTACH ? AS latest").run(file);
  sqlite.exec(`BEGIN; ${readFileSync(shipped("migrations", "0001_judge.sql"), "utf8")}`);
  const listed = (type) =>
    sqlite.prepare("SELECT name, sql FROM main.sqlite_schema WHERE type = ?").all(type);
  const triggers = listed("trigger");
  for (const { name } of triggers) sqlite.exec(`DROP TRIGGER main.${name}`);
  for (const { name } of listed("table")) {
    const columns = sqlite.pragma(`main.table_info(${name})`).map((column) => column.name);
    sqlite.exec(`INSERT INTO main.${name} (${columns}) SELECT ${columns} FROM latest.${name}`);
  }
  sqlite.exec(`${triggers.map((trigger) => trigger.sql).join(";")}; COMMIT`);
  sqlite.close();
  return copy;
}

const TEMPLATE = templateFile();

function freshFile() {
  const file = join(folderWith(), "site.db");
  copyFileSync(TEMPLATE, file);
  return file;
}

/** The connections share the changes, as a server and the command line would. Gives the first one's site. */
function played(connections, series, afterEach = () => {}) {
  let now = START;
  const wait = (ms) => {
    now += ms;
    catchUp();
  };
  const sites = connections.map((db) => ({ db, events: { publish() {} }, now: () => now, wait }));
  const catchUp = followClock(sites[0]);
  for (const [writer, [name, ...values]] of series) {
    CHANGES[name][1](sites[writer % sites.length], ...values);
    afterEach(sites[0], name);
  }
  return sites[0];
}

it("keeps ranks and withheld results right after each change, whichever connection makes it", () => {
  fc.assert(
    fc.property(changes, (series) => {
      const file = freshFile();
      const connections = [open(file), open(file)];
      played(connections, series, (site, name) => {
        expectRanking(site);
        if (name !== "submit") expectWithholding(site);
      });
      for (const db of connections) db.close();
    }),
    { numRuns: 50 },
  );
});

it("lists the submissions and users that a plain search would", () => {
  const db = open(freshFile());
  fc.assert(
    fc.property(changes, (series) => {
      db.run("BEGIN");
      try {
        expectLists(played([db], series));
      } finally {
        db.run("ROLLBACK");
      }
    }),
    { numRuns: 12 },
  );
  db.close();
});

it("derives the same in an upgrade from the first release, and finds who withholds what", () => {
  const derived = [
    "SELECT * FROM practice_totals",
    "SELECT id, claimed FROM users WHERE NOT erased ORDER BY id",
    "SELECT id, outcome FROM submissions ORDER BY id",
    "SELECT * FROM audit_names ORDER BY entry_id, name",
  ];
  fc.assert(
    fc.property(changes, (series) => {
      const file = freshFile();
      const site = played([open(file)], series);
      insertAuditEntry(
        site.db,
        OPERATOR,
        message("manage.audit.renamed", { from: "Ada", username: "Élan" }),
        1,
      );
      const upgraded = { ...site, db: open(releasedCopy(file)) };
      for (const sql of derived) expect(upgraded.db.all(sql)).toEqual(site.db.all(sql));
      upgraded.db.run("UPDATE contests SET thawed_at = 1 WHERE id = 1");
      contestChanged(upgraded, 1);
      expectWithholding(upgraded);
      const later = { ...upgraded, now: () => site.now() + 200 * MINUTE };
      deriveAllWithholding(later);
      expectWithholding(later);
      for (const { db } of [site, upgraded]) db.close();
    }),
    { numRuns: 8 },
  );
});

it("finds the audit entries about a person that reading them all would", () => {
  const name = fc.constantFrom("Ada", "ada", " ADA ", "Ａda", "Élan", "éLAN", "學生B", "學生b", "other", "");
  const key = fc.constantFrom("manage.audit.renamed", "manage.audit.renamed", "manage.audit.added", "other");
  const action = fc
    .tuple(key, name, name)
    .map(([key, username, from]) => message(key, { username, from, id: 1 }));
  const site = { db: open(freshFile()) };
  fc.assert(
    fc.property(
      fc.array(action),
      action,
      name,
      fc.array(name, { maxLength: 1 }),
      (actions, reworded, username, nicknames) => {
        site.db.run("DELETE FROM audit_log");
        for (const each of actions) insertAuditEntry(site.db, OPERATOR, each, 1);
        rewordAuditEntry(site.db, 1, reworded);
        const person = { user: { username, createdAt: 0 }, presence: { nickname: nicknames[0] } };
        const expected = byUsernames(auditSince(site.db, 0), username).flatMap(([usernames, period]) => {
          const mentions = new Mentions([...usernames, ...nicknames.filter(Boolean)], []);
          return period.filter(({ action }) => mentions.isAbout(action));
        });
        expect(auditAbout(site, person)).toEqual(expected);
      },
    ),
  );
  site.db.close();
});
