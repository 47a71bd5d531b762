-- Everyone for whom a course holds a real name or a student number has a nickname.
DROP TRIGGER IF EXISTS exposed_by_enrolling;
DROP TRIGGER IF EXISTS exposed_by_particulars;
DROP TRIGGER IF EXISTS exposed_by_renaming;
DROP VIEW IF EXISTS exposed_users;

UPDATE users SET nickname = fresh_nickname()
  WHERE nickname IS NULL AND id IN (SELECT user_id FROM enrolments WHERE real_name != '' OR student_number != '');
