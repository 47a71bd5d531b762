says: "The checker says: {{feedback}}"
rejects: The checker does not accept it.
role:
  checker: The problem's checker
  interactor: The problem's interactor
fault:
  silent: "{{summary}}"
  saying: "{{summary}} It said: {{words}}"
  onTest: "Test {{test}}: {{summary}}"
  exceeded:
    cpu: "{{who}} ran out of time."
    wall: "{{who}} waited too long, and was stopped."
    memory: "{{who}} ran out of memory."
    output: "{{who}} printed too much."
  signal: "{{who}} crashed with {{signal}}."
  crashed: "{{who}} crashed with an uncaught exception."
  failed: "{{who}} reports a fault in the test, its answer or itself."
  twoScores: "{{who}} wrote both score.txt and score_multiplier.txt."
  unknown: "{{who}} exited with status {{status}}, which is no verdict in the {{convention}} convention."
  noScore: "{{who}} gave a score that is missing, negative or not a number."
  tooHigh: "{{who}} gave the score {{score}}, where {{most}} is full marks."
  notYours: This is a fault of the problem; tell your instructor.
  cannotJudge: The output could not be judged.
run:
  samplesOnly: This problem is interactive, so a program can be tried only on the samples.
oneAnswer: One right answer
oneAnswerHeading: "One right answer:"
command:
  interactive: "{{problem}} is interactive, so an output cannot be judged by itself. Use assay judge with a program."
