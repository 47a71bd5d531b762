title: Edit several problems
editTicked: Edit the ticked problems
editAll_one: Edit the problem that matches
editAll_other: Edit all {{count}} that match
select: Select
tick: Select {{title}}
tickAll: Select every problem on this page
chosen_one: "{{count}} problem is chosen"
chosen_other: "{{count}} problems are chosen"
noneChosen: No problem is chosen. Tick some in the list, or filter it and choose all that match.
about: Fill in only what should change. You will see a preview before anything is saved.
toList: Back to the problems
form:
  keep: Leave as it is
  add: Add these
  addHelp: Separate tags with commas.
  replace: Remove all other tags
  remove: Remove some tags
  languagesHelp: The problems will take only what you tick. Tick nothing to leave their languages as they are.
  preview: Preview the changes
field:
  tags: Tags
  timeLimitMs: Time limit
  memoryLimitMiB: Memory limit
  languages: Languages
none: None
everyLanguage: Every language
label: "{{setting}}:"
difference: "{{setting}}: {{before}} → {{after}}"
both: "{{first}}; {{second}}"
refusal: "{{slug}}: {{reason}}"
planning: Checked {{done}} of {{total}} problems
more_one: "{{count}} more problem"
more_other: "{{count}} more problems"
outcome:
  refused: Refused
  unchanged: No change
would:
  title: Before you change these problems
  changed_one: "{{count}} problem would change."
  changed_other: "{{count}} problems would change."
  refused_one: "{{count}} problem cannot be changed."
  refused_other: "{{count}} problems cannot be changed."
  rejudged_one: "{{count}} submission would be rejudged."
  rejudged_other: "{{count}} submissions would be rejudged."
did:
  title: The changes are saved
  changed_one: "{{count}} problem was changed."
  changed_other: "{{count}} problems were changed."
  refused_one: "{{count}} problem was skipped."
  refused_other: "{{count}} problems were skipped."
  rejudged_one: "{{count}} submission is queued for the server to rejudge."
  rejudged_other: "{{count}} submissions are queued for the server to rejudge."
unchanged_one: "{{count}} problem needs no change."
unchanged_other: "{{count}} problems need no change."
toRejudge_one: "{{count}} submission to rejudge"
toRejudge_other: "{{count}} submissions to rejudge"
ownLimits_one: "{{count}} test has a limit of its own, and keeps it."
ownLimits_other: "{{count}} tests have limits of their own, and keep them."
inContest: The problem {{slug}} is in the contest “{{title}}”, which is under way. Its contestants would be judged by the new limits or languages, and its standings may change.
rejudge:
  heading: What the rejudge would change
  mayApply: You can apply the changes without waiting for this.
allowEmpty: Also publish those on which an empty program earns points
again: Preview again
apply_one: Change {{count}} problem
apply_other: Change {{count}} problems
applySome_one: Change {{count}} problem and skip {{refused}}
applySome_other: Change {{count}} problems and skip {{refused}}
back: Back to the form
discarded: The preview was discarded, and nothing was changed.
gone: That preview is no longer kept. Check the problems in the list, and choose them again if need be.
dryRun: Nothing was saved. To make exactly this change, replace --dry-run with --revision {{revision}}
error:
  nothing: Fill in at least one thing to change.
  noProblems: No problem matches, so nothing was changed.
  selection: Choose the problems either by their slugs or by a filter.
  languages: Tick either “Every language” or some of the languages.
  unitTests: Its unit tests decide its language.
  noLanguage: Its functions, drivers or source rules work in none of these languages, so no one could submit a program.
  outdated: Nothing was changed, because these problems are no longer as the preview showed them. Preview the change again.
  refused_one: 'Nothing was changed, because {{count}} problem was refused. To change any others, add --skip-refused to the command, or "skipRefused": true to the API request.'
  refused_other: 'Nothing was changed, because {{count}} problems were refused. To change any others, add --skip-refused to the command, or "skipRefused": true to the API request.'
