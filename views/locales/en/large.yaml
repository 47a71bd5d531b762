title: A large input breaks your program
failsFrom: On the generated inputs that were tried, it is right up to {{size}} = {{passed}}, and fails from {{size}} = {{failed}}.
failsAt: It fails on a generated input with {{size}} = {{failed}}. Size may not be the cause, and a smaller input may break it too.
shape: "The failing input is of this kind: “{{shape}}”."
advice: Check the sizes of arrays, the depth of recursion, overflow and the value used for infinity.
input: Input ({{bytes}})
remake: "To make that input: assay generate PROBLEM {{generator}} --size {{size}} --seed {{seed}}"
gone: The problem has changed, and this input can no longer be made. Submit the program again to get a new one.
notOffered: This input is not available for download. Reload the submission's page to see what is.
unanswered: This answer cannot be downloaded, because it would also answer one of your open or handed-out inputs.
secret:
  title: Secret tests that it fails
  about: The instructor allows these to be downloaded. The smallest come first.
  answer: Answer
