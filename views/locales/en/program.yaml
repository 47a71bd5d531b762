noLanguages: No language is installed on the server. An admin can run “assay doctor” to see how to add one.
notOffered: This site cannot run programs. {{reason}}
unknownLanguage: "“{{language}}” is not offered here. Choose one of: {{languages}}."
tooLarge: A program may be at most {{kib}} KiB.
empty: The program is empty. Write one, or choose its file.
title: Submit a program
ways: Ways to solve it
signIn: Sign in to write, run and submit a program.
language: Language and time allowed
file: Or choose files or a zip
source: Your program
submit: Submit program
keys: Ctrl/⌘+Enter runs. Esc, Tab leaves the editor.
languages: Versions, commands and limits
allowed: "{{seconds}} s per test"
streams: Read standard input and write standard output.
fileIo: Read the file {{name}}.in and write the file {{name}}.out, not the standard streams.
sourceLimit: A source file may be at most {{size}}.
fileAndText: The file {{name}} differs from the program in the box, so neither was sent. Send again to use the box, or empty it and choose the file again.
garbled: This source is not UTF-8 (perhaps Big5 or GBK), so some characters show as �. In comments that does no harm. If the program prints them, save its file as UTF-8 and choose it again.
draft:
  kept: Your {{language}} code is kept for when you switch back.
  replaced: Your earlier draft is kept.
  bring: Put it in the editor
run:
  old: "This result is old: you have changed the program or its input since. Run it again."
  samples: Run samples
  own: Try an input of your own
  yourInput: Your input
  input: Run this input
  inputHelp: Up to {{size}}.
  busy: Compiling and running…
  interrupted: The connection was lost before the run ended. Try again.
  underWay: Your last run is still going. Try again when it ends.
  tooFrequent: You are running programs too often. Try again in {{seconds}} s.
  notHere: This server runs no programs itself, so Run is off. You can still submit.
  noSamples: This problem has no samples. Give an input of your own.
  inputTooLarge: An input of your own may be at most {{mib}} MiB.
  compiler: Compiler messages
  finished: Finished
  usage: "{{ms}} ms · {{memory}}"
  answer: Answer
  output: Your output
  noOutput: Your program wrote no output.
  stderr: Standard error
  illegal: This input breaks the problem's rules, so no test is like it. {{reason}}
  illegalHasNoAnswer: An input that breaks the rules has no answer to compare with.
  notYetSolved: The output was not checked. Answers to your own inputs are shown once you have solved the problem.
  noSolver: The output was not checked, because this problem has no reference solver.
  solverFailed: The output was not checked, because the problem's own code failed on this input. Tell your instructor.
  noSubmission: A run counts as no submission.
  ownOpenInput: The output was not checked, because this would answer one of your own open inputs.
extraMemory: May use {{mib}} MiB beyond the memory limit, for its runtime.
noneOfItsLanguages: This problem takes only {{languages}}, which the server lacks.
binary: That file is not source code.
sourceOnly: Choose the files that you typed the program in, such as .cpp or .py files, or a zip of them. An .exe or a Word document will not do.
hint:
  language: This looks like {{meant}}, but the language chosen is {{chosen}}.
  switch: Change to {{language}}
  fullWidth: Line {{line}} has the full-width or typographic character {{sign}} where code needs the plain {{plain}} instead. Switch your input method to English and type it again.
  fullWidthSpace: Line {{line}} has a full-width space. Switch your input method to English and type its spaces again.
  windowsHeader: "{{header}} exists only on Windows. Remove its #include and what uses it, such as getch() or Sleep(): here a program need not pause before it ends."
