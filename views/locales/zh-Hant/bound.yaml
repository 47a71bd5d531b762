notJoined: 你沒有參加「{{title}}」。
notStarted: 「{{title}}」尚未開始。
over: 你在「{{title}}」的時間已結束，這次並未提交。之後的提交都不計入這場比賽。
lacksProblem: 「{{title}}」沒有 {{slug}} 這一題。
paused: 還有人正在比賽中作答這一題，等他們結束後才能練習。
only:
  program: 在這場比賽中，這一題只接受程式。
  answers: 在這場比賽中，這一題只接受各輸入的答案。
language: 比賽不允許使用 {{language}}。可用的語言：{{languages}}。
noEditorial: 這一題的比賽或作業仍在進行，題解暫不開放。
otherAttempt: 這些輸入不屬於「{{title}}」。請在該比賽中開啟題目，取得它的輸入。
practiceAttempt: 這些是練習用的輸入，而「{{title}}」正在進行。請重新開啟題目，取得比賽的輸入。
answerAll: 這場比賽的每次提交都必須回答所有未完成的輸入，但缺少 {{name}} 的輸出。這次並未提交。
pasteAll: 或把輸出貼在對應的輸入旁，並一次全部送出。
blindRules: 結果在比賽結束前不公開。每個輸入以最後送出的輸出為準。
sent: 已送出
countsIn: 在這裡的提交會計入「{{title}}」。
countsNoMore: 你在「{{title}}」的時間已結束，之後的提交都不計入。若要練習，請重新整理頁面。
switchTo: 改為提交到「{{title}}」
problems: 比賽的題目
entered: 已計入比賽 {{slug}}。
