notJoined: You have not joined “{{title}}”.
notStarted: “{{title}}” has not started yet.
over: Your time in “{{title}}” is over, so this was not submitted. Nothing that you send now counts there.
lacksProblem: “{{title}}” does not have the problem {{slug}}.
paused: Others are still competing on this problem. You can practise once they have finished.
only:
  program: In this contest, this problem takes only programs.
  answers: In this contest, this problem takes only answers to its inputs.
language: "The contest does not allow {{language}}. It allows: {{languages}}."
noEditorial: The editorial is closed while a contest or an assignment on this problem is still running.
otherAttempt: These inputs do not belong to “{{title}}”. Open the problem in that contest to get its inputs.
practiceAttempt: These inputs are for practice, and “{{title}}” is running. Open the problem again to get the contest's inputs.
answerAll: In this contest a submission must answer every open input, and there is no output for {{name}}. Nothing was submitted.
pasteAll: Or paste each output beside its input. Send them all together.
blindRules: Results are hidden until the end. The latest output that you send for each input counts.
sent: Sent
countsIn: What you submit here counts in “{{title}}”.
countsNoMore: Your time in “{{title}}” is over, so nothing more counts there. Reload the page to practise.
switchTo: Submit to “{{title}}” instead
problems: The contest's problems
entered: Entered in the contest {{slug}}.
