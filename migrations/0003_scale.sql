-- Indexes and derived tables that keep a page's cost apart from the number of submissions.
-- Triggers keep what is derived, so no write can miss it, whichever process makes it.

-- The site's leaderboard. A total was reached by the latest of the submissions that add to it; a total of nothing,
-- by the first submission.
CREATE VIEW due_practice_totals AS
  SELECT user_id, round(sum(score), 6) AS total,
    coalesce(max(submission_id) FILTER (WHERE score > 0), min(submission_id)) AS reached
  FROM users CROSS JOIN best_scores ON user_id = users.id CROSS JOIN problems ON problems.id = problem_id
  WHERE NOT hidden AND course_id IS NULL AND role = 'student' AND NOT disabled AND NOT unlisted AND NOT EXISTS (
    SELECT 1 FROM enrolments JOIN courses ON courses.id = enrolments.course_id
    WHERE enrolments.user_id = users.id AND enrolments.role = 'student' AND leaderboard = 'hidden')
  GROUP BY user_id;

CREATE TABLE practice_totals (
  user_id INTEGER PRIMARY KEY REFERENCES users,
  total REAL NOT NULL,
  reached INTEGER NOT NULL
) STRICT;
INSERT INTO practice_totals SELECT * FROM due_practice_totals;
CREATE INDEX practice_ranking ON practice_totals (total DESC, reached);

-- SQLite has no procedures. Inserting a user here brings their total up to date.
CREATE VIEW stale_totals (user_id) AS SELECT NULL WHERE FALSE;
CREATE TRIGGER total_refreshed INSTEAD OF INSERT ON stale_totals BEGIN
  DELETE FROM practice_totals WHERE user_id = new.user_id;
  INSERT INTO practice_totals SELECT * FROM due_practice_totals WHERE user_id = new.user_id;
END;

CREATE TRIGGER totals_score_inserted AFTER INSERT ON best_scores BEGIN
  INSERT INTO stale_totals VALUES (new.user_id);
END;
CREATE TRIGGER totals_score_updated AFTER UPDATE ON best_scores BEGIN
  INSERT INTO stale_totals VALUES (new.user_id);
END;
CREATE TRIGGER totals_score_deleted AFTER DELETE ON best_scores BEGIN
  INSERT INTO stale_totals VALUES (old.user_id);
END;
CREATE TRIGGER totals_user_updated AFTER UPDATE OF role, disabled, unlisted ON users BEGIN
  INSERT INTO stale_totals VALUES (new.id);
END;
CREATE TRIGGER totals_problem_updated AFTER UPDATE OF hidden, course_id ON problems
WHEN (old.hidden OR old.course_id IS NOT NULL) != (new.hidden OR new.course_id IS NOT NULL) BEGIN
  INSERT INTO stale_totals SELECT user_id FROM best_scores WHERE problem_id = new.id;
END;
CREATE TRIGGER totals_course_updated AFTER UPDATE OF leaderboard ON courses
WHEN old.leaderboard != new.leaderboard BEGIN
  INSERT INTO stale_totals SELECT user_id FROM enrolments WHERE course_id = new.id;
END;

-- In the charge of a course: enrolled as a student, or a student account enrolled in any role.
ALTER TABLE users ADD COLUMN claimed INTEGER NOT NULL DEFAULT 0;
CREATE VIEW claimed_users AS SELECT user_id FROM enrolments JOIN users ON users.id = user_id
  WHERE 'student' IN (enrolments.role, users.role);
UPDATE users SET claimed = 1 WHERE id IN claimed_users;

-- Inserting a user here brings up to date all that follows from their enrolments.
CREATE VIEW stale_claims (user_id) AS SELECT NULL WHERE FALSE;
CREATE TRIGGER claim_refreshed INSTEAD OF INSERT ON stale_claims BEGIN
  UPDATE users SET claimed = EXISTS (SELECT 1 FROM claimed_users WHERE user_id = new.user_id) WHERE id = new.user_id;
  INSERT INTO stale_totals VALUES (new.user_id);
END;

CREATE TRIGGER claims_enrolment_inserted AFTER INSERT ON enrolments BEGIN
  INSERT INTO stale_claims VALUES (new.user_id);
END;
CREATE TRIGGER claims_enrolment_updated AFTER UPDATE OF role ON enrolments BEGIN
  INSERT INTO stale_claims VALUES (new.user_id);
END;
CREATE TRIGGER claims_enrolment_deleted AFTER DELETE ON enrolments BEGIN
  INSERT INTO stale_claims VALUES (old.user_id);
END;
CREATE TRIGGER claims_role_updated AFTER UPDATE OF role ON users BEGIN
  INSERT INTO stale_claims VALUES (new.id);
END;

-- What lists of submissions are searched by.
-- The verdict that counts, or 'partial'.
ALTER TABLE submissions ADD COLUMN outcome TEXT;
-- Made in a contest, or by someone whom no course claims. This only finds work: it gives no right to read it.
ALTER TABLE submissions ADD COLUMN communal INTEGER NOT NULL DEFAULT 0;
UPDATE submissions SET
  outcome = (SELECT iif(partial, 'partial', verdict) FROM results WHERE id = result_id),
  communal = participant_id IS NOT NULL OR NOT (SELECT claimed FROM users WHERE id = user_id);
