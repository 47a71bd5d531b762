nothingFound_one: The program did not fail on the one input that there was time to try.
nothingFound_other: "The program did not fail on any of the {{count}} inputs tried. The fault may need a very large input or a rare coincidence: check array sizes, overflow and the edges of the limits."
onlyLarge_one: "The program failed on the one input tried, which has {{numbers}} numbers: too many to show."
onlyLarge_other: "The program failed only on large inputs: of {{count}} tried, the smallest that breaks it has {{numbers}} numbers. Check array sizes, the value used for infinity, overflow and the depth of recursion."
notDeterministic: "The program is not deterministic: it failed on an input, then passed the same input. The usual cause is an uninitialised variable, or reading past the end of an array."
testsAreSecret: The samples show no fault. This problem has no generators to search with, and its other tests are secret.
noSmallTest: No test that is small enough to show makes the program fail, and this problem has no generators to search with.
onlyHidden_one: The program failed on the one input tried, which may not be shown.
onlyHidden_other: Of {{count}} inputs tried, the program failed only on some that may not be shown. Try special cases yourself, such as the smallest input that the limits allow.
interactive: This problem is interactive, so no failing input is searched for and the program is not timed on larger ones. Use Run to try it on the samples.
noSolver: No test that may be shown makes the program fail, and this problem has no reference solver to answer new inputs with.
