-- Training lists. A course takes its lists with it, and a deleted problem leaves those that held it.
CREATE TABLE training_lists (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  slug TEXT NOT NULL UNIQUE,
  course_id INTEGER REFERENCES courses ON DELETE CASCADE, -- NULL: the site's
  position INTEGER NOT NULL, -- among those of its course, or of the site
  hidden INTEGER NOT NULL,
  title_json TEXT NOT NULL, -- Localized
  about_json TEXT NOT NULL, -- Localized
  sections_json TEXT NOT NULL -- Heading[]
) STRICT;
CREATE INDEX training_lists_by_course ON training_lists (course_id, position);

CREATE TABLE training_problems (
  list_id INTEGER NOT NULL REFERENCES training_lists ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
  section INTEGER NOT NULL, -- an index into the list's sections
  position INTEGER NOT NULL,
  note_json TEXT NOT NULL, -- Localized
  PRIMARY KEY (list_id, problem_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX training_problems_by_problem ON training_problems (problem_id);
