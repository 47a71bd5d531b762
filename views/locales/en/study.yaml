learning: Learning the input pattern
running: Running it on the test “{{name}}”
wrongOn: It gives a wrong answer on the test “{{name}}”.
checkerWantsMore: The checker needs more in an answer file than this program prints, as the test “{{name}}” shows.
stopped: The site stopped before the input pattern was learned.
unknownGroup: "{{file}} has limits for the group “{{group}}”, but the groups are: {{groups}}."
needsSolver: "{{file}} is to make tests, which takes a right program to answer them. Put one beside it, such as solution.py or solution.cpp."
fewTests: "These groups have answered tests of their own, though very few, so the pattern makes none for them: {{groups}}. To get both, delete the answer files, or write make_tests: true in assay.yaml."
besideModule: pattern.txt is not used, since problem.ts describes the input.
disagree: |-
  {{one}} and {{other}} are both accepted, but they disagree on this input:
  {{input}}
mayBeIllegal: |-
  {{finding}}
  It comes from a learned pattern, so the statement may rule it out.
cli:
  learning: Learning the input pattern of {{problem}}
  choosing: Trying the solutions of {{problem}} on its tests
  learned: This pattern was learned from the tests. Check it against the statement.
  noneFits: No pattern fits the tests of {{problem}}. You can write one yourself; see docs/patterns.md.
  fromLearned: The generators come from a pattern that was learned from the tests, so an input may break the statement.
  byLearned: The problem has no validator, so the input is checked against a pattern that was learned from the tests.
  unlikeTests: "The input does not follow the pattern of the tests, so the answer may mean nothing. {{reason}}"
  checkFinds: The inputs come from a pattern that was learned from the tests. Check each against the statement before you add it.
  noSolver: "No solution of this problem can be its solver. {{reason}}"
  oneChange: Give only one of --set, --confirm and --forget. --make-tests goes with the first two.
  forgotten: The pattern of {{problem}} will be learned afresh from its tests.
