title: 成績 · {{name}}
search: 姓名或學號
all: 全部
show: 標記
filter: 篩選
showAll: 顯示所有人
key: 標記說明
untried: 沒有可計分的提交
average: 平均
students_other: "{{count}} 位學生"
unsettled_other: "{{count}} 位學生尚有結果未出，得分可能變動。"
column:
  student: 學生
  number: 學號
  name: 姓名
  username: 帳號
  section: 班級
  email: 電子郵件
  problem: 題目
  total: 總分
  notes: 備註
mark:
  late: 遲交
  extended: 已延期
  overridden: 手動給分
  pending: 等待結果
  judgeError: 評測錯誤
empty:
  students: 這門課程還沒有學生。
  assignments: 作業開放後，成績會顯示在這裡。
  problems: 這份作業還沒有題目。
  found: 沒有符合條件的學生。
export:
  title: 匯出成績
  about: 全班成績的 CSV 檔案。先依班級篩選，即可只匯出該班。
  section: 班級 {{section}} 的 CSV 檔案。
  excel: Excel 格式
  canvas: Canvas 格式
  moodle: Moodle 格式
  outOf: Canvas 或 Moodle 中的滿分
  outOfHint: 每份作業都會換算成這個滿分。留白則維持原本的配分，但滿分超過 100 的作業會以百分比匯出到 Moodle。
sources:
  title: 下載程式碼
  about: zip 檔案中每位學生一個資料夾，並標出計分的提交。
  all: 所有提交
  counted: 只要計分的提交
cell:
  title: "{{name}} · {{assignment}}"
  problems: 這位學生的題目
  points: 得分
  score: 原始分數
  insteadOf: 手動給分；原得 {{earned}}
  late_other: 遲交 {{count}} 天，扣 {{penalty}}%
  tries: 已用次數
  due: 截止時間
  judgeError: 其中一筆提交評測失敗，重新評測後即會計分。
  submissions: 提交紀錄
  submission: 提交
  result: 結果
  diff: 比較
  counts: 計分
  rejudging: 重新評測中
  free: 不計次數
  none: 這位學生還沒有提交這一題。
excluded:
  early: 不計分：作業尚未開放
  closed: 不計分：作業已關閉
  way: 不計分：作業不接受這種提交方式
  voided: 不計分：已作廢
  overLimit: 不計分：次數已用完
override:
  title: 手動給分
  about: 這個分數會取代提交所得的分數，之後的提交也不例外。學生看得到分數與理由。
  points: 得分（0–{{most}}）
  reason: 理由
  save: 儲存給分
  remove: 取消手動給分
  saved: 已儲存手動給分。
  removed: 已恢復為提交所得的分數。
regrade:
  title: 依目前的測資重新計分
  about: 作業關閉後，修改測資不會影響成績，除非您重新計分。
  preview: 查看誰的成績會變動
  last: 上次重新計分：
  changes_other: "{{count}} 筆成績會變動。"
  pending_other: "{{count}} 筆成績還在等待評測，也可能變動。"
  none: 沒有成績會變動。
  before: 目前
  after: 重新計分後
  overridden: 維持手動給分
  back: 返回成績
  done_other: 已重新計分：{{count}} 筆成績變動。
error:
  noStudent: 這門課程沒有名為「{{username}}」的學生。
  noProblem: 這份作業沒有名為「{{problem}}」的題目。
  points: 得分必須是 0 到 {{most}} 的數字。
  reason: 請填寫理由，最多 {{most}} 個字。學生會看到這段理由。
  noSources: 還沒有人繳交作業。
  manySources: 這門課程的檔案超過 {{most}} 個。請逐份作業下載，或只下載計分的提交。
  scaledExcel: 只有 Canvas 或 Moodle 格式可以換算分數，請選擇其中一種。
audit:
  overridden: 將 {{username}} 在 {{course}}/{{slug}} 的 {{problem}} 得分從 {{before}} 手動改為 {{points}}
  restored: 取消 {{username}} 在 {{course}}/{{slug}} 的 {{problem}} 手動給分，從 {{before}} 恢復為 {{points}}
  regraded: 依目前的測資重新計算 {{course}}/{{slug}} 的成績，{{changed}} 筆變動
