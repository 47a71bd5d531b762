-- Who reads a submission is settled when it is sent, and who has been in a course is never forgotten.
-- Neither table refers to `courses`: their rows outlast a course, whose id is never used again.

CREATE TABLE sent_for (
  submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
  course_id INTEGER NOT NULL,
  problem_id INTEGER NOT NULL, -- the submission's, to find it by
  as_student INTEGER NOT NULL, -- otherwise it earns nothing there, and assistants do not read it
  PRIMARY KEY (submission_id, course_id)
) STRICT, WITHOUT ROWID;

CREATE TEMP TABLE old_arrivals AS SELECT * FROM arrivals;
DROP TABLE arrivals;
CREATE TABLE arrivals (
  course_id INTEGER NOT NULL,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  after_submission INTEGER NOT NULL, -- the site's latest when they first joined
  taught_last INTEGER NOT NULL DEFAULT 0, -- they were its instructor when it was deleted
  PRIMARY KEY (course_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO arrivals SELECT *, 0 FROM old_arrivals;
CREATE INDEX arrivals_by_user ON arrivals (user_id);

DROP TRIGGER enrolled;
CREATE TRIGGER enrolled AFTER INSERT ON enrolments BEGIN
  INSERT INTO arrivals SELECT new.course_id, new.user_id, (SELECT coalesce(max(id), 0) FROM submissions), 0
    WHERE NOT EXISTS (SELECT 1 FROM arrivals WHERE course_id = new.course_id AND user_id = new.user_id);
  UPDATE users SET claimed = 1 WHERE id = new.user_id AND NOT claimed;
  INSERT INTO stale_totals VALUES (new.user_id);
END;
CREATE TRIGGER course_deleted BEFORE DELETE ON courses BEGIN
  UPDATE arrivals SET taught_last = 1 WHERE course_id = old.id
    AND user_id IN (SELECT user_id FROM enrolments WHERE course_id = old.id AND role = 'instructor');
END;

-- `users.claimed` means that the account has ever been in a course. `submissions.communal` means that it was sent
-- in a contest or for no course, and never changes.
DROP TRIGGER listed_submission_inserted;
DROP TRIGGER listed_submission_moved;
DROP TRIGGER listed_claim_changed;
DROP TRIGGER claims_enrolment_inserted;
DROP TRIGGER claims_enrolment_updated;
DROP TRIGGER claims_enrolment_deleted;
DROP TRIGGER claims_role_updated;
DROP VIEW stale_claims;
DROP VIEW claimed_users;
CREATE TRIGGER totals_enrolment_updated AFTER UPDATE OF role ON enrolments BEGIN
  INSERT INTO stale_totals VALUES (new.user_id);
END;
CREATE TRIGGER totals_enrolment_deleted AFTER DELETE ON enrolments BEGIN
  INSERT INTO stale_totals VALUES (old.user_id);
END;

-- The rest finds whom the submissions that exist were sent for, by the narrowest reading that the records allow.

-- Each course that could have been someone's to send work for. `role` is NULL if they have left it.
CREATE TEMP TABLE seats AS
  SELECT user_id, course_id, after_submission, enrolments.role
  FROM arrivals JOIN users ON users.id = user_id LEFT JOIN enrolments USING (course_id, user_id)
  WHERE 'student' IN (enrolments.role, users.role);
CREATE INDEX temp.seats_by_user ON seats (user_id);

CREATE TEMP TABLE windows AS
  SELECT seats.user_id, problem_id, course_id, opens_at, max(
      max(assignments.due_at, coalesce(extensions.due_at, 0)) + (settings_json ->> 'graceMinutes') * 60000,
      coalesce(settings_json ->> 'cutOffAt', 0)) AS closes_at
  FROM seats JOIN assignments USING (course_id)
    JOIN assignment_problems AS assigned ON assigned.assignment_id = assignments.id
    LEFT JOIN extensions ON extensions.assignment_id = assignments.id AND extensions.user_id = seats.user_id
  WHERE coalesce(role, 'student') = 'student';
CREATE INDEX temp.windows_by_user ON windows (user_id, problem_id, course_id, opens_at, closes_at);

-- `on_time` is NULL if the course had not set the problem.
CREATE TEMP TABLE claims AS
  SELECT submissions.id, problem_id, seats.course_id, role, submissions.id > after_submission AS joined,
    (SELECT max(submissions.created_at <= closes_at) FROM windows
     WHERE (user_id, problem_id, course_id) = (seats.user_id, submissions.problem_id, seats.course_id)
       AND opens_at <= submissions.created_at) AS on_time
  FROM submissions CROSS JOIN problems ON problems.id = problem_id CROSS JOIN seats USING (user_id)
  WHERE problems.course_id IS NULL;
CREATE INDEX temp.claims_by_submission ON claims (id);

-- Work on a private problem is its course's.
INSERT INTO sent_for
  SELECT submissions.id, problems.course_id, problem_id, coalesce(enrolments.role, users.role) = 'student'
  FROM submissions JOIN problems ON problems.id = problem_id JOIN users ON users.id = submissions.user_id
    LEFT JOIN enrolments USING (course_id, user_id)
  WHERE problems.course_id IS NOT NULL;

-- Of the courses that the sender had joined by then, those with the best claim have it.
INSERT INTO sent_for
  SELECT id, course_id, problem_id, coalesce(role = 'student', on_time, 0) FROM (
    SELECT *, rank() OVER (PARTITION BY id ORDER BY on_time IS 1 DESC, role IS NULL, on_time IS NULL) AS place
    FROM claims WHERE joined)
  WHERE place = 1;

-- What counts in a course that they joined later goes on counting, unless it is homework of another that they are in.
INSERT INTO sent_for
  SELECT id, course_id, problem_id, 1 FROM claims AS later
  WHERE NOT joined AND role = 'student' AND on_time AND (
    NOT EXISTS (SELECT 1 FROM claims WHERE id = later.id AND joined AND role = 'student' AND on_time)
    OR (SELECT participant_id FROM submissions WHERE id = later.id) IS NOT NULL);

-- A deleted course left no list of people, so what students sent for no known course until then may have been
-- its homework. Course 0 stands for it, and has no staff.
INSERT INTO sent_for
  SELECT submissions.id, 0, problem_id, 1 FROM submissions JOIN users ON users.id = user_id
  WHERE role = 'student' AND participant_id IS NULL
    AND submissions.created_at <= (
      SELECT max(created_at) FROM audit_log WHERE action_json ->> 'key' = 'courseSetup.audit.deleted')
    AND NOT EXISTS (SELECT 1 FROM sent_for WHERE submission_id = submissions.id);
INSERT INTO arrivals
  SELECT DISTINCT 0, user_id, 0, 0 FROM sent_for JOIN submissions ON id = submission_id
  WHERE course_id = 0 AND user_id NOT IN (SELECT user_id FROM seats);

-- Other work from before their first course stays with the staff who read it.
INSERT INTO sent_for
  SELECT id, course_id, problem_id, role = 'student' FROM claims
  WHERE role IS NOT NULL AND NOT EXISTS (SELECT 1 FROM sent_for WHERE submission_id = claims.id);

CREATE INDEX sent_for_course ON sent_for (course_id, problem_id);
UPDATE submissions SET communal = 0
  WHERE communal AND participant_id IS NULL AND EXISTS (SELECT 1 FROM sent_for WHERE submission_id = submissions.id);
UPDATE users SET claimed = 1 WHERE NOT claimed AND id IN (SELECT user_id FROM arrivals);

DROP TABLE old_arrivals;
DROP TABLE seats;
DROP TABLE windows;
DROP TABLE claims;
