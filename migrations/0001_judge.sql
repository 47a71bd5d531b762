-- Times are milliseconds since 1970. Columns ending in _json hold the types named beside them.

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

CREATE TABLE users (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  username TEXT NOT NULL COLLATE NOCASE UNIQUE,
  nickname TEXT COLLATE NOCASE UNIQUE, -- set if the username is private
  public_name TEXT COLLATE NOCASE AS (coalesce(nickname, username)),
  role TEXT NOT NULL,
  password_hash TEXT NOT NULL,
  disabled INTEGER NOT NULL DEFAULT 0,
  unlisted INTEGER NOT NULL DEFAULT 0, -- off the site's leaderboard by choice
  erased INTEGER NOT NULL DEFAULT 0, -- all that is left is a nameless row for others to refer to
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
  id_hash TEXT PRIMARY KEY,
  user_id INTEGER REFERENCES users ON DELETE CASCADE,
  data_json TEXT NOT NULL,
  expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_user ON sessions (user_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE tokens (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  label TEXT NOT NULL,
  secret_hash TEXT NOT NULL UNIQUE,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_user ON tokens (user_id);

-- The code on a slip, with which its holder chooses the account's password.
CREATE TABLE activations (
  user_id INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  code_hash TEXT NOT NULL UNIQUE,
  expires_at INTEGER NOT NULL
) STRICT;

-- By name rather than by account, so that the wait does not tell which accounts exist.
CREATE TABLE sign_in_failures (
  username TEXT PRIMARY KEY COLLATE NOCASE,
  failures INTEGER NOT NULL,
  last_at INTEGER NOT NULL
) STRICT;

CREATE TABLE audit_log (
  id INTEGER PRIMARY KEY,
  actor_id INTEGER REFERENCES users, -- NULL: the command line
  action_json TEXT NOT NULL, -- Message
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE problems (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  slug TEXT NOT NULL UNIQUE,
  title_json TEXT NOT NULL, -- Localized
  tags_json TEXT NOT NULL, -- string[]
  hidden INTEGER NOT NULL DEFAULT 0,
  archived INTEGER NOT NULL DEFAULT 0,
  origin TEXT NOT NULL, -- Origin
  course_id INTEGER REFERENCES courses, -- set if it is private to a course
  editorial_open INTEGER NOT NULL DEFAULT 0,
  ways TEXT NOT NULL DEFAULT 'both', -- Ways
  help_json TEXT NOT NULL DEFAULT '{}', -- Partial<Help>
  version_id INTEGER REFERENCES problem_versions,
  content_json TEXT NOT NULL, -- ProblemContent
  materials_json TEXT NOT NULL, -- Materials
  -- The package's own tests and the instructors' changes are kept apart, so that an upgrade of one keeps the other.
  package_json TEXT NOT NULL, -- ProblemSpec
  edits_json TEXT NOT NULL -- TestEdits
) STRICT;

CREATE TABLE problem_versions (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- they are cached by id, and a draft may be deleted
  problem_id INTEGER NOT NULL REFERENCES problems,
  number INTEGER NOT NULL,
  change_json TEXT NOT NULL, -- Message
  author_id INTEGER REFERENCES users,
  created_at INTEGER NOT NULL,
  spec_json TEXT NOT NULL, -- ProblemSpec
  UNIQUE (problem_id, number)
) STRICT;

CREATE TABLE attempts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users,
  participant_id INTEGER REFERENCES participants ON DELETE SET NULL, -- set in a contest, where a team shares it
  problem_id INTEGER NOT NULL REFERENCES problems,
  version_id INTEGER NOT NULL REFERENCES problem_versions,
  inputs_json TEXT NOT NULL, -- AttemptInput[]
  started INTEGER NOT NULL DEFAULT 0,
  wrong_answers INTEGER NOT NULL DEFAULT 0,
  last_wrong_at INTEGER NOT NULL DEFAULT 0,
  closed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_open_attempt ON attempts (user_id, problem_id) WHERE NOT closed AND participant_id IS NULL;
CREATE UNIQUE INDEX one_open_contest_attempt ON attempts (participant_id, problem_id) WHERE NOT closed;

CREATE TABLE submissions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users,
  problem_id INTEGER NOT NULL REFERENCES problems,
  kind TEXT NOT NULL, -- Work["kind"]
  attempt_id INTEGER REFERENCES attempts,
  participant_id INTEGER REFERENCES participants, -- set if it was made in a contest
  result_id INTEGER REFERENCES results, -- the one that counts
  voided INTEGER NOT NULL DEFAULT 0,
  withheld_from TEXT, -- WithheldFrom: derived from the contests and the clock
  failed_at INTEGER, -- when the judge gave up on it, unless a later job succeeded
  failure_json TEXT, -- Message: why it did, for staff
  created_at INTEGER NOT NULL,
  work_json TEXT NOT NULL -- Work
) STRICT;
CREATE INDEX submissions_by_user ON submissions (user_id, id);
CREATE INDEX submissions_by_problem ON submissions (problem_id, id);
CREATE INDEX submissions_by_user_and_problem ON submissions (user_id, problem_id, id);
CREATE INDEX submissions_by_participant ON submissions (participant_id, id, problem_id, result_id, voided, created_at)
  WHERE participant_id IS NOT NULL;
CREATE INDEX withheld_submissions ON submissions (user_id, withheld_from) WHERE withheld_from IS NOT NULL;
CREATE INDEX failed_submissions ON submissions (failed_at) WHERE failed_at IS NOT NULL;

-- A request may have been admitted just before its account was erased.
CREATE TRIGGER submitted_after_erasure BEFORE INSERT ON submissions
WHEN (SELECT erased FROM users WHERE id = new.user_id) BEGIN
  SELECT raise(ABORT, 'The account has been erased');
END;

CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  version_id INTEGER NOT NULL REFERENCES problem_versions,
  verdict TEXT NOT NULL,
  score REAL NOT NULL,
  partial INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  group_scores_json TEXT, -- Run["groupScores"], so that standings need not read the whole result
  result_json TEXT NOT NULL -- Result
) STRICT;
CREATE INDEX results_by_submission ON results (submission_id, id, version_id, verdict, score);
-- A result can fill pages of its own, and standings read all of a contest's.
CREATE INDEX result_scores ON results (id, verdict, score, group_scores_json);

-- A row lives from when work is asked for until its outcome is stored.
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  lane TEXT NOT NULL, -- Lane
  user_id INTEGER NOT NULL REFERENCES users,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  version_id INTEGER NOT NULL REFERENCES problem_versions,
  claims INTEGER NOT NULL DEFAULT 0,
  failures INTEGER NOT NULL DEFAULT 0,
  leased_until INTEGER NOT NULL DEFAULT 0,
  order_json TEXT NOT NULL -- Order
) STRICT;
CREATE INDEX jobs_by_submission ON jobs (submission_id);
CREATE INDEX jobs_by_user ON jobs (lane, user_id);

-- The jobs that will store a result.
CREATE VIEW judging_jobs AS SELECT * FROM jobs WHERE order_json ->> 'kind' != 'explain';

-- The users who have jobs in a lane stand in line. One goes to the back when a job of theirs starts or ends.
CREATE TABLE turns (
  place INTEGER PRIMARY KEY,
  lane TEXT NOT NULL,
  user_id INTEGER NOT NULL REFERENCES users,
  UNIQUE (user_id, lane)
) STRICT;
CREATE INDEX turns_by_lane ON turns (lane);

CREATE TRIGGER job_queued AFTER INSERT ON jobs BEGIN
  INSERT OR IGNORE INTO turns (lane, user_id) VALUES (new.lane, new.user_id);
END;
CREATE TRIGGER job_claimed AFTER UPDATE OF claims ON jobs BEGIN
  INSERT OR REPLACE INTO turns (lane, user_id) VALUES (new.lane, new.user_id);
END;
CREATE TRIGGER job_ended AFTER DELETE ON jobs BEGIN
  DELETE FROM turns WHERE lane = old.lane AND user_id = old.user_id;
  INSERT INTO turns (lane, user_id)
    SELECT lane, user_id FROM jobs WHERE lane = old.lane AND user_id = old.user_id LIMIT 1;
END;

CREATE TABLE explanations (
  submission_id INTEGER PRIMARY KEY REFERENCES submissions,
  from_tests INTEGER NOT NULL, -- the search was allowed to use secret tests
  explanation_json TEXT NOT NULL -- Explanation
) STRICT;

-- Derived from results: the earliest submission that reached each user's best score. Withheld ones are left out.
CREATE TABLE best_scores (
  user_id INTEGER NOT NULL REFERENCES users,
  problem_id INTEGER NOT NULL REFERENCES problems,
  submission_id INTEGER NOT NULL REFERENCES submissions,
  score REAL NOT NULL,
  PRIMARY KEY (user_id, problem_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX best_scores_by_problem ON best_scores (problem_id, score);

CREATE TABLE contests (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  slug TEXT NOT NULL UNIQUE,
  starts_at INTEGER NOT NULL,
  ends_at INTEGER NOT NULL,
  freezes_at INTEGER,
  thawed_at INTEGER,
  recorded INTEGER NOT NULL DEFAULT 0,
  settings_json TEXT NOT NULL -- the rest of ContestSettings
) STRICT;

CREATE TABLE contest_problems (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
  position INTEGER NOT NULL,
  label TEXT NOT NULL,
  recorded_title TEXT,
  problem_id INTEGER REFERENCES problems,
  version_id INTEGER REFERENCES problem_versions,
  UNIQUE (problem_id, contest_id)
) STRICT;
CREATE INDEX problems_by_contest ON contest_problems (contest_id, position);

CREATE TABLE participants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
  team_name TEXT,
  team_code TEXT, -- lets others join a team that a contestant founded
  feed_id TEXT,
  organization TEXT,
  unranked INTEGER NOT NULL DEFAULT 0,
  extra_ms INTEGER NOT NULL DEFAULT 0,
  virtual_start INTEGER
) STRICT;
CREATE INDEX participants_by_contest ON participants (contest_id);
CREATE INDEX virtual_clocks ON participants (contest_id, virtual_start + extra_ms) WHERE virtual_start IS NOT NULL;
CREATE INDEX extra_time ON participants (contest_id, extra_ms) WHERE extra_ms > 0;

-- Its attempts must not go on as practice.
CREATE TRIGGER participant_removed BEFORE DELETE ON participants BEGIN
  UPDATE attempts SET closed = 1 WHERE participant_id = old.id AND NOT closed;
END;

CREATE TABLE members (
  user_id INTEGER NOT NULL REFERENCES users,
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
  participant_id INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
  PRIMARY KEY (user_id, contest_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_participant ON members (participant_id);

-- The submissions of an imported contest, which have no account and no source.
CREATE TABLE recorded_runs (
  id INTEGER PRIMARY KEY,
  participant_id INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
  contest_problem_id INTEGER NOT NULL REFERENCES contest_problems ON DELETE CASCADE,
  elapsed_ms INTEGER NOT NULL,
  language TEXT,
  verdict TEXT, -- NULL: never judged
  score REAL NOT NULL,
  group_scores_json TEXT -- Run["groupScores"]
) STRICT;
CREATE INDEX recorded_runs_by_participant ON recorded_runs (participant_id);

-- The latest change to each participant's standing. Standings in memory catch up from here.
CREATE TABLE standings_changes (
  revision INTEGER PRIMARY KEY AUTOINCREMENT,
  contest_id INTEGER NOT NULL,
  participant_id INTEGER -- NULL: everyone's
) STRICT;
CREATE INDEX standings_changes_by_contest ON standings_changes (contest_id);
CREATE INDEX standings_changes_by_participant ON standings_changes (participant_id, contest_id);

CREATE TRIGGER standing_changed_again AFTER INSERT ON standings_changes BEGIN
  DELETE FROM standings_changes
    WHERE participant_id IS new.participant_id AND contest_id = new.contest_id AND revision < new.revision;
END;
CREATE TRIGGER standings_contest_deleted AFTER DELETE ON contests BEGIN
  DELETE FROM standings_changes WHERE contest_id = old.id;
END;
CREATE TRIGGER standings_contest_updated AFTER UPDATE OF starts_at, ends_at, settings_json ON contests BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) VALUES (new.id, NULL);
END;
CREATE TRIGGER standings_problem_inserted AFTER INSERT ON contest_problems BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) VALUES (new.contest_id, NULL);
END;
CREATE TRIGGER standings_problem_updated AFTER UPDATE OF position, label, problem_id ON contest_problems BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) VALUES (new.contest_id, NULL);
END;
CREATE TRIGGER standings_problem_deleted AFTER DELETE ON contest_problems BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) VALUES (old.contest_id, NULL);
END;
CREATE TRIGGER standings_participant_inserted AFTER INSERT ON participants BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) VALUES (new.contest_id, new.id);
END;
CREATE TRIGGER standings_participant_updated AFTER UPDATE ON participants BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) VALUES (new.contest_id, new.id);
END;
CREATE TRIGGER standings_participant_deleted AFTER DELETE ON participants BEGIN
  INSERT INTO standings_changes (contest_id, participant_id) VALUES (old.contest_id, old.id);
