needed: 'Nothing was saved. {{consequences}} If you mean it, add --confirm to the command, or "confirm": true to the API request.'
onPage: Nothing is saved yet. {{consequences}} If you mean it, tick the box below and try again.
"yes": Yes, I mean this
both: "{{first}} {{second}}"
ends: The contest is running, and this would end it at once, as it would last from {{start}} to {{end}}.
moves: The contest is running, and this would change its times to {{start}} – {{end}}.
deletesRunning: The contest is running, and deleting it would end it for everyone.
takesOut: "The contest is running, and its contestants would lose these problems: {{slugs}}."
announcements_one: "{{count}} announcement about a problem that is taken out would be deleted."
announcements_other: "{{count}} announcements about problems that are taken out would be deleted."
results: Results that are hidden now would be shown.
forPractice: "The contest's end, {{end}}, has passed and it is open for practice, so anyone could read these drafts at once: {{slugs}}."
toAll: "An earlier contest opens these drafts for practice, and nothing would keep them secret any longer: {{slugs}}."
toContestants: "The contest's start, {{start}}, has passed, so {{who}} could read these drafts at once: {{slugs}}."
who:
  open: anyone who joins
  code: anyone with the entry code
  list: its participants
toClass: "The assignment's opening, {{time}}, has passed, so the course's students could read these drafts at once: {{slugs}}."
keptForContest: "The problem {{slug}} is kept secret for the contest “{{title}}”, which is not over."
keptForAssignment: "The problem {{slug}} is kept secret for an assignment that has not opened."
archivedDraft: "The problem {{slug}} is a draft, and an archived problem can be read by its link."
leavesCourse: "The problem {{slug}} is private to “{{title}}”, and people outside that course could then read it."
