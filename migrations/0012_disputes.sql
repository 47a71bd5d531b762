-- Counterexamples that, in a student's view, break the statement. No search shows these inputs again.
CREATE TABLE disputes (
  submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
  input TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (submission_id, input)
) STRICT;
CREATE INDEX disputes_of_problem ON disputes (problem_id);
