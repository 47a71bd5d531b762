audit: Imported the contest {{slug}} from an event feed
imported: "Imported “{{title}}” as {{slug}}. Teams: {{teams}}, problems: {{problems}}, submissions: {{submissions}}."
refreshed: "Refreshed “{{title}}” ({{slug}}). Teams: {{teams}}, problems: {{problems}}, submissions: {{submissions}}."
wrote: Wrote {{file}}.
import:
  title: Import a past contest
  slug: Name in the address
  slugHelp: Such as finals-2025. The name of an earlier import refreshes that contest.
  drop: Choose or drop an event feed
  limits: CLICS 2020-03 or later, not zipped, up to {{size}}.
  heading: What comes in
  about: The teams, the problems’ names and every result, from the event-feed.ndjson that systems such as DOMjudge and PC² write. No accounts are made.
  next: A feed holds no statements or tests. Attach this site’s problems in the contest’s settings, and students can run it virtually against those teams.
export:
  title: Export an event feed
  about: A CLICS 2023-06 event feed, for the ICPC Resolver or another site. It holds frozen results too, so keep it to yourself until the reveal. Guests are marked hidden; virtual participants, voided submissions and source code are left out.
  download: Download the event feed
  link: Event feed
warning:
  notOver: The contest is not over, so the feed is not marked final and the Resolver will refuse it.
  unjudged_one: "{{count}} submission has no verdict, so the feed is not marked final and the Resolver will refuse it."
  unjudged_other: "{{count}} submissions have no verdict, so the feed is not marked final and the Resolver will refuse it."
  judgeErrors_one: "{{count}} submission ended in a judge error, which earns and costs nothing. Rejudging it may change the standings."
  judgeErrors_other: "{{count}} submissions ended in a judge error, which earns and costs nothing. Rejudging them may change the standings."
note:
  frozen: The feed says that the standings are still frozen, so they stay frozen here until you reveal the results.
  cutOff: The feed stops in the middle of line {{line}}, which was left out. Later results may be missing.
  hiddenTeams_one: "{{count}} hidden team was left out."
  hiddenTeams_other: "{{count}} hidden teams were left out."
  strays_one: "{{count}} submission was left out, as the feed lacks its team or problem."
  strays_other: "{{count}} submissions were left out, as the feed lacks their team or problem."
  outside_one: "{{count}} submission from before the start or after the end was left out."
  outside_other: "{{count}} submissions from before the start or after the end were left out."
  unjudged_one: "{{count}} submission has no verdict in the feed, and shows as pending."
  unjudged_other: "{{count}} submissions have no verdict in the feed, and show as pending."
  scores: "This contest is ranked by points: each problem’s best submission counts, and equal totals share a rank."
  orphans_one: "{{count}} judgement was left out, as the feed lacks its submission."
  orphans_other: "{{count}} judgements were left out, as the feed lacks their submissions."
error:
  tooLarge: An event feed may be at most {{mib}} MiB. Its “runs” events are not needed, so you can remove those lines.
  longLine: Line {{line}} is longer than {{mib}} MiB. An event feed has one event a line.
  tooMany: "Line {{line}}: a feed may hold at most {{most}} teams, submissions and judgements in all."
  manyProblems: A feed may hold at most {{most}} problems.
  notEvent: Line {{line}} is not a CLICS event. Each line must be one JSON object with “type” and “data”; XML feeds and archives are not read.
  notUtf8: Line {{line}} is not in UTF-8. Save the feed as UTF-8.
  missingField: "Line {{line}}: this “{{type}}” event lacks “{{field}}”."
  badField: "Line {{line}}: “{{field}}” of this “{{type}}” event cannot be {{value}}."
  noContest: The feed has no “contest” event. Download it again from its beginning.
  noStart: "Line {{line}}: the contest has no start time, and never started."
  noProblems: The feed has no problems. A public feed lacks them until the contest starts.
  sameLabel: "Line {{line}}: a second problem has the label {{label}}."
  scoreboardType: "Line {{line}}: a scoreboard of type “{{type}}” cannot be ranked, only “pass-fail” and “score”."
  unknownVerdict: "Line {{line}}: the feed never says what the judgement type “{{type}}” means."
  noScore: "Line {{line}}: the contest’s type is “score”, but this judgement has no score."
  highScore: "Line {{line}}: this judgement scores {{score}}. A “score” contest can be ranked only if no problem is worth more than 100."
  folder: "{{path}} is a folder. Name the event feed in it, usually event-feed.ndjson."
  heldHere: "{{slug}} is a contest of this site, which an import never replaces. Choose another name."
  badPair: “{{pair}}” must be a label and a problem, such as A=two-coins.