END;
CREATE TRIGGER standings_member_inserted AFTER INSERT ON members BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id = new.participant_id;
END;
CREATE TRIGGER standings_member_updated AFTER UPDATE ON members BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id IN (old.participant_id, new.participant_id);
END;
CREATE TRIGGER standings_member_deleted AFTER DELETE ON members BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id = old.participant_id;
END;
CREATE TRIGGER standings_run_inserted AFTER INSERT ON recorded_runs BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id = new.participant_id;
END;
CREATE TRIGGER standings_run_updated AFTER UPDATE ON recorded_runs BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id IN (old.participant_id, new.participant_id);
END;
CREATE TRIGGER standings_run_deleted AFTER DELETE ON recorded_runs BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id = old.participant_id;
END;
CREATE TRIGGER standings_submission_inserted AFTER INSERT ON submissions BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id = new.participant_id;
END;
CREATE TRIGGER standings_submission_updated
AFTER UPDATE OF participant_id, problem_id, result_id, voided, created_at ON submissions BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id IN (old.participant_id, new.participant_id);
END;
CREATE TRIGGER standings_submission_deleted AFTER DELETE ON submissions BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, id FROM participants WHERE id = old.participant_id;
END;
CREATE TRIGGER standings_user_renamed AFTER UPDATE OF username, nickname ON users BEGIN
  INSERT INTO standings_changes (contest_id, participant_id)
    SELECT contest_id, participant_id FROM members WHERE user_id = new.id;
