kind:
  explaining: This problem is judged by unit tests, so no failing input is searched for. Read the messages of the tests that failed.
  hardening: Hardening does not apply to a unit-test problem.
  ownInput: This problem is judged by unit tests, so a program can be tried only on the tests that are shown.
  solver: A unit-test problem has no reference solver, as its tests hold their own answers. Keep that program as an accepted example solution.
  files: A unit-test problem reads no input, so it can have no file name and cannot be output only.
  checkCommand: "{{problem}} is judged by unit tests, so it has no output to check. Use assay judge with a program."
  judged: Unit tests call your code and check what it does. What you print does not count.
  alone: Each test starts afresh and has the whole time limit, so a crash or an endless loop costs only that test.
unknown: No tests were found in these files. Assay runs tests written for pytest, unittest, JUnit 5, node:test, doctest and Catch2.
junit4: "{{file}} is written for JUnit 4 or earlier. Assay runs JUnit 5, whose imports start with org.junit.jupiter."
catch3: "{{file}} includes the headers of Catch2 version 3. Assay runs the single header of version 2: include <catch2/catch.hpp> in their place."
mixed: "These files hold tests for more than one framework: {{frameworks}}. A problem can use only one."
noSolutionName: Assay cannot tell from {{file}} which file students are to hand in. Import or include that file in the tests.
notBuilt: Assay's test runner could not be built with the version that is installed.
notCompiled: "The tests do not compile with the solution: {{log}}"
notListed: "{{framework}} could not load the tests with the solution: {{log}}"
noTests: "{{framework}} found no test to run in {{files}}."
tooMany: The files hold {{count}} tests, and a problem can have at most {{limit}}.
solutionFails: "The solution must pass every test when that test runs by itself, but “{{title}}” gives {{verdict}}. {{detail}}"
wrongLanguage: The tests of this problem run with {{framework}}, so it takes no other language than theirs.
hiddenDoNotCompile: Your code does not compile with the hidden tests. Check every name and type against the statement.
unreported: The program ended before the test had finished.
skipped: The test was skipped, so it has not passed.
tampered: Your code replaces a part of the test framework, so the test does not count.
unavailable: "This problem's tests need {{framework}}, which does not work on this judge. {{reason}}"
install: "It is not installed. Install it with: {{install}}"
needsLanguage: It needs {{language}}.
doctor: "Test frameworks, for unit-test problems:"
