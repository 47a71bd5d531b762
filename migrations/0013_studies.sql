-- What Assay found out about a version by itself: its input pattern, and which solution is fit to be its solver.
CREATE TABLE studies (
  version_id INTEGER PRIMARY KEY REFERENCES problem_versions ON DELETE CASCADE,
  problem_id INTEGER NOT NULL,
  edition INTEGER NOT NULL, -- STUDY_EDITION
  study_json TEXT NOT NULL -- Study
) STRICT;
CREATE INDEX studies_by_problem ON studies (problem_id);

-- A study also rests on the statement and the solutions, which change without a new version.
CREATE TRIGGER studied_problem_changed AFTER UPDATE OF content_json, materials_json ON problems
WHEN (old.content_json, old.materials_json) != (new.content_json, new.materials_json) BEGIN
  DELETE FROM studies WHERE problem_id = new.id;
END;

-- Names the solver and pattern that the search had. It is made again once the problem has others.
ALTER TABLE explanations ADD COLUMN basis TEXT;
