notAPackage: "{{path}} is not a problem package: it has no problem.yaml."
notYaml: "{{file}} is not valid YAML: {{detail}}."
notAMap: "{{file}} must hold lines of the form “key: value”."
unknownKey: "{{file}}: Assay does not support the key “{{name}}”."
badValue: "{{file}}: “{{name}}” is missing or wrong ({{detail}})."
unsupported: "{{file}}: Assay cannot judge a package that uses “{{feature}}”."
badLink: "{{file}} is a link that is broken, loops or leads out of the package."
noScore: "{{file}} needs a max_score, and at least one group's must be above 0."
badRequirement: "{{file}}: require_pass names “{{group}}”, which is not an earlier group."
nestedGroup: "{{file}}: a group cannot be inside another folder of data/secret."
outsideGroups: "{{file}} is in no group. Move it into a group's folder."
noInput: "{{file}} has no .in file beside it."
noAnswer: "{{file}} has no .ans or .out file beside it, and the package has no solver to write one."
noTests: This problem has no tests.
planWithoutModule: assay.yaml asks for generated inputs, but the package has no problem.ts, nor a solver and generators.
planUnknownGroup: "assay.yaml names the group “{{group}}”, but the groups are: {{groups}}."
moduleUnknownGroup: "problem.ts names the group “{{group}}”, but the groups are: {{groups}}."
doesNotCompile: "{{file}}, line {{line}}, does not compile: {{detail}}"
notAModule: problem.ts must have “export default defineProblem({…})”.
inFile: "{{file}}: {{reason}}"
unknownGenerator: "There is no generator named “{{generator}}”. The generators are: {{generators}}."
sizeOutOfRange: The generator “{{generator}}” takes a size ({{meaning}}) from {{min}} to {{max}}, not {{size}}.
badSeed: A seed must be an integer of at most 15 digits, not {{seed}}.
generatedIllegal: The generator “{{generator}}” (size {{size}}, seed {{seed}}) made an illegal input. {{reason}}
generatedUnfit: The generator “{{generator}}” (size {{size}}, seed {{seed}}) made an input that does not fit the group {{group}}. {{reason}}
job:
  generator: Making a test with the generator “{{generator}}” (size {{size}}, seed {{seed}})
  solver: Running the reference solver
  validator: Validating the input
  module: Loading problem.ts
  comparison: Comparing the output
  threw: "{{subject}} failed: {{detail}}"
  hung: "{{subject}} took more than {{seconds}} s and was stopped."
  outOfMemory: "{{subject}} needed more than {{mib}} MiB of memory and was stopped."
  interrupted: "{{subject}} was cut short because Assay is shutting down."
verify:
  wrongExample: "{{file}}: the output that students are shown is not a right one. {{reason}}"
  overOutputLimit: "{{file}}: the answer does not fit the output limit of {{limit}} MiB, so a right program fails. Raise the limit to at least {{mib}} MiB."
  barelySlow: "{{file}} is not too slow for {{factor}} times the time limit, as time_limit_to_tle demands."
  emptyGroup: The group {{group}} has no tests.
  wrongAnswer: "{{file}}: the stored answer is not the reference solver's. {{difference}}"
  unrepeatable: The generator “{{generator}}” (size {{size}}, seed {{seed}}) gave two different tests. It may use no randomness but its own “random”, and keep no state.
  solversDisagree: solve disagrees with solveSlowly on “{{generator}}” (size {{size}}, seed {{seed}}). {{difference}}
  hashes_one: generated.sha256 does not match {{file}}. If the change is meant, run assay verify --update-hashes.
  hashes_other: generated.sha256 does not match {{count}} files, starting with {{file}}. If the change is meant, run assay verify --update-hashes.
  noPersonal: assay.yaml gives the group {{group}} no personal inputs.
  constant: Every student would get the same answers in the group {{group}}. Vary its inputs, or give it counts_with in assay.yaml.
  badPartner: The group {{group}} counts with {{partner}}, which must have personal inputs and no counts_with of its own.
  sound: "{{problem}}: verified."
  progress: Verifying {{problem}}
  hashesInZip: --update-hashes needs a package folder, not a zip.
