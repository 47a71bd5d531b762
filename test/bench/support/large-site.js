// Fills a data folder by SQL, in the first release's format, so that opening it also tries the upgrade.
// Each course brings 200 users and 20,000 submissions. All run side by side, on the same 60 shared problems.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { installPackage } from "../../../dist/src/actions/problems/install-packages.js";
import { fetchVersion } from "../../../dist/src/actions/problems/versions.js";
import { withSite } from "../../../dist/src/cli/site.js";
import { readLanguageTable } from "../../../dist/src/languages/table.js";
import { DATABASE_FILE, LANGUAGES_FILE, PACKAGES_FOLDER } from "../../../dist/src/resources/data-folder.js";
import { shipped } from "../../../dist/src/resources/paths.js";
import { hashPassword } from "../../../dist/src/rules/accounts/passwords.js";
import { DEFAULT_SETTINGS } from "../../../dist/src/rules/contests/contest.js";
import { DEFAULT_HELP } from "../../../dist/src/rules/judging/help.js";
import { JUDGE_ERROR, programResult } from "../../../dist/src/rules/judging/programs.js";
import { problemBySlug } from "../../../dist/src/store/problems/problems.js";

export const PASSWORD = "a long password";
const STEP_MS = 6 * 60_000;
const STEPS = 20_000;

/** Out of a hundred. No result is OLE, so that a filter can find nothing. */
const VERDICTS = { AC: 40, WA: 35, TLE: 10, RE: 8, CE: 6, MLE: 1 };

function resultOf(spec, verdict, index) {
  const failing = verdict === "AC" ? -1 : index % spec.tests.length;
  const tests = spec.tests.map(({ name, group }, at) => ({
    name,
    group,
    verdict: at === failing ? verdict : "AC",
    timeMs: 3,
    memoryKiB: 1800,
  }));
  return programResult(spec, { tests, compilation: { failed: verdict === "CE", log: "" } });
}

/** Installs one problem, for the others to be copies of. Gives what submissions to it look like. */
async function installModel(site) {
  const folder = join(site.dataFolder, PACKAGES_FOLDER, "sum");
  cpSync(shipped("test", "fixtures", "problems", "sum"), folder, { recursive: true });
  await installPackage(site, "sum");
  rmSync(folder, { recursive: true });
  const { spec } = fetchVersion(site, problemBySlug(site.db, "sum").versionId);
  const [{ name, group, input, answer }] = spec.tests;
  const source = await site.blobs.put("int main(void) { return 0; }\n");
  const verdicts = Object.entries(VERDICTS).flatMap(([verdict, share]) => Array(share).fill(verdict));
  return {
    program: { kind: "program", language: "c", source },
    answers: {
      kind: "answers",
      answers: [{ name, group, round: 0, handout: true, input, answer, output: answer }],
    },
    results: [...verdicts.map((verdict, index) => resultOf(spec, verdict, index)), JUDGE_ERROR],
  };
}

const upTo = (count) =>
  `(WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < ${count}) SELECT n FROM counted)`;
const timeOf = (step) => `(:start + (${step}) * ${STEP_MS})`;

/** Problems 1 to 30 are homework, 31 to 60 are for contests, and each course has a private one. */
const PROBLEMS = `
  INSERT INTO problems (id, slug, title_json, tags_json, origin, course_id, version_id, content_json, materials_json, package_json, edits_json)
    SELECT n + 1, 'p' || (n + 1), title_json, tags_json, 'import', iif(n < 60, NULL, n - 59), n + 1,
      content_json, materials_json, package_json, edits_json
    FROM ${upTo("60 + :courses")}, model.problems;
  INSERT INTO problem_versions (id, problem_id, number, change_json, created_at, spec_json)
    SELECT problems.id, problems.id, 1, change_json, :start, spec_json FROM main.problems, model.problem_versions`;

/** Of a course's 200: the instructor, two assistants, 177 students, and 20 who only practise. The last of all is admin. */
const PEOPLE = `
  INSERT INTO users (id, username, nickname, role, password_hash, created_at)
    SELECT n + 1, iif(n % 20 = 7, '學生', 'user') || (n + 1), iif(n % 3 = 2, 'nick' || (n + 1), NULL),
      CASE WHEN n = 199 THEN 'admin' WHEN n % 200 = 0 THEN 'instructor' ELSE 'student' END, :passwordHash, :start
    FROM ${upTo("200 * :courses")};
  INSERT INTO sessions SELECT hex(randomblob(32)), id, json_object('userId', id), :start * 2 FROM users, ${upTo(2)};
  INSERT INTO courses SELECT n + 1, 'course' || (n + 1), 'Course ' || (n + 1), 'UTC', NULL, 'nicknames' FROM ${upTo(":courses")};
  INSERT INTO enrolments (course_id, user_id, role, real_name)
    SELECT (id - 1) / 200 + 1, id, CASE WHEN id % 200 = 1 THEN 'instructor' WHEN id % 200 <= 3 THEN 'assistant' ELSE 'student' END,
      'Person ' || id
    FROM users WHERE (id - 1) % 200 < 180;
  INSERT INTO arrivals SELECT course_id, user_id, 0 FROM enrolments;
  INSERT INTO audit_log (actor_id, action_json, created_at)
    SELECT (id - 1) / 200 * 200 + 1, json_object('key', 'manage.audit.resetPassword', 'values', json_object('username', username)),
      :start + n
    FROM ${upTo(5)} CROSS JOIN users ORDER BY n, id % 200`;

