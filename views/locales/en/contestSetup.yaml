new: New contest
create: Create the contest
created: The contest is created, and on the list.
notMoved: The contest has not moved. In its new time zone, it starts at {{start}}.
field:
  title: Title
  slug: Short name
  about: Description
  phase: State
  scoring: Format
  startsAt: Start
  endsAt: End
  freezesAt: Freeze
  timeZone: Time zone
  problems: Problems
  entry: Who may join
  entryCode: Entry code
  teamSize: Team size
  ways: What counts
  languages: Languages
  help: Help for students
  penaltyMinutes: Penalty minutes
  practice: Open for practice afterwards
hint:
  entryCode: For entry by code. Left blank, one is made for you.
  teamSize: The most members of a team; 1 for individuals.
  freezesAt: Later results stay off the public standings until you reveal them. Blank for no freeze.
  penaltyMinutes: In ICPC, for each rejected try on a problem that gets solved.
  languages: With none ticked, every language is allowed.
  about: Markdown. Anyone can read it, even before the start.
  slug: For its address. Left blank, it is made from the title.
  newSlug: Changing it changes the contest's address. The old one leads here too, until another contest takes it.
  timeZone: Changing only the time zone does not move the contest. To move it, change the times.
  practice: Once it is over, anyone may read and solve its unpublished problems.
fold:
  entry: Entry and teams
  standings: Freeze and penalty
  rules: Submissions, languages and help
  other: Description, address and practice
entry:
  open: Anyone with an account
  code: Whoever has the entry code
  list: Only those you add under Participants
picker:
  hint: Type part of a title or short name, and choose. Drafts stay secret until the start. Empty a row to take it out.
  attach: Attach a problem of this site to each letter, so that students can run this contest against its teams.
  label: Letter of problem {{number}}
  problem: Problem {{number}}
  up: Move problem {{number}} up
  more: More rows
  unsaved: Not saved yet
phase:
  running: Running
  upcoming: Upcoming
  ended: Past
status:
  open: Open to all
  code: Needs a code
  list: By invitation
  joined: You have joined
  tookPart: You took part
  guest: You are a guest
  virtual: Your virtual run
list:
  teams: Teams of up to {{size}}
  recorded: Imported
  none: No contest has been announced yet.
  noneForStaff: There is no contest yet. “New contest” needs only a title, two times and some problems.
  pastTheEnd: There are no more contests.
  practise: Practise on the problems
warning:
  heading: Worth checking
  open: Its settings
  noProblems: The contest has no problems yet.
  outside_one: "{{count}} submission was made outside the contest's present times. It is kept, but does not count."
  outside_other: "{{count}} submissions were made outside the contest's present times. They are kept, but do not count."
  public: "{{label}} ({{slug}}) is public, so anyone can read and solve it beforehand."
  bundled: "{{label}} ({{slug}}) comes with Assay, so its solver is public."
  overlap: "{{label}} ({{slug}}) is also in “{{title}}”, which runs at the same time."
  usedBefore: "{{label}} ({{slug}}) is also in the earlier contest “{{title}}”, so students may know it."
  noTests: "{{label}} ({{slug}}) has no tests."
  emptyScores: "{{label}} ({{slug}}): {{finding}}"
  untestedGroup: "{{label}} ({{slug}}) has points but no tests in the group {{group}}."
  archived: "{{label}} ({{slug}}) is archived. It takes submissions only during the contest, not for practice afterwards."
  noWay: "{{label}} ({{slug}}) takes no kind of submission that this contest allows."
  noLanguage: "{{label}} ({{slug}}) takes only {{languages}}, which this contest does not allow."
  opened: "{{label}} ({{slug}}) is a draft, but this contest is over and opens it to everyone for practice."
  closed: "{{label}} ({{slug}}) is a draft, and stays closed because this contest is over and not open for practice."
  olderVersion: "{{label}} ({{slug}}) has changed, but this contest still judges by its older version. Rejudge it on the Judging tab."
error:
  endFirst: The end must come after the start.
  freezeOutside: The freeze must lie between the start and the end.
  count: "{{field}}: give a whole number from {{least}} to {{most}}."
  longCode: An entry code has at most {{most}} characters.
  slugTaken: There is already a contest named {{slug}}. Choose another short name.
  label: “{{label}}” cannot be a problem's letter. Use up to {{most}} letters or digits, such as A or B2.
  labelTwice: Two problems have the letter {{label}}.
  noSuchLabel: This imported contest has no problem {{label}}.
  problemTwice: "{{slug}} is chosen twice."
  sameTitle: "Several problems are titled “{{title}}”. Use a short name: {{slugs}}."
  tooManyProblems: A contest has at most {{most}} problems.
  problemTried: "{{label}} ({{slug}}) has submissions in this contest, so it cannot be taken out."
  largerTeam: A team already has {{size}} members, so the team size cannot be less.
delete:
  open: Delete this contest
  submit: Delete it for good
  help: Its list of participants, its questions and any imported results go with it. Problems and accounts stay.
  submitted: This contest has submissions, so it cannot be deleted.
  holdsProblem: This problem is in the contest “{{title}}”, so it cannot be deleted.
audit:
  created: Created the contest {{slug}}
  deleted: Deleted the contest {{slug}}
  changed: Changed “{{setting}}” of the contest {{slug}}
  set: Changed “{{setting}}” of the contest {{slug}} from {{from}} to {{to}}
  revealed: Showed hidden results of the contest {{slug}} by changing its settings
cli:
  created: Created /contests/{{slug}}, from {{start}} to {{end}}.
  code: "Entry code: {{code}}"
  warning: "Warning: {{text}}"
  none: There is no contest yet. Make one with assay contest create.
