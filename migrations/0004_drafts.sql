-- Unsent work, a row for each version. Of a name's rows, the last that is not set aside is the draft.
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users,
  problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
  name TEXT NOT NULL,
  writer TEXT NOT NULL, -- the open page that wrote it
  serial INTEGER NOT NULL, -- counts that page's changes
  aside INTEGER NOT NULL, -- written by a page that had not seen the draft
  began_at INTEGER NOT NULL,
  saved_at INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX drafts_by_name ON drafts (problem_id, user_id, name);
CREATE INDEX drafts_of_user ON drafts (user_id, id, bytes);
