notFound: There is no contest named “{{slug}}”.
tab:
  label: This contest
  overview: Overview
  standings: Standings
  clarifications: Questions
  judging: Judging
  participants: Participants
unjoined: You have not joined “{{title}}”, so nothing that you submit here counts in it.
ask:
  no: Cancel
  end:
    question: End your virtual run?
    means: Your clock stops for good, and nothing that you submit afterwards counts in it.
    yes: Yes, end my run
  leave:
    question: Leave this contest?
    means: You give up your place, with any team and extra time. A team goes with its last member.
    yes: Yes, leave
  remove:
    question: Remove {{name}} from the contest?
    means: Their place goes, with any team code and extra time. The accounts stay.
    yes: Yes, remove
  takeOut:
    question: Take {{name}} out of {{team}}?
    means: They leave the contest. What they submitted stays with the team, and the team's code, if it has one, is replaced.
    yes: Yes, take out
  unfreeze:
    question: Unfreeze the standings for everyone?
    means: Every hidden result becomes public at once, on every page and in every export.
    yes: Yes, unfreeze
