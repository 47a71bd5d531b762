comment:
  line: 行號
  text: 評語
  add: 新增評語
  cancel: 取消
  help: 點選或輸入行號。學生會立即看到評語。
  onLine: 第 {{line}} 行
  edited: 已編輯
  new: 新評語
  unread: 尚未讀取
  change: 編輯或刪除
  save: 儲存
  delete: 刪除
unread_other: "你的提交 #{{id}}（{{problem}}）有 {{count}} 則新評語"
error:
  empty: 請先寫下評語。
  long: 評語太長，最多 {{most}} 個字元。
  line: 請輸入 1 到 {{most}} 之間的行號。
  many: 每筆提交最多 {{most}} 則評語。
  staffOnly: 只有這位學生的教師與助教可以留下評語。
  notFound: 這筆提交沒有這則評語。
  notYours: 只有作者可以更改評語。
  notProgram: 這筆提交是答案，不是程式。
  notComparable: 只能比較同一人在同一題的兩份程式。
diff:
  link: 比較
  title: "提交 #{{id}} 的變更"
  against: 比較對象
  before: 變更前
  after: 變更後
  counts: 新增 {{added}} 行（+），刪除 {{removed}} 行（−）
  same: 兩份程式的每一行都相同。
  first: 這一題沒有更早的程式可以比較。
  rough: 變更太多，無法逐行對應，因此第一處到最後一處變更之間全部顯示為取代。
  back: 回到提交
progress:
  title: "{{assignment}} 的進度"
  stuck: 卡關
  rule: 尚未滿分，且最近 {{tries}} 次提交都沒有超過自己的最佳成績，或已用完提交次數的學生。
  student: 學生
  tries: 次數
  best: 最佳成績
  latest: 最近一次
  outOfTries: 已用完
  nobodyStuck: 沒有人卡關。
  notStarted: 尚未開始
  unactivated_other: "{{count}} 人尚未啟用帳號"
  allStarted: 所有人都已開始。
  mistakes: 常見錯誤：{{problem}}
  counts: "{{tried}} 人嘗試，{{solved}} 人解出，{{stuck}} 人卡關。"
  noMistakes: 還沒有程式在測資上出錯。
  rarer_other: 另有 {{count}} 種較少見的錯誤未顯示。
  noStudents: 這門課還沒有學生。
  noProblems: 這份作業還沒有題目。
