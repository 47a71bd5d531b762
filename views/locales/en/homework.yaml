tab:
  label: This assignment
  progress: Progress
  similar: Similar code
  extensions: Extensions
one: Assignment
new: New assignment
create: Create the assignment
created: The assignment is created. Check that its rules below say what you mean.
none: Nothing has been assigned yet.
noneForStaff: There is no assignment yet. One needs only a title, a due time and some problems.
points: Points
triesLeft: Tries left
rules: Rules
extended: Extended
lateUntil: Late work counts until
lost: "{{points}} lost to lateness"
dueSoon: Due soon
stage:
  upcoming: Not open yet
  open: Open
  late: Past due
  closed: Closed
field:
  title: Title
  slug: Short name
  about: Description
  opensAt: Opens
  dueAt: Due
  cutOffAt: Final cut-off
  graceMinutes: Grace period (minutes)
  penaltyPerDay: Penalty per day (%)
  tries: Tries on each problem
  ways: What counts
  help: Help for students
  problems: Problems and their points
  weightOf: Points for problem {{slug}}
  student: Student
  extendedTo: Extended to
hint:
  opensAt: Students see nothing of it before then.
  zone: Times are in the course's zone, {{zone}}.
  problems: Type part of a title or short name, and choose. Drafts stay secret until it opens. Empty a row to take it out.
  graceMinutes: Work this soon after the due time is not late.
  cutOffAt: Late work counts until then. Blank takes none.
  penaltyPerDay: Of the score, for each day begun after the due time.
  tries: Blank for no limit. Run and compile errors are free.
  about: Markdown. Students read it above the problems.
  newSlug: Changing it changes the assignment's address. The old one leads here too, until another assignment takes it.
  student: A username, student number or name.
fold:
  late: Late work
  rules: Tries, submissions and help
  other: Description and address
policy:
  opens: Only work submitted from {{opens}} on counts.
  due: It is due at {{due}}.
  extended: With your extension, it is due at {{due}}.
  grace_one: Work up to {{count}} minute after that is not late.
  grace_other: Work up to {{count}} minutes after that is not late.
  noLateWork: Late work does not count.
  lateIsFree: Late work is marked late, but counts in full until {{until}}.
  penalty: Late work counts until {{until}}, and loses {{percent}}% of its score for each day begun after the due time.
  anyTries: There is no limit on tries, and the best on each problem counts.
  tries_one: Each problem allows {{count}} try. Run and compile errors are free.
  tries_other: Each problem allows {{count}} tries, and the best counts. Run and compile errors are free.
  ways:
    program: Only programs count.
    answers: Only answers to inputs count.
    both: Programs and answers to inputs both count.
  editorial: Editorials stay shut until it has closed for the whole class.
  help: "This help is on, where the problem allows it:"
  noHelp: No help is given beyond the verdict.
grade:
  scored: Submission {{id}} scored {{score}}%.
  onTime: On time
  late_one: "{{count}} day late, no penalty"
  late_other: "{{count}} days late, no penalty"
  penalty_one: "{{count}} day late: {{percent}}% off"
  penalty_other: "{{count}} days late: {{percent}}% off"
  nothing: Nothing handed in.
  pending: A result is still to come.
  judgeError: The judge failed on a submission, which cost no try. Submit it again, or tell your instructor.
  override: "Staff set this to {{points}} in place of {{earned}}: {{reason}}"
excluded:
  early: "Not counted: before it opened"
  closed: "Not counted: after it closed"
  way: "Not counted: another kind of work"
  voided: "Not counted: voided"
  overLimit: "Not counted: no tries left"
bar:
  points: "{{points}} of {{most}} points"
  tries_one: "{{count}} try left"
  tries_other: "{{count}} tries left"
  noTries: No tries left
  penalty: Submitting now loses {{percent}}%
  late: Submitting now is late, with no penalty
  back: Back to the assignment
bound:
  noTries_one: You have used the one try that “{{title}}” allows on this problem, so this was not submitted. Run still works.
  noTries_other: You have used all {{count}} tries that “{{title}}” allows on this problem, so this was not submitted. Run still works.
  lastTryPending: Your tries in “{{title}}” are used or still being judged, so this was not submitted. One that fails to compile is given back.
  only:
    program: While your assignment is open, this problem takes only programs.
    answers: While your assignment is open, this problem takes only answers to its inputs.
  practiceAttempt: These inputs are from practice before your assignment opened. Open the problem again to get new ones.
extensions:
  about: The class is due at {{due}}. An extension moves one student's due time, with the grace period and penalty. It does not move the final cut-off, but holds even beyond it. Work already submitted is graded by the new time.
  grant: Grant the extension
  granted: "{{username}} has the extension."
  withdraw: Take back
  withdrawn: "{{username}} now has the class's due time."
  closes: Nothing counts after
  overtaken: The class's due time is no earlier, so that applies.
  none: Nobody has an extension.
warning:
  public: "“{{problem}}” is public, so students can read and solve it beforehand, or from another account."
  editorialOpen: "“{{problem}}” is public and its editorial is open, so a student can read that by signing out."
  bundled: "“{{problem}}” comes with Assay, so its solver is public."
  inContest: "“{{problem}}” is also in the contest “{{title}}”, and this assignment shows it to your students."
  overlap: "“{{problem}}” is also in “{{title}}”. While both are open, a submission counts in both."
  noTests: "“{{problem}}” has no tests."
  emptyScores: "“{{problem}}”: {{finding}}"
  untestedGroup: "“{{problem}}” has points but no tests in the group {{group}}."
  archived: "“{{problem}}” is archived. It takes submissions only while the assignment is open."
  noWay: "“{{problem}}” takes no kind of submission that this assignment counts."
error:
  number: "{{field}}: give a number from {{least}} to {{most}}."
  dueFirst: The due time must come after the opening.
  cutOffFirst: The final cut-off cannot come before the due time and its grace period. Move it too, or leave it blank.
  penaltyAlone: A penalty needs a final cut-off, since without one no late work counts.
  problemCount: An assignment has from 1 to {{most}} problems.
  slugTaken: This course already has an assignment named {{slug}}. Choose another short name.
  noSuchStudent: No student of this course has the username, number or name “{{name}}”.
  sameName: "Several students match “{{name}}”. Use a username: {{usernames}}."
  notLater: An extension must be later than the class's due time, {{due}}.
  protected: "{{slug}} is homework in “{{course}}” until {{until}}, so only that course's staff or an admin can make this change. Ask them, or change a copy of the problem."
  contestFirst: "{{slug}} is secret until the contest “{{title}}” starts, and this assignment would show it earlier. Open the assignment later, or choose another problem."
  takesOnly:
    program: "{{slug}} takes only programs, which this assignment does not count. Change “What counts”, or choose another problem."
    answers: "{{slug}} takes only answers to its inputs, which this assignment does not count. Change “What counts”, or choose another problem."
delete:
  open: Delete this assignment
  help: Its grades, overrides and extensions go with it. Problems and submissions stay.
  holdsProblem: This problem is in an assignment, so it cannot be deleted.
audit:
  created: Created the assignment {{course}}/{{slug}}
  deleted: Deleted the assignment {{course}}/{{slug}}
  changed: Changed “{{setting}}” of the assignment {{course}}/{{slug}}
  set: Changed “{{setting}}” of the assignment {{course}}/{{slug}} from {{from}} to {{to}}
  extended: Extended {{course}}/{{slug}} for {{username}} to {{due}}
  unextended: Took back the extension of {{course}}/{{slug}} for {{username}}
cli:
  saved: Saved /courses/{{course}}/assignments/{{slug}}.
worth: Points
