title: Tests of {{problem}}
name: Name
group: Group
size: Input size
input: Input
answer: Answer
save: Save
back: All tests
downloadInput: Download the input ({{size}})
downloadAnswer: Download the answer ({{size}})
meanings: A sample is shown to everyone, with its answer. A secret test is seen only by staff. A handed-out test is among every student's inputs; its answer is never shown.
onlyHandouts: This problem makes no personal inputs, so a student who sends answers instead of a program gets only the tests that are handed out.
noHandouts: "None is yet. To allow answers, select tests below and mark them as handed out."
audit: "{{slug}}: {{what}}"
visibility:
  label: Visibility
  sample: Sample
  secret: Secret
  handout: Handed out
origin:
  label: Origin
  package: Package
  added: Added
  recipe: "{{generator}}, size {{size}}, seed {{seed}}"
  generated: generated
add:
  title: Add tests
  checked: Each input is checked against its group's limits, and the reference solver writes its answer. An answer that you supply is compared with that one.
  validatedAndSolved: The validator checks each input against the limits of the whole problem, and the reference solver writes its answer. An answer that you supply is compared with that one.
  unchecked: This problem has no validator or reference solver, so each input needs its answer, and neither can be checked.
  solved: The reference solver writes each input's answer. An answer that you supply is compared with that one. There is no validator, so inputs are not checked.
  validated: Each input is checked by the validator. There is no reference solver, so each needs its answer.
  interactive: The interactor reads each input. Give an answer only if it or the checker needs one.
  programs: Add a solver, validator or generator
paste:
  title: Paste an input
  limit: Up to {{size}}. Upload a larger one as a file.
  optionalAnswer: Answer (optional)
  name: Name (optional)
  submit: Add the test
upload:
  title: Upload files or a zip
  files: Inputs (1.in) and their answers (1.ans or 1.out)
  again: "Choose the files again: a browser does not keep them."
  submit: Upload and add
generate:
  title: Use a generator
  generator: Generator
  size: Size
  sizeHelp: "{{meaning}}: {{min}} to {{max}}"
  seeds: Seeds
  seedsHelp: One test each, such as 1-5, 9. At most {{limit}}.
  submit: Generate and add
list:
  title_one: "{{count}} test, version {{version}}"
  title_other: "{{count}} tests, version {{version}}"
  download: Download all as a zip
  points: "{{score}} pts"
  unscored: No points
  select: Select {{name}}
  fresh: Just now
  empty: There are no tests on this page.
selected:
  title: With the selected tests
  keep: Leave as it is
  submit: Change them
remove:
  selected: Remove the selected tests…
  one: Remove this test…
  submit: Remove
  help: Download first what you may want to add again.
history:
  title: Versions
  all: All versions
  version: Version
  change: Change
  author: By
  when: When
task:
  title: Checking the tests
  progress: Checked {{done}} of {{total}}
  help: This page updates itself. The work goes on if you leave.
change:
  added_one: Added {{names}} to {{groups}} ({{visibility}})
  added_other: "Added {{count}} tests to {{groups}} ({{visibility}}): {{names}}"
  moved_one: Set {{names}} to {{groups}} ({{visibility}})
  moved_other: "Set {{count}} tests to {{groups}} ({{visibility}}): {{names}}"
  removed_one: Removed {{names}} from {{groups}}
  removed_other: "Removed {{count}} tests from {{groups}}: {{names}}"
  sameVisibility: visibility unchanged
outcome:
  applied: "{{what}}. The problem is now at version {{version}}."
  dryRun: "A dry run, so nothing was changed. The new version would be: {{what}}."
  unchanged: There was nothing to change.
warning:
  alreadyThere: The same input is already there as “{{name}}”, so it was not added again.
  emptyAnswer: The answer is empty, so a right program prints nothing. If you forgot it, remove the test and add it again.
  equalsSample: “{{name}}” is handed out, but has the same input as the sample “{{sample}}”, whose answer students can read.
  wasSample: “{{name}}” was a sample until now, so students may have seen its answer.
  empty: The input of “{{name}}” is empty.
error:
  notFound: This problem has no test named “{{name}}”.
  batch: "Nothing was changed. Put these right and try again:"
  noInputs: No input was found. Choose files named like 1.in, or a zip of them.
  answerNeeded: An answer is needed, because this problem has no reference solver to write one.
  disagrees: The supplied answer is not the reference solver's. {{where}}
  contradicts: The test “{{name}}” has the same input but another answer. {{where}}
  noGenerators: This problem has no generators. Paste or upload its tests.
  badSize: The size must be a whole number.
  badSeeds: “{{part}}” is neither a seed nor a rising range. Write whole numbers of up to 15 digits, such as 1-5, 9.
  noSeeds: Give at least one seed, such as 1-5, 9.
  tooManySeeds: That is too many seeds. The limit is {{limit}} at a time.
  onlySamples: The group “sample” holds only samples. Set the visibility to sample, or choose another group.
  lastOfGroup: That would leave the group {{group}} without a test. Add another to it first.
  noneSelected: Select at least one test.
  nothingAsked: Choose a group, a visibility or both.
  stale: The problem changed meanwhile, so nothing was done. Try again.
  taskGone: The report on that change is no longer kept. The versions below show whether it was made.
  oneInput: --answer and --name go with exactly one input file.
  ungenerated: "Nothing was saved, as these inputs could not be generated, and students' own would fail too. Change the generator or its sizes first, or mend this:"
  noSolver: Generated inputs need a reference solver to write their answers. Add one first.
  outputOnly: This problem is output only, so every scored test is handed out. A sample goes in the group “sample”.
lines: |-
  {{first}}
  {{second}}
untested: "The problem cannot be published until each group with points has a test. Still without one: {{groups}}."
draft: "This is a draft. Once it has its tests:"
unlimited:
  about: "One group has no further limit. It takes hardened tests, added tests unless you say otherwise, and the largest personal inputs. At present it is {{group}}."
  automatic: Let the tests decide
  automaticHelp: The last group, unless another has clearly larger tests.
  choose: No further limit
  sizes: If you leave it blank, it follows the group's generated tests.
  onlyOne: Only one group can be the one with no further limit.
renewal:
  answer: The added test “{{name}}” has a new answer from the new solver.
  unsolved: The added test “{{name}}” keeps its answer, as the new solver failed on it. {{reason}}
  moved: The test “{{name}}” does not fit its group in this release, and was moved to {{group}}.
  setAside: An added test is illegal in this release, and is set aside until one accepts it. {{reason}}
titled:
  label: Title that students see (optional)
  help: Such as “an even length”. Their results name the test by it, even if it is secret.
  quoted: “{{title}}”
  tooLong: A test's title may have at most {{limit}} characters.
  change: Changed the test {{names}}
