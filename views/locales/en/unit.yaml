tests: Tests
test: Test
points: Points
framework: Test framework
visibility: Visibility
hiddenTest: Hidden test {{number}}
listed_one: Its test
listed_other: Its {{count}} tests
run: Run the shown tests
sight:
  shown: Shown
  name-only: Name only
  after-deadline: After the deadline
sightHelp:
  shown: Students see its name and why it failed, and can try it with Run before they submit.
  name-only: Students see its name and whether it passed, but never why it failed.
  after-deadline: Students see only whether it passed, until their own deadline or their contest is over. Then it is shown.
result:
  passed_one: "{{passed}} of {{count}} test passed."
  passed_other: "{{passed}} of {{count}} tests passed."
  total: "{{points}} of {{most}} points"
  pass: Passed
  fail: Failed
  printed: Output
  forStudents: "For students: {{sight}}"
  kept:
    name-only: This test does not say why it failed.
    after-deadline: Its name and message are shown after your deadline.
tab:
  about: These tests come from the problem's test files.
  edit: Change the files, points or visibility
  refused: A unit-test problem takes its tests and their points from its test files. Change them under Edit, Unit tests.
edit:
  found_one: "{{count}} test"
  found_other: "{{count}} tests"
  handIn: Students hand in
  passes: Your solution passes
  name: Name for students
  every: Visibility of every test
  asAbove: As chosen above
  saveSettings: Save the tests' settings
  pointsHelp: A test's points are its share of the score of 100.
  tests: Test files
  uploadTests: Upload your test file
  uploadTestsHelp: pytest, unittest, JUnit 5, node:test, doctest or Catch2. Add any helper files, or a zip. A file replaces the one of its name.
  orPaste: Or paste it
  fileName: File name
  automatic: Automatic
  solution: Your solution
  uploadSolution: Upload your solution
  uploadSolutionHelp: It must pass every test. Students never see it. Choose all of its files at once.
  find: Save and find the tests
  again: The tests keep their settings, and submissions are judged again.
  busy: Running the tests on your solution…
  lostFiles: Choose again any uploaded file that is not in a box below.
change:
  files: Test files or solution changed
  settings: Names, points or visibility of tests changed
note:
  found_one: Found {{count}} test for {{framework}}, and your solution passes it.
  found_other: Found {{count}} tests for {{framework}}, and your solution passes them all.
  added_one: "New test: {{names}}."
  added_other: "New tests: {{names}}."
  addedHidden_one: "This new test is hidden until the deadline, unless you choose otherwise: {{names}}."
  addedHidden_other: "These new tests are hidden until the deadline, unless you choose otherwise: {{names}}."
  gone_one: "This test is no longer in the files: {{names}}."
  gone_other: "These tests are no longer in the files: {{names}}."
  skipped_one: "This test is left out, because it is skipped or expected to fail: {{names}}."
  skipped_other: "These tests are left out, because they are skipped or expected to fail: {{names}}."
  rejudged_one: "{{count}} submission is being judged again."
  rejudged_other: "{{count}} submissions are being judged again."
check:
  noTests: The problem has no test file yet.
  tests_one: It has {{count}} test, and students hand in {{files}}.
  tests_other: It has {{count}} tests, and students hand in {{files}}.
  someShown_one: Students can read and run {{count}} test.
  someShown_other: Students can read and run {{count}} tests.
  noneShown: No test is shown, so students cannot use Run, and are never told why a test fails.
  allShown: Every test is shown, so students can pass by copying the values in its messages. Consider hiding some.
  waiting_one: "{{count}} test is shown after the deadline. For a student who has no assignment or contest with this problem, it stays hidden."
  waiting_other: "{{count}} tests are shown after the deadline. For a student who has no assignment or contest with this problem, they stay hidden."
fails:
  heading: "The solution fails {{failed}} of the {{total}} tests. It must pass each test when that test runs by itself.\n{{lines}}"
  lines: "{{first}}\n{{second}}"
  passed: ✓ {{title}}
  failed: "✗ {{title}}: {{detail}}"
export:
  onlyAssay: Only Assay can judge this package, because the ICPC format has no unit-test problems.
error:
  otherKind: This is not a unit-test problem. Choose “Code that passes unit tests” when you make a new problem.
  noFiles: Upload or paste a test file.
  noSolution: Upload or paste your solution. The tests are found by running them on it.
  solutionAmongTests: "{{name}} is what students hand in, so it cannot be among the test files. Remove it there, and give it as your solution."
  fileName: “{{name}}” cannot be the name of a file here.
  manyFiles: A problem can have at most {{most}} test and helper files.
  points: The points of “{{name}}” must be a number from 0 to {{most}}.
  longName: The new name of “{{name}}” is longer than {{most}} characters.
  noPoints: At least one test must have points.
  noFolder: A unit-test package keeps its test files in {{folder}}, and there are none.
  noSolver: "A unit-test package needs a solution. Name it in {{file}}, as in “solver: median.py”."
  noSuchKey: "{{file}}: unit_tests names “{{name}}”, but no such test was found. The tests are: {{names}}."
  needsKind: "{{file}}: unit_tests needs “kind: unit-test”."