command:
  unknownProblem: "“{{problem}}” is not a package folder, a zip or a known problem. The known problems are: {{problems}}."
  noModule: "{{problem}} has no solver, validator or generators."
  oneStdin: Only one of the input and the output can be “-”.
  unknownGroup: "There is no group named “{{group}}”. The groups are: {{groups}}."
  notATest: "{{problem}} has no reference solver, so the input must be one of its tests, and it is not."
  valid: The input is valid.
  sizes: "Size ({{meaning}}): {{min}} to {{max}}."
  building: Building the tests of {{problem}}
  wrote_one: Wrote {{count}} test to {{folder}}.
  wrote_other: Wrote {{count}} tests to {{folder}}.
  accepted: The output is right.
  manyPackages: "{{path}} holds several problems. Import it, or unpack it and name one."
  outputOnly: "{{problem}} takes outputs, not programs."
noSandbox: This machine cannot run programs. {{reason}}
noLanguage: "{{language}} cannot be used on this machine. {{reason}}"
solutions:
  ruledOut: "{{verdict}} on test {{name}} of {{group}}, which submissions.yaml does not permit."
  noMessage: On no test does the validator tell the judges “{{words}}”, as it promises.
  notPermitted: "{{verdict}} on test {{name}} of {{group}}, which {{folder}}/ does not permit."
  notPartial: It scores {{score}}, but partially_accepted/ promises more than 0 and less than 100.
  noPromise: "{{file}} states no expected result, and is in none of the folders {{folders}}."
  notJudged_one: One solution was not judged. {{reason}}
  notJudged_other: "{{count}} solutions were not judged. {{reason}}"
  lacks: No test gives it {{verdicts}}, as it promises.
  otherScore: It scores {{score}}, but promises {{expected}}.
program:
  missing: The package has no program at {{file}}.
  language: "{{file}} is not written in one of this site's languages."
  python2: "{{file}} is written in Python 2, which Assay does not run."
  noMain: It is unclear which file of {{file}} the program starts at. Name that file main.
  script: "{{file}} does more than compile or start the program, and Assay runs no such script."
nestedScores: "{{file}} combines its folders by “{{by}}”, which Assay's groups cannot express."
unbounded: "{{file}} gives no highest score, in “range” or “accept_score”, so the validator's scores cannot be scaled to 100."
badGroupName: "{{file}}: a group cannot be named “{{group}}”. The name is taken, or is no folder's name."
noName: problem.yaml needs a “name”.
noValidator: problem.yaml asks for a custom output validator, but the package has none.
manyValidators: The package has several output validators ({{names}}), and Assay runs only one.
missingFile: "{{file}} names {{name}}, which the package does not have."
badTimeLimit: "{{file}} must give the time limit as a number of seconds."
twoTimeLimits: "{{first}} and {{other}} give different time limits."
notGenerated: The package has generators/generators.yaml but no secret tests. Run “bt generate” in it first.
noTestlib: "{{file}} includes testlib.h, which the package lacks. Put it beside that file, or give it to the whole site: upload it on the import page, or copy it into the data folder."
timeInferred: The package states no time limit. It is {{seconds}} s, from the accepted solutions' times on this machine.
timeAssumed: The package states no time limit, and no accepted solution passes here, so it is {{seconds}} s.
skipped:
  unused: "Skipped what has no effect here: {{names}}."
  limit: "Skipped {{name}} of problem.yaml: this site gives at most {{most}}."
  hints: "Skipped the hints of secret tests: only a test with full_feedback shows its hint."
  name: "Skipped {{file}} and its like: the format ignores a name that starts with a dash, or has anything but ASCII letters, digits and “_.-”."
  noMatch: "Skipped “{{name}}” in {{file}}: it names nothing in the package."
  anyFolder: "Skipped accept_if_any_accepted of {{file}} as a condition: the groups after this folder are judged even if all of its own fail."
  because: "Skipped: {{reason}}"
  key: Skipped the unknown key “{{name}}” of {{file}}.
  folder: "Skipped {{file}}: only data/sample/ and data/secret/ hold tests."
  validator: "Skipped output_validators/: problem.yaml does not say “validation: custom”."
  include: "Skipped {{file}}: this site has no such language."
  languages: "Skipped the languages that this site lacks: {{names}}."
  sampleScores: "Skipped the samples' points: here, samples score nothing."
  solutions: "Skipped submissions/: an output-only problem takes no programs."
  solver: "{{file}} does not write the stored answers, so it will not answer new inputs."
wholeScore: "{{file}}: accept_score ({{score}}) is taken as DOMjudge takes it: for all of the folder's tests together, not for each."
exited: Your code ended the program, as exit() does, before the problem's own code had finished. Return from your function instead.
codeLimit: The source is longer than this problem's limit of {{kib}} KiB.
testHint: "Hint: {{hint}}"
staffFeedback: The checker's message for staff
