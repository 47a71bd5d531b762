ALTER TABLE problems ADD COLUMN difficulty INTEGER; -- NULL: estimated

-- What people know a problem by. Its id will not do, since every new package of a problem uses one up.
ALTER TABLE problems ADD COLUMN number INTEGER;
CREATE UNIQUE INDEX problems_by_number ON problems (number);

-- A row lives until its problem is stored. AUTOINCREMENT never gives a number twice.
CREATE TABLE reserved_numbers (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  slug TEXT NOT NULL UNIQUE
) STRICT;
INSERT INTO reserved_numbers (slug) SELECT slug FROM problems ORDER BY id;
UPDATE problems SET number = (SELECT number FROM reserved_numbers WHERE slug = problems.slug);
DELETE FROM reserved_numbers;

CREATE TRIGGER problem_gets_number AFTER INSERT ON problems BEGIN
  INSERT INTO reserved_numbers (slug) SELECT new.slug WHERE new.slug NOT IN (SELECT slug FROM reserved_numbers);
  UPDATE problems SET number = (SELECT number FROM reserved_numbers WHERE slug = new.slug) WHERE id = new.id;
  DELETE FROM reserved_numbers WHERE slug = new.slug;
END;

-- The students who have a best score on each problem, so without withheld results. `revision` orders the changes to
-- that and to the problem itself, and the list in memory catches up from there. A deleted problem keeps its row.
CREATE TABLE problem_tallies (
  problem_id INTEGER PRIMARY KEY,
  tried INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  revision INTEGER NOT NULL
) STRICT;
CREATE INDEX tallies_by_revision ON problem_tallies (revision);
INSERT INTO problem_tallies
  SELECT problems.id, count(users.id), count(users.id) FILTER (WHERE score = 100), problems.id
  FROM problems LEFT JOIN best_scores ON problem_id = problems.id
    LEFT JOIN users ON users.id = user_id AND role = 'student'
  GROUP BY problems.id;

-- Inserting here adds to a problem's tally, and notes that it changed.
CREATE VIEW tally_changes (problem_id, tried, solved) AS SELECT NULL, NULL, NULL WHERE FALSE;
CREATE TRIGGER tally_changed INSTEAD OF INSERT ON tally_changes BEGIN
  INSERT INTO problem_tallies SELECT new.problem_id, 0, 0, 0
    WHERE NOT EXISTS (SELECT 1 FROM problem_tallies WHERE problem_id = new.problem_id);
  UPDATE problem_tallies
    SET tried = tried + new.tried, solved = solved + new.solved, revision = (SELECT max(revision) FROM problem_tallies) + 1
    WHERE problem_id = new.problem_id;
END;

-- A new problem is updated too, when it gets its number.
CREATE TRIGGER tally_problem_updated AFTER UPDATE ON problems BEGIN
  INSERT INTO tally_changes VALUES (new.id, 0, 0);
END;
CREATE TRIGGER tally_problem_deleted AFTER DELETE ON problems BEGIN
  INSERT INTO tally_changes VALUES (old.id, 0, 0);
END;
CREATE TRIGGER tally_score_inserted AFTER INSERT ON best_scores BEGIN
  INSERT INTO tally_changes SELECT new.problem_id, 1, new.score = 100 FROM users WHERE id = new.user_id AND role = 'student';
END;
CREATE TRIGGER tally_score_updated AFTER UPDATE ON best_scores BEGIN
  INSERT INTO tally_changes SELECT old.problem_id, -1, -(old.score = 100) FROM users WHERE id = old.user_id AND role = 'student';
  INSERT INTO tally_changes SELECT new.problem_id, 1, new.score = 100 FROM users WHERE id = new.user_id AND role = 'student';
END;
CREATE TRIGGER tally_score_deleted AFTER DELETE ON best_scores BEGIN
  INSERT INTO tally_changes SELECT old.problem_id, -1, -(old.score = 100) FROM users WHERE id = old.user_id AND role = 'student';
END;
CREATE TRIGGER tally_role_updated AFTER UPDATE OF role ON users WHEN (old.role = 'student') != (new.role = 'student') BEGIN
  INSERT INTO tally_changes
    SELECT problem_id, iif(new.role = 'student', 1, -1), iif(new.role = 'student', 1, -1) * (score = 100)
    FROM best_scores WHERE user_id = new.id;
END;
