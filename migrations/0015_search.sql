-- The words of each problem, under its id. The texts themselves stay in `problems`.
CREATE VIRTUAL TABLE problem_words USING fts5 (
  names, topics, statement, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);

-- SQL cannot fold Chinese, so triggers only note what changed, and the next search indexes it first.
CREATE TABLE unindexed_problems (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO unindexed_problems SELECT id FROM problems;

CREATE TRIGGER words_problem_inserted AFTER INSERT ON problems BEGIN
  INSERT INTO unindexed_problems VALUES (new.id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER words_problem_updated AFTER UPDATE OF slug, title_json, tags_json, content_json ON problems
WHEN (old.slug, old.title_json, old.tags_json, old.content_json)
  != (new.slug, new.title_json, new.tags_json, new.content_json) BEGIN
  INSERT INTO unindexed_problems VALUES (new.id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER words_problem_deleted AFTER DELETE ON problems BEGIN
  INSERT INTO unindexed_problems VALUES (old.id) ON CONFLICT DO NOTHING;
END;
