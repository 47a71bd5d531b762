title: Leaderboard
rules: Each problem's best score counts. A tie goes to whoever got there first.
rank: Rank
user: Student
score: Score
solved: Solved
you: you
jump: Jump to me (rank {{rank}})
untried: Not tried
empty: Nobody is ranked yet. A student appears once their work on a public problem is judged, unless their course hides its leaderboard or they have chosen to stay off this one.
pastEnd: The leaderboard ends before this page.
toTop: Go to the first page
columns:
  label: Scores by problem
  none: Totals only
  show: Show
plot:
  title: Score over time
  reached: Reached {{score}} on
profile:
  notFound: There is no user named “{{username}}”.
  staff: Instructors and admins are not ranked.
  disabled: This account is disabled, so it is not ranked and only staff see this page.
  unranked: Not ranked yet. A rank comes with the first judged submission.
  scores: Best score on each problem
  unsolved: Tried, not yet solved ({{number}})
  solved: Solved ({{number}})
  recent: Recent submissions
  all: See all
way:
  program: by program
  answers: by answers
