starts: Starts
ends: Ends
countdown:
  startsIn: Starts in
  left: Time left
  ended: Ended
  extra: With extra time
virtual:
  tag: Virtual
  about_one: You can still run this contest once, against its standings as they unfolded. Your one minute starts when you press the button.
  about_other: You can still run this contest once, against its standings as they unfolded. Your {{count}} minutes start when you press the button.
  start: Start a virtual run
  end: End my run for good
  tookPart: You have already taken part in this contest. If you submitted nothing, leave it first.
  notYet: A virtual run is possible once the contest is over and its results are out.
  noProblems: It cannot be run virtually until staff attach problems to it.
  closed: It cannot be run virtually, since not all of its problems are open for practice.
  none: You have no virtual run in this contest.
freezes: Freezes
schedule: Times
contestTime: Contest's zone
yourTime: Your zone
title: Participants of {{contest}}
count_one: "{{count}} participant"
count_other: "{{count}} participants"
nobody: Nobody takes part yet.
noMatch: No participant matches.
rules:
  title: Rules
  length_one: It lasts one minute.
  length_other: It lasts {{count}} minutes.
  teams: Teams have up to {{most}} members.
  alone: Everyone competes alone.
  freeze_one: "The standings freeze for the last minute: others' later results stay hidden until staff reveal them."
  freeze_other: "The standings freeze for the last {{count}} minutes: others' later results stay hidden until staff reveal them."
  ways:
    program: You submit programs.
    answers: You download inputs and submit their answers.
    both: You submit programs, or answers to inputs that you download.
  languages: "Languages: {{languages}}."
  anyLanguage: Any of this site's languages is allowed.
  help: "This help is switched on:"
  noHelp: The judge gives no hints about why a program fails.
  practice: Afterwards, the problems are open for practice.
problems:
  upcoming: The problems appear here when the contest starts.
  running: Only participants see the problems.
  ended: No problem of this contest is open for practice.
  none: This contest has no problems yet.
own:
  solved: Solved
  pending: Result pending
  score: "Score: {{score}}"
  tries_one: "{{count}} try"
  tries_other: "{{count}} tries"
next:
  as: Taking part as {{name}}
  upcoming: "Keep this page open: it shows the problems by itself at the start."
  running: Your clock is running. Open a problem to read it and submit.
  ended: Your time is up. Nothing that you submit now counts in the standings.
  extra_one: Your time includes one extra minute.
  extra_other: Your time includes {{count}} extra minutes.
  teamCode: Give your teammates this code
  staffCode: "Give contestants this code:"
  staff:
    upcoming: Add participants, or generate accounts for them
    running: Watch the judging
    ended: Review and export the results
join:
  title: Take part
  submit: Join
  signIn: Sign in to take part
  asStaff: Staff join as guests, who take no rank.
  code: Contest code
  codeHelp: Your teacher has it.
  teamName: Team name
  teamNameHelp: Name a new team, and you get a code for your teammates. Leave it empty to compete alone.
  teamCode: Team code
  haveTeamCode: Or the code from a teammate
  team: Join that team
  leave: Leave the contest
done:
  join: You have joined.
  leave: You have left the contest.
  start: Your virtual run has started.
  end: Your virtual run has ended.
entrant:
  name: Name
  members: Members
  organization: Organization
  guest: Guest
  guestHelp: Listed in the standings, with no rank and no first solve.
  plus: +{{minutes}} min
  extra: Extra time, in minutes
  extraHelp: It is added at the end. The contest is over only when the last extra time runs out.
  reopens: The contest is over, and contestants may have discussed the problems. Extra time that reaches past now reopens it for this participant.
  save: Save
  remove: Remove from the contest
  takeOut: Take out
  takeOutOf: Take out {{name}}
  takenOut: Took {{name}} out of {{team}}.
  removed: Removed {{name}} from the contest.
