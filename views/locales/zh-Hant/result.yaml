title: 提交 {{id}}
notFound: 沒有這筆提交，或你無權查看。
then: "{{first}}{{second}}"
answersRight: 所有輸出都正確。
rightSoFar_other: 送出的輸出都正確，還有 {{count}} 筆輸入待答。
noInputsForRest: 所有輸出都正確。其他子任務沒有可以回答的輸入。
wrongOn: "{{name}} 的輸出不正確。"
formerInput: 這是先前那筆輸入的答案，而那筆輸入已經被換掉了。每次答錯後都要重新下載輸入。
handoutHidden: 每位學生都會拿到這筆輸入，所以不顯示答案。
judgeError: 評測系統出錯了。這不是你的問題，也不會扣分；請告訴老師。
replaced: 有答錯的子任務已換上新的輸入，請重新下載。
by: 提交者
sent: 提交時間
version: 測資版本
waiting: 結果出來後會自動顯示在這裡。你也可以先離開，之後到「提交紀錄」查看。
readEditorial: 閱讀題解
backToProblem: 回到題目
failure: "{{name}} 錯在哪裡"
expected: 正確答案
actual: 你的輸出，第 {{line}} 行
nothingMore: （沒有了）
hint: 提示：
input: 輸入
groups: 子任務
group: 子任務
outputs: 送出的輸出
score: 分數
noneSent: 這次沒有送出
outcome:
  passed: 已得分
  failed: 未通過
  open: 尚未完成
  blocked: 需要另一個子任務也通過
void: 作廢這筆提交
restore: 恢復計分
isVoided: 這筆提交已被作廢，不計分。
audit:
  voided: 作廢了 {{username}} 在 {{slug}} 的提交 {{id}}
  restored: 恢復了 {{username}} 在 {{slug}} 的提交 {{id}}
programRight_other: 程式通過了全部 {{count}} 筆測資。
failedOn: 測資 {{name}}：{{verdict}}。
compileError: 程式無法編譯。
groupWithoutTests: 這題缺少測資，無法評測任何程式。請告訴老師。
language: 程式語言
source: 程式碼
download: 下載
edit: 修改後再提交
rejudge: 重新評測
rejudging: 這筆提交正在重新評測，結果可能會改變。
compiler: 編譯器訊息
stderr: 錯誤輸出
samples: 範例
time: 時間
memory: 記憶體
passedCount: 通過 {{passed}} / {{total}}
secret: 這筆測資是保密的，所以不顯示它的輸入和你的程式印出的內容。
openTest: 開啟這筆測資
partlyRightOn: "{{name}} 的輸出只有部分正確。"
partlyRight: "{{name}} 部分正確"
credit: 得到這筆測資 {{percent}}% 的分數。
feedback: 檢查程式的訊息
partlyCount_other: "{{count}} 筆部分正確"
moreFailures_other: 另有 {{count}} 筆測資未通過。
another: 再挑一題
echoed: 你送出的是輸入本身。請送出你的程式讀入這筆輸入後印出的內容。
