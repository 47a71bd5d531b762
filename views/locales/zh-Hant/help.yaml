kind:
  counterexamples: 顯示讓程式出錯的最小輸入
  crashLines: 指出程式出錯的那一行
  growth: 說明程式為什麼太慢
  drawings: 畫出輸入和它的解
  secretTests: 讓學生看到未通過的保密測資
  runShowsAnswers: 讓「試跑」顯示任何輸入的答案
about:
  counterexamples: 在答案錯誤或執行錯誤之後提供。它不會是該學生尚未回答的專屬輸入，也不會是發放的測資。
  crashLines: C 和 C++ 會開啟編譯器的 sanitizer，用該輸入再執行一次；其他語言則從錯誤追蹤訊息找出那一行。
  growth: 以規模逐次加倍的最壞情況計時，並和參考解比較。
  drawings: 用於範例、反例和試跑，僅限答案本來就會顯示的地方。
  secretTests: 反例可以是保密測資，或由它縮小而來；未通過的測資不論大小，都能連同答案一起下載。
  runShowsAnswers: 否則要等學生解出這題才會顯示。
searching: 正在尋找出錯的原因…
failed: 尋找原因的過程出了問題，評測結果不受影響。
title: 找到讓你的程式出錯的最小輸入
load: 載入到試跑
counterexample: 找到的最小出錯輸入：
expected: 正確答案：
actual: 程式印出：
nothing: （沒有輸出）
crashSite: 程式第 {{line}} 行：{{cause}}
sanitizer: Sanitizer 的報告
tooSlow: 為什麼太慢
size: 規模
program: 程式
reference: 參考解
handedOut: 找到的輸入後來成為發給學生的測資，因此不在這裡顯示。
