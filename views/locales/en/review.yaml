comment:
  line: Line
  text: Comment
  add: Add comment
  cancel: Cancel
  help: Click a line's number, or type it. The student sees the comment at once.
  onLine: On line {{line}}
  edited: edited
  new: New
  unread: Not read yet
  change: Edit or delete
  save: Save
  delete: Delete
unread_one: "{{count}} new comment on your submission #{{id}} ({{problem}})"
unread_other: "{{count}} new comments on your submission #{{id}} ({{problem}})"
error:
  empty: Write the comment first.
  long: That comment is too long. The most is {{most}} characters.
  line: Give a line number from 1 to {{most}}.
  many: A submission holds at most {{most}} comments.
  staffOnly: Only this student's instructors and assistants can comment.
  notFound: This submission has no such comment.
  notYours: Only its author can change a comment.
  notProgram: This submission holds answers, not a program.
  notComparable: Only two programs by one person on one problem can be compared.
diff:
  link: Compare
  title: "Changes in submission #{{id}}"
  against: Compare with
  before: Before
  after: After
  counts: "Lines: {{added}} added (+), {{removed}} removed (−)"
  same: The two programs have the same lines.
  first: There is no earlier program on this problem to compare with.
  rough: Too much changed to match the lines up, so everything from the first change to the last is shown as replaced.
  back: Back to the submission
progress:
  title: Progress on {{assignment}}
  stuck: Stuck
  rule: A student short of a full score whose last {{tries}} tries did not beat their best, or who has no tries left.
  student: Student
  tries: Tries
  best: Best score
  latest: Latest
  outOfTries: None left
  nobodyStuck: Nobody is stuck.
  notStarted: Not started
  unactivated_one: "{{count}} has not activated their account"
  unactivated_other: "{{count}} have not activated their accounts"
  allStarted: Everyone has started.
  mistakes: "Common mistakes: {{problem}}"
  counts: "{{tried}} tried, {{solved}} solved, {{stuck}} stuck."
  noMistakes: No program has failed a test.
  rarer_one: "{{count}} rarer mistake is not shown."
  rarer_other: "{{count}} rarer mistakes are not shown."
  noStudents: This course has no students yet.
  noProblems: This assignment has no problems yet.
