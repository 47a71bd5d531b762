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