CREATE INDEX listed_submissions ON submissions (communal);
CREATE INDEX listed_by_outcome ON submissions (communal, outcome);
CREATE INDEX listed_by_problem ON submissions (communal, problem_id);
CREATE INDEX listed_by_user_and_outcome ON submissions (user_id, outcome);
CREATE INDEX listed_by_problem_and_outcome ON submissions (communal, problem_id, outcome);

CREATE TRIGGER listed_result_changed AFTER UPDATE OF result_id ON submissions BEGIN
  UPDATE submissions SET outcome = (SELECT iif(partial, 'partial', verdict) FROM results WHERE id = new.result_id)
    WHERE id = new.id;
END;
CREATE TRIGGER listed_submission_inserted AFTER INSERT ON submissions
WHEN new.participant_id IS NOT NULL OR NOT (SELECT claimed FROM users WHERE id = new.user_id) BEGIN
  UPDATE submissions SET communal = 1 WHERE id = new.id;
END;
CREATE TRIGGER listed_submission_moved AFTER UPDATE OF user_id, participant_id ON submissions BEGIN
  UPDATE submissions SET communal = participant_id IS NOT NULL OR NOT (SELECT claimed FROM users WHERE id = user_id)
    WHERE id = new.id;
END;
CREATE TRIGGER listed_claim_changed AFTER UPDATE OF claimed ON users WHEN old.claimed != new.claimed BEGIN
  UPDATE submissions SET communal = NOT new.claimed WHERE user_id = new.id AND participant_id IS NULL;
END;

-- The contest that decided withheld_from, which may since have been deleted. NULL: it could be any.
ALTER TABLE submissions ADD COLUMN withheld_by INTEGER;
CREATE INDEX withheld_by_contest ON submissions (withheld_by, withheld_from) WHERE withheld_from IS NOT NULL;

-- SQLite folds the case of ASCII only, and Chinese has none. Names with other characters are compared outside it.
CREATE INDEX unfolded_usernames ON users (username) WHERE username GLOB '*[^ -~一-鿿]*';
CREATE INDEX unfolded_nicknames ON users (nickname) WHERE nickname GLOB '*[^ -~一-鿿]*';
CREATE INDEX listed_users ON users (username, lower(username)) WHERE NOT erased;
CREATE INDEX communal_users ON users (username, lower(username)) WHERE NOT erased AND (role != 'student' OR NOT claimed);
CREATE INDEX admins ON users (disabled) WHERE role = 'admin';

-- The texts among each audit entry's values, to find those about a person. '' stands for any that SQLite cannot fold.
CREATE VIEW due_audit_names AS
  SELECT DISTINCT iif(atom GLOB '*[^ -~一-鿿]*', '', lower(trim(atom))) AS name, audit_log.id AS entry_id
  FROM audit_log, json_each(action_json, '$.values') WHERE type = 'text';
CREATE TABLE audit_names (
  name TEXT NOT NULL,
  entry_id INTEGER NOT NULL REFERENCES audit_log ON DELETE CASCADE,
  PRIMARY KEY (entry_id, name)
) STRICT, WITHOUT ROWID;
INSERT INTO audit_names SELECT * FROM due_audit_names;
CREATE INDEX audit_by_name ON audit_names (name);
CREATE INDEX audit_by_actor ON audit_log (actor_id);

CREATE TRIGGER audit_entry_inserted AFTER INSERT ON audit_log BEGIN
  INSERT INTO audit_names SELECT * FROM due_audit_names WHERE entry_id = new.id;
END;
CREATE TRIGGER audit_entry_reworded AFTER UPDATE OF action_json ON audit_log BEGIN
  DELETE FROM audit_names WHERE entry_id = new.id;
  INSERT INTO audit_names SELECT * FROM due_audit_names WHERE entry_id = new.id;
END;

CREATE INDEX arrivals_by_user ON arrivals (user_id);
CREATE INDEX extensions_by_user ON extensions (user_id);
CREATE INDEX overrides_by_user ON overrides (user_id);
CREATE INDEX members_by_contest ON members (contest_id, participant_id);
CREATE INDEX clarifications_by_participant ON clarifications (participant_id);
CREATE INDEX sign_in_failures_by_time ON sign_in_failures (last_at);

-- Without these, each deleted row has a whole table read for what might refer to it.
CREATE INDEX submissions_by_result ON submissions (result_id);
CREATE INDEX submissions_by_attempt ON submissions (attempt_id) WHERE attempt_id IS NOT NULL;
CREATE INDEX best_scores_by_submission ON best_scores (submission_id);
CREATE INDEX results_by_version ON results (version_id);
CREATE INDEX attempts_by_participant ON attempts (participant_id) WHERE participant_id IS NOT NULL;
CREATE INDEX attempts_by_problem ON attempts (problem_id);
CREATE INDEX attempts_by_version ON attempts (version_id);
CREATE INDEX recorded_runs_by_problem ON recorded_runs (contest_problem_id);
