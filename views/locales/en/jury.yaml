doesNotCompile: |-
  {{file}} does not compile:
  {{log}}
outOfMemory: "{{subject}} needed too much memory and was stopped."
printedTooMuch: "{{subject}} printed more than {{mib}} MiB and was stopped."
illegalInput: "The validator refuses this input: {{detail}}"
noSolver: This problem has no reference solver.
badReply: "{{subject}} failed: “{{method}}” did not give what the kit gives."
running: Running “{{command}}”
scriptsTooLarge: The package's scripts come to more than {{mib}} MiB.
