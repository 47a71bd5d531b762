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
waiting: 結果稍後就會顯示在這裡。
reload: 重新整理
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
