job: Comparing programs
title: Similar code · {{assignment}}
caution: This is evidence to look at, not a verdict. Students who learnt from the same lecture can write alike, so read the code and talk to them before you decide anything.
problems: Problems
progress: Read {{done}} of {{total}} programs.
stale: Below is the previous comparison.
compared_one: One pair of students was compared.
compared_other: "{{count}} pairs of students were compared."
usual: In this class, half of all pairs are at most {{median}}% alike, and three in four at most {{high}}%.
noUsual: That is too few to tell what is usual for this problem.
alike: Alike
earlier: Sent first
later: Sent later
identical: Same file
notGraded: Not the graded one
look: Side by side
back: All pairs
pairAlike: These two are {{alike}}% alike.
marks: Matching parts have the same number, and each links to the other.
part: Part {{part}}, lines {{first}}–{{last}}
unlisted: These two submissions are not among the pairs listed now, so nothing is marked and no figure is given.
tooFew: Programs are compared once two students have handed one in.
noPairs: "No pair to show: the programs share nothing of their own, are in different languages, or are too short to tell."
noProblems: This assignment has no problems yet. Add some in its settings.
tooShort_one: One student's code is too short to tell
tooShort_other: "{{count}} students' code is too short to tell"
tooShortAbout: Without starter code and what most of the class shares, so little is left that a match could be chance. They are given no figure.
cut: "Only the start of these long programs was compared:"
noSuchProblem: This assignment has no problem “{{slug}}”.
noSuchPair: These are not two programs handed in for one problem of this assignment.
starter:
  title: Starter code
  set: In use
  about: Paste any code that the class was given for this problem, such as a template or a lecture's example. It is discounted, as the editor's starter and the statement's code already are. Students do not see it.
  save: Save and compare again
  saved: The starter code is saved.
  tooLarge: Starter code can be at most {{kib}} KiB.
  whichProblem: Say with --problem which problem the starter code is for.
