ALTER TABLE jobs ADD COLUMN queued_at INTEGER NOT NULL DEFAULT 0;
UPDATE jobs SET queued_at = unixepoch() * 1000;

-- They belong to no account, and open only the workers' routes.
CREATE TABLE worker_tokens (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  label TEXT NOT NULL,
  secret_hash TEXT NOT NULL UNIQUE,
  created_at INTEGER NOT NULL
) STRICT;

-- Every language that a worker has had. They stay on offer while no worker is there.
CREATE TABLE worker_languages (
  id TEXT PRIMARY KEY,
  status_json TEXT NOT NULL -- LanguageStatus
) STRICT;
