rank: Rank
name: Name
solved: Solved
penalty: Penalty
score: Score
guest: guest
virtual: virtual
empty: Nobody has joined this contest yet.
