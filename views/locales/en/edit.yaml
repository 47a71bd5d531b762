tab: Edit
title: "{{section}} · {{problem}}"
saved: Saved.
remove: Remove
seeTheirs: See what is saved now, in a new tab.
theirs: What is saved now
section:
  unit-tests: Unit tests
  statement: Statement
  editorial: Editorial
  calls: Solution and calls
  programs: Programs
  pattern: Input pattern
  starter: Languages and starter code
  judging: Limits and judging
  rules: Rules
  groups: Groups
  details: Tags and attachments
  checklist: Check and publish
new:
  title: New problem
  about: Only staff can see the problem until you publish it.
  kindLegend: Students write
  kind:
    unit-test: Code that passes unit tests
    program: A program
    function: A function
  kindHelp:
    unit-test: You give your solution and the test file that you already have, for pytest, unittest, JUnit 5, node:test, doctest or Catch2.
    program: It reads an input and prints an answer. You give a solution and describe the input, and the site makes the tests.
    function: You give a solution and some calls, such as median([3, 1, 2]). That is all.
  more: Language and short name…
  language: Written in
  slug: Short name (optional)
  slugHelp: For links and commands, such as two-sums. Left empty, it is made from the title. It cannot be changed later.
  submit: Create the draft
  orImport: Import one instead
folder:
  title: This problem is edited on disk
  about: This problem follows its package folder at every start. Edit the package, or copy the problem into a draft that can be edited here.
copy:
  heading: Copy or delete
  slug: Short name of the copy
  submit: Copy into a draft
  done: This is the copy, a draft named {{slug}}.
delete:
  open: Delete this draft…
  submit: Delete for good
  help: Its statement, programs and tests cannot be brought back.
  done: Deleted the draft {{slug}}
  folder: A problem from a package folder cannot be deleted here. Archive it, or make it a draft.
  submitted: A problem with submissions cannot be deleted. Archive it, or make it a draft.
  notDraft: Only a draft can be deleted.
change:
  created: Created
  copied: Copied from {{slug}}
  statement: Changed the statement
  editorial: Changed the editorial
  details: Changed the tags, source or attachments
  judging: Changed the limits or judging
  groups: Changed the groups
  included: Changed the included files
  program: "Saved a program: {{role}}"
  programRemoved: "Removed a program: {{role}}"
text:
  title: Title
  languages: Languages of this text
  help:
    statement: Markdown, with formulas between $ signs. Samples are added from the tests. Save it empty to take this language out.
    editorial: Markdown, with formulas between $ signs. Students read it once they have solved the problem.
  files: Images and files
  filesHelp: Saving uploads them, and adds ![](name.png) for each that the text does not name.
  preview: Preview
  nothing: What you write appears here as students will see it.
  another: Write in another language…
  tag: Language code
  write: Open
details:
  tagsHelp: Separated by commas. Students can filter the list by them.
  source: Source
  sourceHelp: The contest, book or person that it comes from.
  attachments: Attachments
  attachmentsHelp: Anyone who can read the problem can download them.
judging:
  limits: Limits
  time: Time limit (seconds)
  timeHelp: "{{min}} to {{max}}. The checklist suggests one."
  memory: Memory limit (MiB)
  output: Output limit (MiB)
  range: "{{min}} to {{max}}"
  exceptions_one: "{{count}} test has its own limits or comparison from its package, and keeps them."
  exceptions_other: "{{count}} tests have their own limits or comparison from their package, and keep them."
  comparison: Comparing outputs
  replaced: "A program of yours gives the verdict, so this comparison may not be used:"
  orProgram: "If several outputs are right, or the program holds a dialogue, write a program that judges it:"
  layout: Layout
  tokens: "Tokens: spaces and line breaks are alike"
  lines:
    filled: Line by line, ignoring spacing and blank lines
    indented: Line by line, ignoring blank lines and spacing, but not whether a line is indented
    tokens: Line by line, with any spacing in a line
    trimmed: Line by line, ignoring spaces at the end
    exact: Line by line, exactly
    strict: Line by line; every space and blank line matters
  flags: What matters
  case: Upper and lower case differ
  space: With tokens, all white space must match
  absolute: Absolute tolerance
  relative: Relative tolerance
  toleranceHelp: Such as 1e-6. Without one, numbers are compared as text.
  eitherHelp: With both, meeting either is enough.
  streams: Input and output
  fileName: File name (optional)
  fileNameHelp: With “sum”, programs read sum.in and write sum.out, in place of the standard streams.
  outputOnly: Output only
  outputOnlyHelp: Every scored test is handed out, and students send answers, not programs.
included:
  title: Included files
  about: "Put beside every submission before it is compiled: a header, a library, or a grader that calls the student's function."
  add: Add files
  filesHelp: Up to 1 MiB each. A file replaces one of the same name.
  every: Every other language
  main: Starts at the file (optional)
  starts: The program starts here