/** Ten assignments of three problems in each course, the last still open. The first has the private problem. */
const HOMEWORK = `
  INSERT INTO assignments (id, course_id, slug, opens_at, due_at, settings_json)
    SELECT (id - 1) * 10 + n + 1, id, 'week' || (n + 1), ${timeOf("n * 2000")}, ${timeOf("n * 2000 + 2100")}, :homework
    FROM courses, ${upTo(10)};
  INSERT INTO assignment_problems
    SELECT id, iif((id - 1) % 10 + n = 0, 60 + course_id, (id - 1) % 10 * 3 + n + 1), n, 10 FROM assignments, ${upTo(3)};
  INSERT INTO extensions SELECT id, (course_id - 1) * 200 + 10 + n, due_at + 86400000 FROM assignments, ${upTo(3)}`;

/** Two contests for each course, of 100 students and six problems. Only the second of all is still on, and frozen. */
const CONTESTS = `
  INSERT INTO contests (id, slug, starts_at, freezes_at, ends_at, thawed_at, settings_json)
    SELECT n + 1, 'contest' || (n + 1), ${timeOf("n % 2 * 10000 + 6000")}, ${timeOf("n % 2 * 10000 + 9000")},
      ${timeOf("n % 2 * 10000 + 10000 + (n = 1) * 100")}, iif(n = 1, NULL, ${timeOf("n % 2 * 10000 + 10000")}), :contest
    FROM ${upTo("2 * :courses")};
  INSERT INTO contest_problems (contest_id, position, label, problem_id, version_id)
    SELECT id, n + 1, char(65 + n), 31 + (id - 1) % 5 * 6 + n, 31 + (id - 1) % 5 * 6 + n FROM contests, ${upTo(6)};
  INSERT INTO participants (id, contest_id) SELECT (id - 1) * 100 + n + 1, id FROM contests, ${upTo(100)};
  INSERT INTO members SELECT (contest_id - 1) / 2 * 200 + 4 + (id - 1) % 100, contest_id, id FROM participants;
  INSERT INTO standings_changes (contest_id, participant_id) SELECT contest_id, id FROM participants;
  INSERT INTO clarifications (contest_id, participant_id, question, created_at)
    SELECT contest_id, id, 'May the numbers be negative?', :start FROM participants WHERE id % 10 = 1`;

