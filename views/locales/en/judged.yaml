title: How it is judged
handIn: You hand in
outputs: Output files
outputOnly: You send outputs, not a program. The best output for each input counts.
spacing:
  free: Your output is compared with the answer word by word, so spaces and line breaks do not matter.
  exact: Your output must match the answer in every space and line break.
lines:
  filled: Your output is compared with the answer line by line. Blank lines, and spacing within a line, do not matter.
  indented: Your output is compared with the answer line by line. Blank lines and the number of spaces do not matter, but a line starts with a space only where the answer does.
  tokens: Your output is compared with the answer line by line. Spacing within a line does not matter.
  trimmed: Your output is compared with the answer line by line. Only spaces at the end of a line, and blank lines at the end, are ignored.
  exact: Your output is compared with the answer line by line, and every space matters.
  strict: Your output is compared with the answer line by line. Every space matters, and so do blank lines at the end.
caseMatters: Upper and lower case differ.
caseIgnored: Upper and lower case count as the same.
absolute: A number is right if it is within {{absolute}} of the answer.
relative: A number is right if its relative error is at most {{relative}}.
either: A number is right if its absolute error is at most {{absolute}} or its relative error at most {{relative}}.
ownComparisons: "Some tests are compared by rules of their own: see the statement."
checker: A checker program judges your output. Where several answers are right, any of them is accepted, even if it differs from the sample's.
interactive: "This problem is interactive: your program talks with the judge's through standard input and output."
flush: "Flush after each line that you print, or both sides wait until time runs out: fflush(stdout) in C, endl in C++, flush=True in Python, System.out.flush() in Java."
included: "Files of the problem are put beside your source, according to its language: {{files}}."
joined: The problem adds code before or after yours, so write only the part that the statement asks for.
rates:
  time: "Some languages get a multiple of the time limit: {{rates}}."
  memory: "Some languages get a multiple of the memory limit: {{rates}}."
ownLimits: "Tests have limits of their own: {{seconds}} s and {{mib}} MiB."
scoring:
  all: Every test must be right to score.
  sum: Each test earns its own share of the score.
  min: The test that does worst sets the score.
groups_one: How its group scores
groups_other: How its {{count}} groups score
earned: Rule
needs: "First pass:"
