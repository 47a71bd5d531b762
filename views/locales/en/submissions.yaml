title: Submissions
mine: My submissions
number: No.
user: User
problem: Problem
verdict: Verdict
score: Score
time: Submitted
any: Any
filter: Filter
noMatch: No submissions match.
showAll: Show all submissions
empty: Nothing has been submitted yet.
pickProblem: Pick a problem
contest: Contest
participant: Participant
backToContest: Back to the contest
notTakingPart: You are not taking part in this contest.
samplesPassed: It passed the samples.
withheld: The result is hidden until the contest is over.
withheldFrom:
  public: "The standings are frozen: rivals and visitors cannot see this result yet."
  owner: Until the contest is over, contestants see only compile errors and samples.
hiddenElsewhere: Another of your contests hides its results on this problem. Until that one is over, it cannot be submitted in {{title}}.
