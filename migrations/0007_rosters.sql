-- What another system calls a member: Canvas's own ID, and the whole login of a roster's username column.
ALTER TABLE enrolments ADD COLUMN canvas_id TEXT;
ALTER TABLE enrolments ADD COLUMN login TEXT;
-- They typed their name and number themselves, on joining by code, and no member of staff has confirmed them.
ALTER TABLE enrolments ADD COLUMN self_declared INTEGER NOT NULL DEFAULT 0;

-- What a course knew of someone whom it removed, kept until they come back.
CREATE TABLE former_members (
  course_id INTEGER NOT NULL REFERENCES courses ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  real_name TEXT,
  student_number TEXT,
  email TEXT,
  section TEXT,
  canvas_id TEXT,
  login TEXT,
  self_declared INTEGER NOT NULL,
  PRIMARY KEY (course_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_members_by_user ON former_members (user_id);
