-- The weight that an override was given out of, so that it keeps its share of another. NULL: not known.
ALTER TABLE overrides ADD COLUMN out_of REAL;

UPDATE overrides SET out_of = (
  SELECT weight FROM assignment_problems AS assigned
  WHERE assigned.assignment_id = overrides.assignment_id AND assigned.problem_id = overrides.problem_id
    AND weight >= overrides.points);

-- Where the weight has since fallen below the points, or the problem was taken out, the audit log has the
-- earlier weights as "one=60, other=40".
WITH changes AS MATERIALIZED (
  SELECT audit_log.id, assignments.id AS assignment_id, audit_log.created_at AS changed_at,
    ', ' || (action_json ->> '$.values.from') AS weights
  FROM audit_log JOIN courses ON courses.slug = action_json ->> '$.values.course'
    JOIN assignments ON course_id = courses.id AND assignments.slug = action_json ->> '$.values.slug'
  WHERE action_json ->> '$.values.setting.key' = 'homework.field.problems')
UPDATE overrides SET out_of = (
  SELECT CAST(substr(weights, instr(weights, ', ' || slug || '=') + length(slug) + 3) AS REAL) AS earlier
  FROM changes JOIN problems ON problems.id = overrides.problem_id
  WHERE changes.assignment_id = overrides.assignment_id AND changed_at >= overrides.created_at
    AND instr(weights, ', ' || slug || '=') AND earlier >= overrides.points
  ORDER BY changes.id LIMIT 1)
WHERE out_of IS NULL;

-- A renamed assignment still answers to these, so that open pages and old links work.
CREATE TABLE former_assignment_slugs (
  course_id INTEGER NOT NULL,
  slug TEXT NOT NULL,
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  PRIMARY KEY (course_id, slug)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_slugs_by_assignment ON former_assignment_slugs (assignment_id);
