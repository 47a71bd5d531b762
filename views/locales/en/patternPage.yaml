prospect:
  ready: Students whose program fails get a counterexample.
  learning: The input pattern is being learned from the tests.
  noSolver: Students get no counterexamples yet, because there is no reference solver. Add one, or make an accepted submission the solver.
  noPattern: Students get few counterexamples or none, because no pattern fits the tests. Writing one would give them.
  neither: Students get no counterexamples yet. That takes a reference solver, and an input pattern, as none fits the tests.
  noTests: Students get no counterexamples yet, because there are no tests to learn the input pattern from. Add tests, or write the pattern.
  switchedOff: Students get no counterexamples, because they are switched off under Settings.
  never: A problem of this kind has no counterexamples.
later: The site will learn its input pattern in the background. To learn it now, run assay pattern {{slug}}
open: See the input pattern
about: A pattern describes the input in a few lines. From it and the reference solver, the site makes small inputs that show students why their program fails.
origin:
  learned: Learned from the tests
  ctd: Read from a .ctd file
  written: Written or confirmed
originHelp:
  learned: Compare it with the statement, and correct what differs. Until you confirm it, it serves only for counterexamples. Once confirmed, it also checks new tests, hardens the problem and gives each student inputs of their own.
  ctd: It follows the package's checktestdata validator, which goes on checking every input. Confirm it to also harden the problem and give each student inputs of their own.
  written: It checks new tests, and makes counterexamples and each student's own inputs.
  none: Write one line for each line of the input. The example inputs follow what you type.
text: Pattern
confirm: Confirm the pattern
saveAndMake: Save and make the tests
make: Make tests from the pattern
makeHelp: A sample, and small and large tests for every group. They replace those that a pattern made before, and programs are judged again.
busy: Trying it on the tests…
more: Start over…
learn: Learn it again from the tests
learnHelp: What was written or confirmed here is dropped. The tests stay.
saved: The pattern is saved.
made_one: The pattern is saved, and {{count}} test was made from it.
made_other: The pattern is saved, and {{count}} tests were made from it.
groupsAdded: "Added under Groups, where you can set the points: {{names}}."
withdrawn_one: "{{count}} counterexample that the pattern no longer allows was withdrawn."
withdrawn_other: "{{count}} counterexamples that the pattern no longer allows were withdrawn."
withdrawnNote: The input that was shown here has been withdrawn, because the problem does not allow it.
typed: This problem's problem.ts reads, generates and draws its inputs, so it needs no pattern.
folder: This pattern comes from the problem's package folder. To correct it, edit {{file}} there and restart, or copy the problem into a draft.
carried:
  patternDropped: |-
    The input pattern that was saved on the site does not suit the new package's tests, so it is dropped and one is learned afresh. It was:
    {{text}}
  solverDropped: The reference solver that was chosen on the site does not pass the new package's tests, so it is dropped. {{reason}}
change:
  saved: Saved the input pattern
  dropped: Dropped the input pattern
error:
  refuses_one: "Nothing was saved: the pattern refuses {{count}} test. Correct the pattern, or remove that test."
  refuses_other: "Nothing was saved: the pattern refuses {{count}} tests. Correct the pattern, or remove those tests."
  noSuchGroup: "The pattern gives limits for the group “{{name}}”, which the problem does not have. Its groups are: {{names}}."
  needsSolver: Tests can be made only with a reference solver, which writes their answers.
  nothingToSave: There is no pattern to confirm yet. Send its text.
examples:
  title: Example inputs
  about: Each should be an input that the statement allows.
  none: Inputs made from the pattern appear here.
  answer: Answer
syntax:
  title: How to write a pattern
  integer: Two integers on one line
  list: A line of n different values
  rows: m rows, such as a graph's edges
  graph: Rules for those edges
  word: A string
  grid: A grid of characters
  cases: Several cases, with the lines that repeat indented
  condition: A further condition
  group: Tighter limits for a group of tests
  all: All of it is in docs/patterns.md.
solver:
  title: No reference solver
  about: The solver gives the right answer to each new input.
  write: Write the solver
  adopt: Make it the reference solver
  adoptHelp: The problem gets its own copy, without the comments or the author's name.
  offer: This problem has no reference solver, so its students get no counterexamples.
  submission: Submission {{id}}
  noneAccepted: Once a program is accepted, you can make it the solver here.
  adopted: That program is now the reference solver.
  notAccepted: Only an accepted program can become the reference solver.
  hasOne: This problem already has a reference solver. Change it under Programs.
  partial: This problem adds its own files to every submission, so none is a whole program. Write the solver under Programs.
reports:
  title: Inputs that students say break the statement
  about: If a student is right, correct the pattern. Every counterexample that it then refuses is withdrawn.
  dismiss: Dismiss
  dismissed: The report is dismissed.
path:
  title: Three steps make the problem. The site then makes its tests.
  statement: Write the statement
  solver: Write a solution
  pattern: Describe the input
check:
  noSolver: There are no tests yet. Write a solution, then describe the input, and the site makes them.
  noPattern: There are no tests yet. Describe the input, and the site makes them.
  unconfirmed: The input pattern was learned from the tests. Compare it with the statement, and confirm it.
