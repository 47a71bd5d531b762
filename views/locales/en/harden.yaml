title: Harden the tests
about: Runs every accepted program on fresh inputs of all sizes and shapes, and proposes the fewest small tests that break them. Nothing changes until you apply it.
start: Find missing tests
stop: Stop
searching: Looking for inputs that break accepted programs
underWay: A search for missing tests is under way.
follow: Follow it
progress: "Searching: {{done}} of {{total}} steps done"
judging: Judging {{file}}
noGenerators: Hardening needs generators or an input pattern, and this problem has neither. Add one in the problem's editor, or to its package.
unconfirmed: New tests change scores, so hardening waits until you confirm the input pattern that was learned from the tests.
toPattern: Check the pattern
noPrograms: No program has been accepted yet, so there is nothing to break. Come back once one has.
leftOut: "{{file}} is left out. {{reason}}"
allLeftOut: The tests accept none of these programs, so there is nothing to search for.
programs_one: "{{count}} accepted program"
programs_other: "{{count}} accepted programs"
found_one: Found {{count}} test that breaks {{programs}}.
found_other: Found {{count}} tests that break {{programs}}.
nothing: No missing test was found.
survivors_one: "{{count}} program passed all of {{tried}} fresh inputs."
survivors_other: "{{count}} programs passed at least {{tried}} fresh inputs each."
undecided_one: "{{count}} program is left out, as it fails only now and then on the same input, or no longer compiles."
undecided_other: "{{count}} programs are left out, as they fail only now and then on the same input, or no longer compile."
seed: The seed was {{seed}}.
fitsNoGroup: “{{name}}” keeps the limits of no group, so it cannot be added.
breaks: Breaks
verdict: Verdict
more: and {{count}} more
report:
  tab: Report
  title: Report on {{problem}}
  programs: Programs
  accepted: Accepted
  students: Students
  empty: No program has been judged on this problem yet. Once students submit, their common mistakes and the tests that catch them appear here.
  onlyLatest: This covers the latest {{number}} submissions.
  all: Include the older ones
  toHarden: Look for missing tests
mistakes:
  title: Common mistakes
  about: Each student's latest failing program. Programs are grouped if they do the same on the class's counterexamples, and fail the tests in the same way.
  none: No program has failed a test. If that seems too good, some tests may be missing.
  students_one: "{{count}} student"
  students_other: "{{count}} students"
  expected: Expected
  actual: Their output
  byTests: "No small counterexample was found. The first failures are:"
rejections:
  title: Which tests reject whom
  about: A group stops at its first failure, so these are first failures. A test that has rejected nobody may still catch what an earlier one caught, or a mistake that nobody has made yet.
  count: Rejected
  submissions: Submissions
  nobody_one: "{{count}} test has been nobody's first failure"
  nobody_other: "{{count}} tests have been nobody's first failure"
limits:
  title: Limits that no test reaches
  none: No fixed limit was found that the tests could reach and do not.
  unknown: This problem has no validator, so its limits are not known.
  unreadable: This problem's validator is a program, whose limits cannot be read from it. Check yourself that the tests reach them.
  min: "{{name}} may be as small as {{bound}}, but the least in any test is {{nearest}}."
  max: "{{name}} may be as large as {{bound}}, but the greatest in any test is {{nearest}}."
  inGroup: "In {{group}}: {{gap}}"
  add: Add a test
noSolver: Hardening needs a reference solver to answer new inputs, and this problem has none.
interactive: Hardening does not apply to an interactive problem.
outputOnly: This problem takes outputs only, so there are no programs to break.
