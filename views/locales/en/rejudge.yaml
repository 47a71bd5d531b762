submission: Submission
before: Before
after: After
audit: Asked to rejudge submission {{id}} by {{username}} on {{slug}}
queued_one: "{{done}} {{count}} program is queued for the server to rejudge."
queued_other: "{{done}} {{count}} programs are queued for the server to rejudge."
error:
  pending: This submission is already waiting to be judged. Try again once it has its result.
  answers: Answers are judged again only after the judge has failed on them.
preview:
  title: Before you apply this change
  proposal: "Nothing has changed yet. The new version would be: {{what}}."
  progress: Tried {{done}} of {{total}} programs
  none: No one's verdict or score would change.
  noneKnown: No change was found among the programs that could be tried.
  changes_one: "{{count}} program would get another verdict or score."
  changes_other: "{{count}} programs would get another verdict or score."
  unaffected_one: "{{count}} program is unaffected."
  unaffected_other: "{{count}} programs are unaffected."
  unknown_one: "{{count}} program could not be tried, as it has no result yet or the judge failed; it will be rejudged too."
  unknown_other: "{{count}} programs could not be tried, as they have no result yet or the judge failed; they will be rejudged too."
  table: Results that would change
  more_one: And {{count}} more.
  more_other: And {{count}} more.
  outdated: The problem has had another change since this preview, so the results may differ from it.
  apply: Apply and rejudge
  discard: Discard
  discarded: The change was discarded. The tests and all results are as they were.
  undecided: "Not applied yet: {{what}}."
  open: Apply or discard it
  kept_one: "{{count}} program is left out, as its contest is over and keeps its own version."
  kept_other: "{{count}} programs are left out, as a contest that is over keeps its own version."
history:
  title: A rejudge changed this result.
  became: became
reason:
  added_one: A test was added in version {{version}}.
  added_other: "{{count}} tests were added in version {{version}}."
  moved_one: A test was moved in version {{version}}.
  moved_other: "{{count}} tests were moved in version {{version}}."
  removed_one: A test was removed in version {{version}}.
  removed_other: "{{count}} tests were removed in version {{version}}."
  updated: The problem's tests or limits were updated to version {{version}}.
  asked: Staff had it judged again on the same tests.
  recovered: The judge had failed on it before.
list:
  language: Language
  answers: Answers
  pending: Being rejudged
  changed: Changed by a rejudge