groups:
  about: The points add up to 100. A group scores only if the earlier groups that it needs have passed. Tests follow a group that is renamed; those of a removed group go to the group with no further limit.
  sizeHelp: "Each student's own inputs for a group are generated at its personal size ({{meaning}}: {{min}} to {{max}})."
  new: New group
  order: Order
  score: Points
  label: Label for students
  scoring: Scoring
  aggregation:
    all: All or nothing
    sum: Sum of tests
    min: Worst test
  requires: Needs the groups
  personalSize: Personal size
  tests_one: "{{count}} test"
  tests_other: "{{count}} tests"
  moved_one: "{{count}} test lost its group, and is now in {{group}}."
  moved_other: "{{count}} tests lost their group, and are now in {{group}}."
role:
  solver: Reference solver
  generator: Generator
  validator: Validator
  solution: Example solution
  checker: Checker
  interactor: Interactor
purpose:
  solver: Start here. It writes the answers, so that inputs alone are enough.
  generator: Only for inputs that the input pattern cannot make. With a solver, it makes tests, personal inputs and counterexamples.
  validator: Only for limits that the input pattern cannot state. It keeps out inputs that break them.
  solution: Right, slow or wrong on purpose. The checklist sees whether the tests tell them apart.
  checker: Only if several outputs are right, or an output can earn part of the points.
  interactor: Only if the student's program holds a dialogue with the judge.
calling:
  solver: It reads an input from stdin and prints the answer. Saving runs it on every test.
  generator: It gets two arguments, a seed and a size, and prints one input. The same two must always give the same input.
  validator: It reads an input from stdin, and says on stderr what is wrong with it. Saving runs it on every test.
  solution: Write it as a student would. The checklist judges it, and compares the result with its promise.
  checker: It decides whether an output is right. A C++ checker may include testlib.h.
  interactor: Its stdout is the student's stdin, and the other way round. Flush after every line.
convention:
  validator:
    plain: Exit status 0 accepts (as with testlib)
    icpc: "ICPC: exit status 42 accepts"
  checker:
    icpc: "ICPC: arguments input, answer, feedback folder; the output on stdin; 42 accepts, 43 rejects"
    testlib: "testlib: arguments input, output, answer; 0 accepts, 1 rejects"
    hustoj: "HUSTOJ: arguments input, answer, output; 0 accepts, 1 rejects"
    qduoj: Written for QDUOJ
    lemon: Written for Lemon
    syzoj: Written for SYZOJ
  interactor:
    icpc: "ICPC: arguments input, answer, feedback folder; 42 accepts, 43 rejects"
    testlib: "testlib: arguments input, a file to write, answer; that file is then judged as the output"
  solution:
    accepted: Accepted
    partially_accepted: Earns part of the points
    wrong_answer: Gives a wrong answer
    time_limit_exceeded: Too slow
    run_time_error: Crashes
    brute_force: Too slow or crashes, but is never wrong
    rejected: Fails in any way
program:
  add: Add
  addRole: "Add: {{role}}"
  language: Language
  source: Source code
  args: Further arguments (optional)
  convention: How it is called
  promise: What it promises
  meaning: What the size counts
  sizeHelp: The range is shared by all generators.
  min: Smallest size
  max: Largest size
  upload: Or upload it
  uploadHelp: A source file takes the place of the text above. Headers and further files are put beside it.
  back: All programs
  busy: Compiling and trying it…
  saved: The program is saved.
  remove: Remove this program…
  removed: The program is removed.
  solverFiles: It reads {{name}}.in and writes {{name}}.out. Saving runs it on every test.
  typed: This problem's solver, validator and generators are in a compiled problem.ts. Saving any one of those three here replaces all of it. The tests stay.
  thenTests: "Every program is optional. Next:"
answers:
  legend: If it disagrees with a test's answer
  choice:
    refuse: Save nothing, and show me where
    replace: Replace those answers, and rejudge
    keep: Keep those answers (a checker may accept both)
  differ_one: "Nothing was saved: this solver disagrees with {{count}} test's answer. Mend it, or choose below to replace the answer."
  differ_other: "Nothing was saved: this solver disagrees with the answers of {{count}} tests. Mend it, or choose below to replace them."
  replaced_one: "The answer of {{count}} test was replaced:"
  replaced_other: "The answers of {{count}} tests were replaced:"
  kept_one: "{{count}} test keeps an answer that is not the solver's:"
  kept_other: "{{count}} tests keep answers that are not the solver's:"
  invalid_one: "{{count}} test is not valid now. Remove it, or mend the validator:"
  invalid_other: "{{count}} tests are not valid now. Remove them, or mend the validator:"