list:
  title: Add from a list
  people: Usernames
  peopleHelp: Separate them with new lines, spaces, commas or semicolons, or paste a column of a spreadsheet.
  teams: A team on each line
  teamsHelp: "Such as “Red Team: student1, student2”, or rows of a spreadsheet with the team's name first. A username alone competes alone."
  add: Add
  added_one: Added one person.
  added_other: Added {{count}} people.
  fault: "Line {{line}}: {{reason}}"
  faults: "{{first}}\n{{next}}"
  refused: "Nobody was added. Correct these lines and send the list again.

    {{faults}}"
  unchecked: From line {{line}} on, nothing was checked.
  unknown: There is no account named {{names}}.
  elsewhere: "{{username}} already takes part as {{name}}."
course:
  title: Add a course's students
  label: Course
  choose: Choose a course
  help: Adds the students that it has now. Do it again for those who enrol later.
  teamsHelp: Anyone who has no team yet competes alone, so add the teams first.
  add: Add the students
accounts:
  title: Generate accounts
  about: Each account is entered in this contest and gets a slip to print. A team shares one account.
  prefix: Usernames start with
  prefixHelp: "A number follows: team01, team02 and so on."
  count: How many
  teams: Or one for each of these names
  teamsHelp: A name on each line, as the standings will show it. If you paste two columns of a spreadsheet, the second is the organization.
  countOrTeams: Give either a number of accounts or a list of names.
  range: Generate from 1 to {{most}} accounts at a time.
  once_one: "Made one account. Print or save it before you sign out: the site does not store the password."
  once_other: "Made {{count}} accounts. Print or save them before you sign out: the site does not store the passwords."
  local: The address on these slips works only on this computer. Tell contestants its address on the network.
  print: Print
error:
  name: A name has 1 to {{most}} characters, and no control characters.
  nameTaken: “{{name}}” is already in this contest. Choose another name.
  nameOfAccount: “{{name}}” is a username, so it cannot be a team's name.
  nameOfTeam: A team in this contest already goes by “{{name}}”. Staff can rename the team or the account.
  emptyList: The list names nobody.
  longList: A list may have up to {{most}} lines.
  ended: This contest has ended, so nobody can join it. Once its results are out, it may be run virtually.
  listOnly: Only those whom staff have listed take part. If you should be among them, ask your teacher.
  wait: Too many wrong codes. Try again in {{seconds}} s.
  wrongCode: That code is not right.
  needsCode: Joining this contest takes its code.
  noTeams: "This contest has no teams: everyone competes alone."
  nameAndCode: Either name a new team or give a team's code, not both.
  staffInTeam: Staff cannot be in {{name}}, since that team is ranked.
  teamFull: "{{name}} cannot have more than {{most}} members."
  hasSubmitted: You cannot leave once you or your team have submitted.
  listed: Staff entered you in this contest, so ask them to remove you.
  noSuchParticipant: This contest has no such participant.
  noSuchMember: "{{team}} has no member named {{name}}."
  lastMember: "{{team}} has only this one member, so remove the participant itself."
  extraTime: Extra time is a whole number of minutes, from 0 to {{most}}.
  resultsOut: The results are out, so extra time can no longer change.
  extraUsed: "{{name}} has already submitted in the time that this would take away."
  notATeam: "{{name}} is not a team, and goes by their username."
  hasResults: "{{name}} has results, which removing would lose. To take them out of the ranking, mark them as a guest."
audit:
  added_one: Added one person to the contest {{contest}}
  added_other: Added {{count}} people to the contest {{contest}}
  generated_one: Generated the account {{first}} for the contest {{contest}}
  generated_other: Generated {{count}} accounts, from {{first}} on, for the contest {{contest}}
  removed: Removed {{name}} from the contest {{contest}}
  takenOut: Took {{name}} out of the team {{team}} in the contest {{contest}}
  renamed: Renamed the team {{name}} to {{to}} in the contest {{contest}}
  organization: Set the organization of {{name}} to “{{to}}” in the contest {{contest}}
  extraTime: Set the extra time of {{name}} to {{minutes}} min in the contest {{contest}}
  guest: Made {{name}} a guest in the contest {{contest}}
  ranked: Made {{name}} ranked in the contest {{contest}}
