kind:
  counterexamples: Show the smallest input that breaks a program
  crashLines: Show the line at fault
  growth: Show why a program is too slow
  drawings: Draw inputs with their solution
  secretTests: Let students see secret tests that they fail
  runShowsAnswers: Let Run show the answer to any input
about:
  counterexamples: After a wrong answer or a crash. It is never one of the student's own open inputs, or a handed-out test.
  crashLines: For C and C++, that input is run again under the compiler's sanitizers. For other languages, the line is read from the trace.
  growth: It is timed on worst cases of doubling size, beside the reference solver.
  drawings: For samples, counterexamples and Run, wherever the answer itself is shown.
  secretTests: A counterexample may then be a secret test or be shrunk from one, and a failed test of any size can be downloaded with its answer.
  runShowsAnswers: Otherwise it does so only once the student has solved the problem.
searching: Looking for why it fails…
failed: The search for a cause broke down. The verdict stands.
title: The smallest input found that breaks your program
load: Load into Run
counterexample: "The smallest failing input found:"
expected: "Expected:"
actual: "The program printed:"
nothing: (nothing)
crashSite: "Line {{line}} of the program: {{cause}}"
sanitizer: The sanitizer's report
tooSlow: Why it is too slow
size: Size
program: Program
reference: Reference
handedOut: The input that was found has since been handed out as a test, so it is not shown here.