END;

-- A question with its answer, or an announcement, which has no question.
CREATE TABLE clarifications (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
  contest_problem_id INTEGER REFERENCES contest_problems ON DELETE CASCADE,
  participant_id INTEGER REFERENCES participants ON DELETE SET NULL,
  question TEXT,
  created_at INTEGER NOT NULL,
  public INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 0, -- how often it was answered
  answered_at INTEGER, -- when its present readers first had an answer
  answer_json TEXT -- string | Message
) STRICT;
CREATE INDEX clarifications_by_contest ON clarifications (contest_id);

CREATE TABLE clarification_reads (
  clarification_id INTEGER NOT NULL REFERENCES clarifications ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users,
  PRIMARY KEY (clarification_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE courses (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  slug TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  join_code TEXT UNIQUE,
  leaderboard TEXT NOT NULL -- Course["leaderboard"]
) STRICT;

CREATE TABLE enrolments (
  course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users,
  role TEXT NOT NULL, -- CourseRole
  real_name TEXT,
  student_number TEXT,
  email TEXT,
  section TEXT,
  PRIMARY KEY (course_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX enrolments_by_user ON enrolments (user_id);

-- The site's latest submission when someone first joined a course, which cannot claim what they did for others before.
CREATE TABLE arrivals (
  course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  after_submission INTEGER NOT NULL,
  PRIMARY KEY (course_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER enrolled AFTER INSERT ON enrolments
WHEN NOT EXISTS (SELECT 1 FROM arrivals WHERE course_id = new.course_id AND user_id = new.user_id) BEGIN
  INSERT INTO arrivals VALUES (new.course_id, new.user_id, (SELECT coalesce(max(id), 0) FROM submissions));
END;

-- However it comes about, an account's public name never holds its student number or real name.
CREATE VIEW exposed_users AS SELECT user_id FROM enrolments JOIN users ON users.id = user_id
  WHERE gives_away(public_name, student_number, real_name);
CREATE TRIGGER exposed_by_enrolling AFTER INSERT ON enrolments BEGIN
  UPDATE users SET nickname = fresh_nickname()
    WHERE id = new.user_id AND EXISTS (SELECT 1 FROM exposed_users WHERE user_id = new.user_id);
END;
CREATE TRIGGER exposed_by_particulars AFTER UPDATE OF real_name, student_number ON enrolments BEGIN
  UPDATE users SET nickname = fresh_nickname()
    WHERE id = new.user_id AND EXISTS (SELECT 1 FROM exposed_users WHERE user_id = new.user_id);
END;
CREATE TRIGGER exposed_by_renaming AFTER UPDATE OF username ON users WHEN new.nickname IS NULL BEGIN
  UPDATE users SET nickname = fresh_nickname()
    WHERE id = new.id AND EXISTS (SELECT 1 FROM exposed_users WHERE user_id = new.id);
END;

CREATE TABLE assignments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
  slug TEXT NOT NULL,
  opens_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  regraded_at INTEGER, -- grades follow the tests as they stood then, if that is after the close
  settings_json TEXT NOT NULL, -- the rest of AssignmentSettings
  UNIQUE (course_id, slug)
) STRICT;

CREATE TABLE assignment_problems (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems,
  position INTEGER NOT NULL,
  weight REAL NOT NULL,
  PRIMARY KEY (assignment_id, problem_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX assignments_by_problem ON assignment_problems (problem_id);

-- What staff say that the class was given, which comparisons of similar code discount.
CREATE TABLE starter_code (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
  code TEXT NOT NULL,
  PRIMARY KEY (assignment_id, problem_id)
) STRICT;

CREATE TABLE extensions (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users,
  due_at INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;

-- Points that staff gave in place of those that the work earned.
CREATE TABLE overrides (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users,
  problem_id INTEGER NOT NULL REFERENCES problems,
  points REAL NOT NULL,
  reason TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, user_id, problem_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE line_comments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
  author_id INTEGER NOT NULL REFERENCES users,
  line INTEGER NOT NULL,
  text TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  edited_at INTEGER,
  read_at INTEGER -- by whoever sent the submission
) STRICT;
CREATE INDEX comments_by_submission ON line_comments (submission_id, line);
CREATE INDEX unread_comments ON line_comments (submission_id) WHERE read_at IS NULL;

-- Counts the changes to each problem's submissions, so that a gradebook in memory knows when it is stale.
CREATE TABLE work_revisions (
  problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
  revision INTEGER NOT NULL
) STRICT;

CREATE TRIGGER work_inserted AFTER INSERT ON submissions BEGIN
  INSERT INTO work_revisions VALUES (new.problem_id, 1) ON CONFLICT DO UPDATE SET revision = revision + 1;
END;
CREATE TRIGGER work_updated AFTER UPDATE ON submissions BEGIN
  UPDATE work_revisions SET revision = revision + 1 WHERE problem_id = new.problem_id;
END;
CREATE TRIGGER work_deleted AFTER DELETE ON submissions BEGIN
  UPDATE work_revisions SET revision = revision + 1 WHERE problem_id = old.problem_id;
END;
CREATE TRIGGER work_queued AFTER INSERT ON jobs BEGIN
  UPDATE work_revisions SET revision = revision + 1
    WHERE problem_id = (SELECT problem_id FROM submissions WHERE id = new.submission_id);
END;
CREATE TRIGGER work_dequeued AFTER DELETE ON jobs BEGIN
  UPDATE work_revisions SET revision = revision + 1
    WHERE problem_id = (SELECT problem_id FROM submissions WHERE id = old.submission_id);
END;
