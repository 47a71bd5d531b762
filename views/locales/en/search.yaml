nothingFound_one: The search ended after one input, without a failing one to show. The verdict stands.
nothingFound_other: The search ended after {{count}} inputs, without a failing one to show. The verdict stands. Try special cases of your own, such as the edges of the limits.
passesWhenSmall: "None of the {{count}} inputs tried broke the program, and the tests that it fails are large. Check array sizes, overflow and the edges of the limits."
onlyLarge_one: "The search ended after one input. It breaks the program, but has {{numbers}} numbers: too many to show. A smaller one may break it too."
onlyLarge_other: "The search ended after {{count}} inputs. The smallest found that breaks the program has {{numbers}} numbers: too many to show. A smaller one may break it too."
failsWhenLarge: "The program failed only on large inputs: of {{count}} tried, the smallest that breaks it has {{numbers}} numbers. Check array sizes, the value used for infinity, overflow and the depth of recursion."
notDeterministic: "The program is not deterministic: it failed on an input, then passed the same input. The usual cause is an uninitialised variable, or reading past the end of an array."
testsAreSecret: No failing sample was found to show. This problem has no input pattern or generators to search with, and its other tests are secret.
noSmallTest: No failing test was found that is small enough to show, and this problem has no input pattern or generators to search with.
onlyHidden_one: The program failed on the one input tried, which may not be shown.
onlyHidden_other: The search tried {{count}} inputs, and those that it found to break the program may not be shown. Try special cases yourself, such as the smallest input that the limits allow.
interactive: This problem is interactive, so no failing input is searched for and the program is not timed on larger ones. Use Run to try it on the samples.
noSolver: No failing test was found that may be shown, and this problem has no reference solver to answer new inputs with.
fewLegal: No failing input was found to show. Most of the inputs that the search made were not legal for this problem, so it could try few. The verdict stands.
onlyDoubted: The program differed from the reference only on inputs that may break the statement, so none is shown. The verdict stands. Try special cases of your own, such as the edges of the limits.
guessed: This input follows a pattern that was learned from the problem's tests, so it may break a rule that only the statement gives.
dispute:
  send: This input breaks the statement
  sent: The instructor has been told that this input breaks the statement, and later searches leave it out. The verdict comes from the problem's own tests, and stands.
  nothing: This submission has no counterexample that rests on a learned pattern.