/** A fifth is sent in contests, three fifths as homework, a fifth as practice. The first course's are alike on any site. */
const SUBMISSIONS = `
  CREATE TEMP TABLE steps AS SELECT n AS step, n * 2654435761 % 4294967291 * 48271 % 2147483647 AS luck FROM ${upTo(STEPS)};
  CREATE TEMP TABLE drawn AS
    SELECT step * :courses + course + 1 AS id, ${timeOf("step")} AS at,
      course * 200 + CASE purpose WHEN 'contest' THEN 4 + luck % 100 WHEN 'homework' THEN 4 + luck % 177 ELSE 4 + luck % 196 END AS user,
      CASE purpose WHEN 'contest' THEN 31 + contest % 5 * 6 + luck / 200 % 6
        WHEN 'homework' THEN iif(step / 2000 + luck / 200 % 3 = 0, 61 + course, step / 2000 * 3 + luck / 200 % 3 + 1)
        ELSE 1 + luck / 200 % 60 END AS problem,
      iif(purpose = 'contest', contest * 100 + luck % 100 + 1, NULL) AS participant,
      purpose != 'contest' AND luck / 12000 % 6 = 0 AS isAnswers,
      iif(step % 5000 = 4999, 100, luck / 72000 % 100) AS result
    FROM (
      SELECT step, n AS course, n * 2 + step / 10000 AS contest, luck * (n * 7919 + 1) % 2147483647 AS luck,
        CASE WHEN step % 10000 >= 6000 AND step % 2 = 0 THEN 'contest' WHEN step % 5 = 0 THEN 'practice' ELSE 'homework' END AS purpose
      FROM steps CROSS JOIN ${upTo(":courses")});
  CREATE TEMP TABLE outcomes (id INTEGER PRIMARY KEY, verdict, score, groups, json);
  INSERT INTO outcomes SELECT key, value ->> 'verdict', value ->> 'score',
    (SELECT json_group_object(each.value ->> 'name', each.value ->> 'score') FROM json_each(result.value, '$.groups') AS each), value
    FROM json_each(:results) AS result;
  INSERT INTO attempts (id, user_id, problem_id, version_id, inputs_json, started, closed)
    SELECT id, user, problem, problem, '[]', 1, 1 FROM drawn WHERE isAnswers;
  INSERT INTO submissions (id, user_id, problem_id, kind, attempt_id, participant_id, result_id, failed_at, created_at, work_json)
    SELECT id, user, problem, iif(isAnswers, 'answers', 'program'), iif(isAnswers, id, NULL), participant, id,
      iif(result = 100, at, NULL), at, iif(isAnswers, :answers, :program) FROM drawn;
  INSERT INTO results (id, submission_id, version_id, verdict, score, created_at, group_scores_json, result_json)
    SELECT drawn.id, drawn.id, problem, verdict, score, at, groups, json FROM drawn CROSS JOIN outcomes ON outcomes.id = result;
  INSERT INTO best_scores SELECT user, problem, id, score FROM (
    SELECT user, problem, drawn.id, score, max(score * 1e9 - drawn.id)
    FROM drawn CROSS JOIN outcomes ON outcomes.id = result WHERE verdict != 'JE' GROUP BY user, problem);
  INSERT INTO explanations SELECT id, 0, json_object('counterexample', json_object(
      'verdict', 'WA', 'input', (result % 7) || ' 1', 'expected', (result % 7 + 1) || '', 'actual', '0'))
    FROM drawn WHERE result BETWEEN 40 AND 60 AND NOT isAnswers AND participant IS NULL;
  INSERT INTO line_comments (submission_id, author_id, line, text, created_at)
    SELECT id, (user - 1) / 200 * 200 + 2, 1, 'This can overflow.', at FROM drawn WHERE result = 41 AND NOT isAnswers;
  INSERT INTO work_revisions SELECT id, 1 FROM main.problems`;

/** Indexes are built faster afterwards, and the statements above do what the triggers would. */
function withoutUpkeep(sqlite, work) {
  const upkeep = sqlite
    .prepare(
      "SELECT type, name, sql FROM sqlite_schema WHERE type IN ('index', 'trigger') AND sql IS NOT NULL",
    )
    .all();
  for (const { type, name } of upkeep) sqlite.exec(`DROP ${type} ${name}`);
  work();
  for (const { sql } of upkeep) sqlite.exec(sql);
}

/** A server tests each language before it is ready. */
async function offerOnlyC(folder) {
  const others = (await readLanguageTable()).filter(({ id }) => id !== "c");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, LANGUAGES_FILE), others.map(({ id }) => `${id}: { enabled: false }\n`).join(""));
}

export async function fillSite(folder, courses) {
  await offerOnlyC(folder);
  const model = await withSite(folder, installModel);
  const [file, modelFile] = [DATABASE_FILE, "model.db"].map((name) => join(folder, name));
  cpSync(file, modelFile);
  rmSync(file);
  const homework = {
    title: "Homework",
    about: "",
    graceMinutes: 0,
    penaltyPerDay: 10,
    cutOffAt: null,
    tries: null,
  };
  const documents = {
    ...model,
    homework: { ...homework, ways: "both", help: DEFAULT_HELP },
    contest: { ...DEFAULT_SETTINGS, title: "Contest", scoring: "icpc" },
  };
  const values = {
    ...Object.fromEntries(Object.entries(documents).map(([name, value]) => [name, JSON.stringify(value)])),
    // Numbers would be bound as reals.
    courses: BigInt(courses),
    start: BigInt(Date.now() - STEPS * STEP_MS),
    passwordHash: await hashPassword(PASSWORD),
  };
  const sqlite = new Sqlite(file).unsafeMode();
  sqlite.exec(
    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA user_version = 1",
  );
  sqlite.exec(readFileSync(shipped("migrations", "0001_judge.sql"), "utf8"));
  withoutUpkeep(sqlite, () => {
    sqlite.prepare("ATTACH ? AS model").run(modelFile);
    for (const sql of [PROBLEMS, PEOPLE, HOMEWORK, CONTESTS, SUBMISSIONS].flatMap((part) => part.split(";")))
      sqlite.prepare(sql).run(values);
    sqlite.exec("DETACH model");
  });
  sqlite.close();
  rmSync(modelFile);
}
