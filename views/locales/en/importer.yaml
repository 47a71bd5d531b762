nothingFound: No problem was found in “{{name}}”. Assay takes ICPC (Kattis, DOMjudge) packages with a problem.yaml, Polygon packages with a problem.xml, Hydro exports, the data of DMOJ, SYZOJ and UOJ, FPS XML files, and pairs of test files such as 1.in and 1.out.
nestedArchive: “{{name}}” is an archive within the one being imported. Import it separately, as a zip or a folder.
otherJudge: "{{file}} holds the settings of {{judge}}, which Assay does not read. Without its checker, groups and points, verdicts could be wrong. If the tests need none of those, delete {{file}} and import them as plain pairs."
leadsOutside: "“{{file}}” was ignored: it is a broken link, or leads outside the archive."
missingFile: "{{file}} names “{{name}}”, which is not in the package."
missingSetting: "{{file}} has no “{{name}}”."
badSetting: "{{file}}: “{{name}}” cannot be “{{value}}”."
badDependency: "{{file}}: group “{{group}}” depends on “{{other}}”, which does not exist or is part of a circle of dependencies."
groupTwice: "{{file}} has two groups called “{{group}}”."
emptyGroup: "{{file}}: group “{{group}}” has points but no tests."
noPoints: "{{file}}: no test is worth any points."
noAnswer: “{{file}}” has no answer, and no solution can write one. Add its answer, or remove it.
twoAnswers: “{{first}}” and “{{second}}” are different answers to “{{name}}”. Remove the wrong one.
programLeftOut: “{{file}}” was left out. {{reason}}
onlyCpp: Only C++ is accepted, because submissions are compiled with {{file}}.
garbled: Some file names in the zip are not in UTF-8 (perhaps GBK or Big5), so they look garbled, as “{{name}}” does. The contents are unharmed. To keep the names, zip the files again with UTF-8 names.
noEffect: "{{file}}: “{{name}}” has no effect here. It changes no verdict on the judge that the package comes from, either."
notApplied: "{{file}}: “{{name}}” was not applied, since Assay has a rule of its own for that."
scaled: "{{file}}: the points add up to {{total}}. Here they are scaled to 100."
unusedFiles: "These files were ignored, since {{file}} does not use them: {{names}}."
otherLanguages: "{{file}}: “{{name}}” names languages that this site lacks, and these were left out: {{languages}}."
asGiven:
  kept: The tests keep their own line ends, byte order marks and missing final newlines, because “{{file}}” fails once those are tidied.
  failsEitherWay: The problem's own solution “{{file}}” fails on test “{{name}}” ({{verdict}}), both as that is given and with its line ends tidied. Check the solution and the test.
xml:
  broken: "{{file}} is not well-formed XML at line {{line}} ({{detail}})."
  cutShort: "{{file}} ends before its XML does. It may have been cut short: export or download it again."
  tooLarge: "{{file}}: this <{{element}}> is larger than {{limit}} MiB. Import its tests as a zip of pairs."
polygon:
  otherTestset: "The test set “{{name}}” was left out: only the main one is judged."
  noPromise: "“{{file}}” was left out: its tag, “{{tag}}”, promises no verdict."
  missingTest: “{{file}}” is not in the package, and no generator prints it. Download the full package for Linux from Polygon.
  testCount: problem.xml gives a test-count of {{stated}}, but lists {{listed}}.
hydro:
  detail: "{{file}}: “detail: {{value}}” was not applied. Here students never see a secret test's data or its checker's message, and the problem's settings choose what help they get."
  notFound: “{{file}}” is not judged, as in Hydro, which finds only tests with a number in their name. To use it, list it in config.yaml or rename it.
  scaled: "{{file}}: a right program earns {{total}} points in Hydro. Here they are scaled to 100."
  checkerUnused: “{{file}}” is not used, as in Hydro, because checker_type is “{{type}}”.
  handedOut: Students can download every input of this output-only problem. Check that none holds a secret meant for the checker.
fps:
  unread: "{{file}}: <{{name}}> was left out. No verdict depends on it."
  tooMany: "{{file}} has more than {{limit}} problems. The rest were not read."
  alternating: There is no test_output, so every second test_input was taken as the answer to the one before it.
  counts: "{{file}} has {{inputs}} test_input and {{outputs}} test_output, and nothing says which belong together."
  spareOutputs: A test_output without an input was ignored ({{number}} in all).
  unwrapped: "The {{language}} solution was left out: it does not fit between the problem's prepend and append."
  otherLanguages: "Solutions in these languages were left out: {{languages}}."
  noLimit: It has no {{name}}, so the usual one was assumed.
  remote: Its tests are kept by another judge ({{judge}}), and are not in the file.
plain:
  otherFileNames: “{{file}}” was not applied, so programs use standard input and output. Files can be used only if input.name and output.name say NAME.in and NAME.out.
  usualLimits: No limits were given, so {{seconds}} s and {{memory}} MiB were assumed.
  equalGroups: The folders {{groups}} became groups of equal worth, each won whole or not at all.
  bundled: "{{file}} does not say how a subtask scores. Each was taken to score its worst test, since that makes 100 in all."
  summed: "{{file}} does not say how a subtask scores. Each was taken to score the sum of its tests."
  unclearProgram: Verdicts may depend on “{{file}}”, but it is unclear how to build or call it. Supply one testlib source named checker.cpp, or remove it.
  notStatement: "“{{file}}” was ignored: it is not clearly the statement. To use it, name it “problem” or “statement”."
  twoConfigs: “{{first}}” and “{{second}}” are both settings for one problem. Import one problem at a time, or remove one.
