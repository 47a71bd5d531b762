helpClosed: This problem is in a running contest. Until that ends, the editorial is closed and everyone gets only the help that contestants get.
mistakeHidden: The mistake is shown once the contest on this problem is over.
alsoCounts: A program counts in “{{title}}” too.
answersFirst: This problem is also in “{{title}}”, where wrong tries cost time. Solve it there first, or wait until that contest ends. Nothing was submitted.
virtualLater: This contest shares a problem with “{{title}}”, in which you are competing. You can run it once that one is over.
virtualWaits: You are competing on this problem in “{{title}}”, so your virtual run cannot take it until that ends. Nothing was submitted.
