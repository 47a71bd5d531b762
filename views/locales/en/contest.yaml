notFound: There is no contest named “{{slug}}”.
tab:
  label: This contest
  overview: Overview
  standings: Standings
  clarifications: Questions
  judging: Judging
  participants: Participants
unjoined: You have not joined “{{title}}”, so nothing that you submit here counts in it.
