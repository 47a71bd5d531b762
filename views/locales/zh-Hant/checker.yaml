says: 檢查程式說：{{feedback}}
rejects: 檢查程式不接受這份輸出。
role:
  checker: 本題的檢查程式
  interactor: 本題的互動程式
fault:
  silent: "{{summary}}"
  saying: "{{summary}}它的訊息：{{words}}"
  onTest: 測資 {{test}}：{{summary}}
  exceeded:
    cpu: "{{who}}執行超時。"
    wall: "{{who}}等待太久，已被中止。"
    memory: "{{who}}用完了記憶體。"
    output: "{{who}}輸出太多。"
  signal: "{{who}}因 {{signal}} 而當掉。"
  crashed: "{{who}}因未捕捉的例外而當掉。"
  failed: "{{who}}回報測資、答案或它本身有誤。"
  twoScores: "{{who}}同時寫出了 score.txt 和 score_multiplier.txt。"
  unknown: "{{who}}的結束碼是 {{status}}，這在 {{convention}} 慣例中不代表任何結果。"
  noScore: "{{who}}沒有給分，或給的分數是負數或不是數字。"
  tooHigh: "{{who}}給了 {{score}} 分，但滿分是 {{most}}。"
  notYours: 這是題目本身的錯誤，請告訴老師。
  cannotJudge: 無法評判這份輸出。
run:
  samplesOnly: 這是互動題，程式只能在範例上試跑。
oneAnswer: 其中一種正確答案
oneAnswerHeading: 其中一種正確答案：
command:
  interactive: "{{problem}} 是互動題，無法單獨評判一份輸出。請改用 assay judge 評測程式。"
