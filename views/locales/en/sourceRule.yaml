construct:
  loop: a loop
  for: a for loop or a comprehension
  while: a while loop
  recursion: recursion
line: Line {{line}}
lineOf: Line {{line}} of {{file}}
through: "{{name}} (through {{through}})"
breach:
  forbid:
    calls: "{{where}} uses {{name}}, which this problem forbids."
    imports: "{{where}} imports {{name}}, which this problem forbids."
    constructs: "{{where}} uses {{name}}, which this problem forbids."
  require:
    calls: This problem requires a call of {{name}}, and the program makes none.
    imports: This problem requires an import of {{name}}, and the program has none.
    constructs: This problem requires {{name}}, and the program uses none.
more_one: One more place breaks a rule.
more_other: "{{count}} more places break a rule."
refused: "{{breaches}} It was not run, and cost you no try."
broken: "{{breaches}} It was not run."
unreadable: This problem has rules for the source, which cannot be checked in {{language}}. Choose another language.
fact:
  forbid:
    calls: "You may not call: {{names}}."
    imports: "You may not import: {{names}}."
    loop: You may not use a loop, nor a comprehension.
    for: You may not use a for loop, nor a comprehension.
    while: You may not use a while loop.
    recursion: You may not use recursion.
  require:
    calls: "Your program must call: {{names}}."
    imports: "Your program must import: {{names}}."
    loop: Your program must use a loop.
    for: Your program must use a for loop.
    while: Your program must use a while loop.
    recursion: Your program must use recursion.
  free: A program that breaks one of these rules is handed back to you, and costs no try.
badName:
  calls: “{{name}}” is not the name of a function. Write names such as sorted, sort or Arrays.sort.
  imports: “{{name}}” is not the name of a module or a header. Write names such as itertools, java.util.Arrays or string.h.
tooMany: A list of a source rule may hold at most {{limit}} names.
contradiction: No program can keep these rules, since they both forbid and require {{name}}.
own:
  solver: "The reference solver breaks the source rules. That does no harm if it only writes the answers, but a student who sends it is refused. {{breaches}}"
  solution: "The solution {{name}} breaks the source rules. {{breaches}}"
job: Checking the source rules
edit:
  title: Source rules
  about: Forbid or require something in a student's source. Comments and strings never count. A program that breaks a rule is handed back with the line named, and costs no try.
  forbid:
    calls: Forbidden calls
    imports: Forbidden imports
  require:
    calls: Required calls
    imports: Required imports
  help:
    calls: Functions and methods, such as sorted, sort, math.sqrt.
    imports: Modules and headers, such as itertools, string.h.
  construct:
    loop: Any loop
    for: For loops
    while: While loops
    recursion: Recursion
  stance:
    free: Allowed
    forbid: Forbidden
    require: Required
  rejudges: Saving a change judges the problem's earlier submissions again, by the new rules.
  change: Changed the rules
tangled: This source is too long or too tangled for its rules to be checked.
keyword: “{{name}}” is neither a call nor an import. Loops and recursion have rules of their own.
prompts:
  title: Prompts
  ignore: 'Prompts such as input("Enter n: ") do not count as output'
  help: This holds for Python, and for the reference solver too. For prompts in any language, compare only the numbers, under “Limits and judging”.
  fact: 'In Python, the prompt of input("Enter n: ") does not count as output. All that you print does.'
  rewritten_one: The reference solver wrote one answer again.
  rewritten_other: The reference solver wrote {{count}} answers again.
numbers:
  only: Compare only the numbers
  help: Words, prompts and layout are ignored, and 5 equals 5.0. An answer without a number is compared as usual.
  fact: Only the numbers in your output are compared with the answer's, in order and by value. A number in a prompt or a label counts too.
  ofWords: Where the answer holds no number, its words are compared.
