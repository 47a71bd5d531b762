learning: Learning the input pattern
running: Running it on the test “{{name}}”
wrongOn: It gives a wrong answer on the test “{{name}}”.
checkerWantsMore: The checker needs more in an answer file than this program prints, as the test “{{name}}” shows.
stopped: The site stopped before the input pattern was learned.
unknownGroup: "{{file}} has limits for the group “{{group}}”, but the groups are: {{groups}}."
needsSolver: "{{file}} is to make tests, which takes a right program to answer them. Put one beside it, such as solution.py or solution.cpp."
fewTests: "These groups have answered tests of their own, though very few, so the pattern makes none for them: {{groups}}. To get both, delete the answer files, or write make_tests: true in assay.yaml."
besideModule: pattern.txt is not used, since problem.ts describes the input.
