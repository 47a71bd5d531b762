notJoined: 你没有参加“{{title}}”。
notStarted: “{{title}}”尚未开始。
over: 你在“{{title}}”的时间已结束，本次并未提交。之后的提交都不计入这场比赛。
lacksProblem: “{{title}}”没有 {{slug}} 这道题。
paused: 还有人正在比赛中作答这道题，等他们结束后才能练习。
only:
  program: 在这场比赛中，这道题只接受程序。
  answers: 在这场比赛中，这道题只接受各输入的答案。
language: 比赛不允许使用 {{language}}。可用的语言：{{languages}}。
noEditorial: 这道题的比赛或作业仍在进行，题解暂不开放。
otherAttempt: 这些输入不属于“{{title}}”。请在该比赛中打开题目，获取它的输入。
practiceAttempt: 这些是练习用的输入，而“{{title}}”正在进行。请重新打开题目，获取比赛的输入。
answerAll: 这场比赛的每次提交都必须回答所有未完成的输入，但缺少 {{name}} 的输出。本次并未提交。
pasteAll: 或把输出粘贴在对应的输入旁，并一次全部提交。
blindRules: 结果在比赛结束前不公开。每个输入以最后提交的输出为准。
sent: 已提交
countsIn: 在这里的提交会计入“{{title}}”。
countsNoMore: 你在“{{title}}”的时间已结束，之后的提交都不计入。如需练习，请刷新页面。
switchTo: 改为提交到“{{title}}”
problems: 比赛的题目
entered: 已计入比赛 {{slug}}。
