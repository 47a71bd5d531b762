field:
  label: Belongs to
  shared: The whole site
  only: Only {{title}}
  help: A course's own problem is seen only by admins, its staff and, once published or assigned, its students. It stays off the site's leaderboard and out of contests.
private: Course only
error:
  inContest: A contest uses this problem, so it must stay shared. Copy it for the course instead.
  assigned: Another course has assigned this problem. Copy it for this course instead.
  notAuthor: Only its author or an admin can make a shared problem private. Copy it for the course instead.
  tried: People have submitted to this problem from outside the course. Copy it for the course instead, or ask an admin.
  notForContests: "{{slug}} belongs to a course, and contests take only shared problems. Share it in its settings first."
  otherCourse: This account is or was in a course where you are not on the staff, so only an admin can change it.
  notForThisCourse: "{{slug}} belongs to another course. Copy it and move the copy to this one, or share it in its settings."
audit:
  kept: Made {{slug}} private to the course {{course}}.
  shared: Shared {{slug}} with the whole site.
  partial: This log shows what you did, and what was done by staff who work only in your courses. An admin sees all of it.
elsewhere_one: "{{count}} program in another course would change."
elsewhere_other: "{{count}} programs in other courses would change."
