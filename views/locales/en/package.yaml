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
mixedComparison: "{{first}} and {{other}} have different output_validator_args. All tests must share the same."
planWithoutModule: assay.yaml asks for generated inputs, but the package has no problem.ts.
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
  reading: Reading {{file}}
  threw: "{{subject}} failed: {{detail}}"
  hung: "{{subject}} took more than {{seconds}} s and was stopped."
  outOfMemory: "{{subject}} needed more than {{mib}} MiB of memory and was stopped."
  interrupted: "{{subject}} was cut short because Assay is shutting down."
verify:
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
  noModule: "{{problem}} has no problem.ts, so it has no solver, validator or generators."
  oneStdin: Only one of the input and the output can be “-”.
  unknownGroup: "There is no group named “{{group}}”. The groups are: {{groups}}."
  notATest: "{{problem}} has no reference solver, so the input must be one of its tests, and it is not."
  valid: The input is valid.
  sizes: "Size ({{meaning}}): {{min}} to {{max}}."
  building: Building the tests of {{problem}}
  wrote_one: Wrote {{count}} test to {{folder}}.
  wrote_other: Wrote {{count}} tests to {{folder}}.
  accepted: The output is right.
  manyPackages: "{{path}} holds several packages. Unpack it and name one."
noSandbox: This machine cannot run programs. {{reason}}
noLanguage: "{{language}} cannot be used on this machine. {{reason}}"
solutions:
  progress: Judging the solutions of {{problem}}
  notPermitted: "{{verdict}} on test {{name}} of {{group}}, which {{folder}}/ does not permit."
  passes: It passes every test, but {{folder}}/ promises a failure.
  notPartial: It scores {{score}}, but partially_accepted/ promises more than 0 and less than 100.
  settingsUnread: "Skipped {{name}}: only a solution's folder says what is expected of it."
  noPromise: "Skipped {{name}}: it is in none of the folders {{folders}}."
  severalFiles: "Skipped {{name}}: a solution must be a single file."
  unknownLanguage: "Skipped {{name}}: no known language has its extension."
  notJudged_one: One solution was not judged. {{reason}}
  notJudged_other: "{{count}} solutions were not judged. {{reason}}"
program:
  missing: The package has no program at {{file}}.
  language: "{{file}} is not written in one of this site's languages."
  python2: "{{file}} is written in Python 2, which Assay does not run."
  noMain: It is unclear which file of {{file}} the program starts at. Name that file main.
  script: "{{file}} does more than compile or start the program, and Assay runs no such script."