error:
  overtaken: "Someone else changed this since you opened it, so nothing was saved. What you entered is kept below: saving again replaces theirs."
  title: A problem needs a title, of at most {{most}} characters, in at least one language.
  longText: The text is too long. The limit is {{most}} characters.
  language: “{{tag}}” is not a language code such as en, ja or zh-Hant.
  slugTaken: There is already a problem named {{slug}}.
  tags: A problem has at most {{most}} tags, of up to {{longest}} characters each.
  name: “{{name}}” cannot be a name. Use up to 60 letters, digits, dots, hyphens and underscores, with no spaces.
  fileInUse: "“{{name}}” cannot be removed while another language ({{language}}) uses it."
  nameTaken: The name “{{name}}” is taken.
  range: “{{field}}” must be from {{min}} to {{max}}.
  tolerance: A tolerance is a number that is not negative, such as 0.001 or 1e-6.
  spacesInLines: “All white space must match” goes with tokens. For lines, choose “Line by line, exactly”.
  fileName: A file name has up to 40 letters a to z, digits, hyphens and underscores.
  interactiveStreams: An interactive problem uses the standard streams, so it can have no file name and cannot be output only.
  interactiveSolver: An interactive problem has no reference solver, as its inputs have no answers to work out. Keep that program as an accepted example solution.
  noSuchGroup: There is no group “{{name}}” to change, or it is listed twice.
  score: The points of “{{name}}” must be a number from 0 to 100.
  total: The points add up to {{total}}. They must make 100.
  requires: “{{name}}” needs “{{needed}}”, which is not a group that comes before it.
  personalSize: The personal size of “{{name}}” must be a whole number from {{min}} to {{max}}.
  typedGroups: This problem's problem.ts knows its groups by name, so they cannot be renamed here. Change their labels instead.
  untestedGroup: The group {{group}} would have points but no tests, on a problem that is in use. Add it with 0 points, give it tests, and then give it points.
  noSuchMain: “{{name}}” is not among this language's included files.
  roleOfKind: “{{role}}” cannot be changed here in this kind of problem.
  noSuchProgram: The problem has no such program.
  convention: "“{{name}}” is not one of: {{names}}."
  size: The sizes are whole numbers, from 0 up, and the smallest comes first.
check:
  title: Before publishing
  outcome:
    passed: Done
    advice: Advice
    failed: To fix
  fix: Fix it
  statement: There is a statement.
  noPicture:
    statement: "The statement ({{language}}) asks for the picture “{{name}}”, which is missing."
    editorial: "The editorial ({{language}}) asks for the picture “{{name}}”, which is missing."
  noStatement: There is no statement.
  samples_one: Students see {{count}} sample.
  samples_other: Students see {{count}} samples.
  noSamples: No test is a sample, so students see no example.
  tests: Every group with points has tests ({{count}} in all).
  verified: The tests agree with the problem's own programs.
  unverified: There is no solver or validator to check the tests with.
  noPersonal: The group {{group}} has no personal size, so only a program can win it.
  constant: Every student would get the same answers in the group {{group}}. Make the generator use its seed.
  unrepeatable: “{{generator}}” (size {{size}}, seed {{seed}}) no longer gives the stored input and answer. All its randomness must come from the seed.
  promises: Every solution gets the result that it promises.
  surprises_one: "{{count}} solution does not get the result that it promises."
  surprises_other: "{{count}} solutions do not get the results that they promise."
  noSolutions: No solution was judged, so nothing shows that the limits can be met.
  run: Run the checks
  again: Check again
  runHelp: Verifies every test, judges the solutions and suggests a time limit.
  program: Program
  result: Result
  slowest: Slowest test
  promise: Promise
  kept: Kept
  broken: Broken
  limit: The accepted solutions suggest a time limit of {{suggested}} s. It is {{current}} s now.
  take: Use {{seconds}} s
  publish: Publish
  publishAnyway: Publish anyway
  published: The problem is published.
  blocked: It can be checked and published once every group with points has a test.
  orAssign: "For homework or a contest, leave it a draft: it stays secret until that opens."
empty:
  solves: An empty program solves this problem. Add a test on which printing nothing is wrong, or mend the checker, interactor or driver.
  scores: An empty program earns {{score}} of this problem's 100 points.
  none: An empty program earns no points.
  refused: "“{{slug}}” was not published. {{finding}} To publish it as it is, tick the box below (in a script, use allowEmpty or --allow-empty)."
  allow: Publish it although an empty program earns points
  wouldSolve: Nothing was changed, because an empty program would then solve this published problem. If that is meant, make it a draft under Settings first.
  held: "{{finding}} It stays a draft until you publish it under Settings."
  audit: "Published {{slug}}, although an empty program earns {{score}} points"
