helpClosed: 这道题正用于进行中的比赛。比赛结束前，题解暂不开放，所有人都只能获得参赛者可用的帮助。
mistakeHidden: 这道题的比赛结束后，才会显示错在哪里。
alsoCounts: 程序也会计入“{{title}}”。
answersFirst: 这道题也在“{{title}}”中，而该比赛答错会罚时。请先在那里解出，或等该比赛结束。本次并未提交。
virtualLater: 这场比赛与你正在参加的“{{title}}”有相同的题目，等该比赛结束后才能虚拟参赛。
virtualWaits: 你正在“{{title}}”中作答这道题，该比赛结束前无法提交到虚拟参赛。本次并未提交。
