-- A renamed contest still answers to these, so that open pages and old links work.
CREATE TABLE former_contest_slugs (
  slug TEXT PRIMARY KEY,
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX former_contest_slugs_by_contest ON former_contest_slugs (contest_id);
