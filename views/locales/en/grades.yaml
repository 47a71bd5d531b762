title: Grades · {{name}}
search: Name or number
all: All
show: Marked as
filter: Filter
showAll: Show everyone
key: What the marks mean
untried: No work that counts
average: Average
students_one: "{{count}} student"
students_other: "{{count}} students"
unsettled_one: "{{count}} student is waiting for a result, so their points may change."
unsettled_other: "{{count}} students are waiting for results, so their points may change."
column:
  student: Student
  number: Student number
  name: Name
  username: Username
  section: Section
  email: Email
  problem: Problem
  total: Total
  notes: Notes
mark:
  late: Late
  extended: Extended
  overridden: Overridden
  pending: Pending
  judgeError: Judge error
empty:
  students: This course has no students yet.
  assignments: Grades appear here once an assignment opens.
  problems: This assignment has no problems yet.
  found: No student matches.
export:
  title: Export grades
  about: A CSV file of the whole class. Filter by section to export one.
  section: A CSV file of section {{section}}.
  excel: For Excel
  canvas: For Canvas
  moodle: For Moodle
  outOf: Points in Canvas or Moodle
  outOfHint: Each assignment is scaled to this. Blank keeps its own points, but Moodle gets a percentage if they are more than 100.
sources:
  title: Download sources
  about: A zip with a folder for each student. The submission that counts is marked.
  all: All submissions
  counted: Only those that count
cell:
  title: "{{name}} · {{assignment}}"
  problems: This student's problems
  points: Points
  score: Raw score
  insteadOf: Overridden; earned {{earned}}
  late_one: "{{count}} day late, −{{penalty}}%"
  late_other: "{{count}} days late, −{{penalty}}%"
  tries: Tries used
  due: Due
  judgeError: The judge failed on one of these submissions. It counts once it is rejudged.
  submissions: Submissions
  submission: Submission
  result: Result
  diff: Compare
  counts: Counts
  rejudging: Being rejudged
  free: Cost no try
  none: This student has submitted nothing on this problem.
excluded:
  early: "Not counted: before the opening"
  closed: "Not counted: after the close"
  way: "Not counted: the assignment does not take this kind of work"
  voided: "Not counted: voided"
  overLimit: "Not counted: no tries were left"
override:
  title: Override
  about: These points replace what the work earns, even later work. The student sees them and your reason.
  points: Points (0–{{most}})
  reason: Reason
  save: Save override
  remove: Remove override
  saved: The override is saved.
  removed: The points earned count again.
regrade:
  title: Regrade on the current tests
  about: Once an assignment closes, changes to its tests leave its grades alone until you regrade it.
  preview: See who would change
  last: "Last regraded:"
  changes_one: "{{count}} grade would change."
  changes_other: "{{count}} grades would change."
  pending_one: "{{count}} grade is waiting for the judge, and may change too."
  pending_other: "{{count}} grades are waiting for the judge, and may change too."
  none: No grade would change.
  before: Now
  after: Regraded
  overridden: The override stays
  back: Back to the grades
  done_one: "Regraded: {{count}} grade changed."
  done_other: "Regraded: {{count}} grades changed."
error:
  noStudent: This course has no student named “{{username}}”.
  noProblem: This assignment has no problem named “{{problem}}”.
  points: The points must be a number from 0 to {{most}}.
  reason: Give a reason, of up to {{most}} characters. The student will see it.
  noSources: No work has been handed in yet.
  manySources: This course has more than {{most}} files. Download one assignment at a time, or only the submissions that count.
  scaledExcel: Only an export for Canvas or Moodle can be scaled. Choose one of those formats.
audit:
  overridden: Overrode the points of {{username}} on {{problem}} in {{course}}/{{slug}}, from {{before}} to {{points}}
  restored: Removed the override of {{username}} on {{problem}} in {{course}}/{{slug}}, from {{before}} to {{points}}
  regraded: "Regraded {{course}}/{{slug}} on the current tests; grades changed: {{changed}}"
