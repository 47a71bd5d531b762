needsFunction: "a function problem's pattern begins with a line such as “function median(xs)”. Indent a line for each argument under it."
noSuchParameter: "the line “function” above has no parameter “{{name}}”."
undescribed: "nothing says what “{{name}}” may be. Indent a line such as “{{name}}: 1..100” under this one."
notConstant: "a range here is made of numbers. Write a limit such as “k < len(xs)” on a line of its own."
needsBrackets: "a list or text within another needs round brackets, as in “list of (list of 0..9, length 3), length 3”."
total: "{{name}} cannot take this. Write it as in len(xs), sum(xs) or max(xs)."
noForm: "The pattern allows only these calls: {{forms}}."
unfit: "The argument {{name}} does not fit its pattern: {{shape}}."
broken: "The call breaks the condition {{condition}}."
unmet: "No call of {{call}} could be made that fits the pattern. Check that its ranges and conditions can all hold together."
about: The pattern says what each argument may be. From it and the reference solution, the site finds the smallest call on which a student's function fails.
originHelp:
  learned: It says what each argument may be, as far as your calls show. Compare it with the statement, and correct what differs. Until you confirm it, it serves only to find failing calls. Once confirmed, it also checks new calls and hardens the problem.
  written: It checks new calls, finds failing calls and hardens the problem.
  none: Write a line for the function, and one under it for each argument. The example calls follow what you type.
examples:
  title: Example calls
  about: Each should be a call that the statement allows. Students never see one on which the solution raises an exception that none of your calls expects.
  call: Call
syntax:
  head: A function, with a line for each argument
  number: A whole number, and a float
  list: A list. Tuples and sets are written alike
  text: A string
  choice: A choice
  grid: Lists in a list
  pairs: A dict whose keys are pairs
  condition: Conditions between arguments
  all: All of it is in docs/functions.md.
