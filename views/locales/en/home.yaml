title: What to do next
welcome: Anyone may read the problems. With an account you can solve them, and see why a program fails.
step:
  operations: "{{warning}}"
  noPrograms: This site cannot run programs yet, so it takes only answers.
  judgeErrors: The judge failed on some submissions.
  registration: Anyone who can reach this site may register.
  contestRunning: "“{{title}}” is running. It ends:"
  contestUpcoming: "“{{title}}” is coming up. It starts:"
  contestQuestions: Questions wait for an answer in “{{title}}”.
  contestFrozen: “{{title}}” is over, and its standings are still frozen.
  newCourse: You teach no course yet. A course holds a class, its homework and its grades.
  addStudents: “{{title}}” has no students yet.
  newAssignment: “{{title}}” has no homework yet.
  grades: See how “{{title}}” is getting on.
  draft_one: One problem is a draft, so it is not on the students' list.
  draft_other: "{{count}} problems are drafts, so they are not on the students' list."
  joinCourse: If your teacher gave you a join code, join the course to see your homework.
  firstProblem: Open a problem below, write a program, and run it on the samples before you submit.
  unfinished: You have tried “{{title}}”, but not solved it yet.
  nextProblem: You have solved {{solved}} of {{all}} problems.
  allSolved: You have solved every problem here.
  easyProblem: "Start with {{title}}: write a program, and run it on the samples before you submit."
  reportedInput: "A student says that a counterexample breaks the statement of “{{title}}”."
go:
  reportedInput: See the input
  operations: See the details
  noPrograms: See what is missing
  judgeErrors: See which
  registration: Choose who may
  contestRunning: Go to the contest
  contestUpcoming: Go to the contest
  contestQuestions: Answer them
  contestFrozen: Reveal the results
  newCourse: Make a course
  addStudents: Add the class list
  newAssignment: Set homework
  grades: Open the grades
  draft: Show the drafts
  joinCourse: Enter the code
  unfinished: Carry on
  nextProblem: Show the rest
  allSolved: See your rank
  easyProblem: Open it
