tab:
  label: 這份作業
  progress: 進度
  similar: 相似程式碼
  extensions: 延期
one: 作業
new: 新增作業
create: 建立作業
created: 已建立作業。請確認下方的規則符合你的意思。
none: 目前還沒有作業。
noneForStaff: 目前還沒有作業。只要標題、繳交期限和幾道題目就能建立。
points: 得分
triesLeft: 剩餘次數
rules: 規則
extended: 已延期
lateUntil: 補交期限
lost: 遲交扣 {{points}} 分
dueSoon: 即將到期
stage:
  upcoming: 尚未開放
  open: 開放中
  late: 已逾期
  closed: 已結束
field:
  title: 標題
  slug: 代號
  about: 說明
  opensAt: 開放時間
  dueAt: 繳交期限
  cutOffAt: 最後補交期限
  graceMinutes: 寬限時間（分鐘）
  penaltyPerDay: 每日扣分（%）
  tries: 每題可提交次數
  ways: 採計的提交方式
  help: 給學生的協助
  problems: 題目與配分
  weightOf: 題目 {{slug}} 的配分
  student: 學生
  extendedTo: 延期至
hint:
  opensAt: 在此之前，學生看不到這份作業。
  zone: 時間以課程的時區 {{zone}} 為準。
  problems: 輸入部分標題或代號後選取。草稿在作業開放前保密。清空一列即可移除。
  graceMinutes: 期限過後這段時間內提交，不算遲交。
  cutOffAt: 遲交採計到此時為止。留空則不收遲交。
  penaltyPerDay: 自期限起算，每遲一天（不足一天以一天計）扣除的比例。
  tries: 留空表示不限。試跑與編譯錯誤不計次數。
  about: Markdown 格式，顯示在題目上方。
  newSlug: 更改後作業的網址會改變。在其他作業使用舊名稱之前，舊網址仍會連到這裡。
  student: 使用者名稱、學號或姓名。
fold:
  late: 遲交
  rules: 次數、提交方式與協助
  other: 說明與網址
policy:
  opens: 只採計 {{opens}} 起的提交。
  due: 繳交期限為 {{due}}。
  extended: 延期後，你的繳交期限為 {{due}}。
  grace_other: 期限後 {{count}} 分鐘內提交不算遲交。
  noLateWork: 遲交不予採計。
  lateIsFree: 遲交會被標記，但在 {{until}} 前仍全額計分。
  penalty: 遲交採計到 {{until}}；自期限起每遲一天（不足一天以一天計）扣該次得分的 {{percent}}%。
  anyTries: 提交次數不限，每題取最佳成績。
  tries_other: 每題可提交 {{count}} 次，取最佳成績。試跑與編譯錯誤不計次數。
  ways:
    program: 只採計程式。
    answers: 只採計對輸入的作答。
    both: 程式與對輸入的作答都採計。
  editorial: 全班都結束後才開放題解。
  help: 在題目允許時，提供下列協助：
  noHelp: 除評測結果外不提供協助。
grade:
  scored: 提交 {{id}} 得到 {{score}}%。
  onTime: 準時
  late_other: 遲交 {{count}} 天，不扣分
  penalty_other: 遲交 {{count}} 天，扣 {{percent}}%
  nothing: 尚未繳交。
  pending: 還有結果尚未出爐。
  judgeError: 評測系統處理某次提交時出錯，該次不計次數。請重新提交或告知教師。
  override: 教學人員將 {{earned}} 分改為 {{points}} 分：{{reason}}
excluded:
  early: 不採計：作業尚未開放
  closed: 不採計：作業已結束
  way: 不採計：提交方式不符
  voided: 不採計：已作廢
  overLimit: 不採計：次數已用完
bar:
  points: 已得 {{points}} / {{most}} 分
  tries_other: 還可提交 {{count}} 次
  noTries: 次數已用完
  penalty: 現在提交會扣 {{percent}}%
  late: 現在提交算遲交，但不扣分
  back: 回到作業
bound:
  noTries_other: 「{{title}}」這一題的 {{count}} 次提交機會已用完，因此沒有送出。你仍然可以試跑。
  lastTryPending: 你在「{{title}}」的提交機會已用完或仍在評測中，因此沒有送出。編譯失敗的提交會退還次數。
  only:
    program: 作業開放期間，這一題只接受程式。
    answers: 作業開放期間，這一題只接受對輸入的作答。
  practiceAttempt: 這些輸入來自作業開放前的練習。請重新開啟題目以取得新的輸入。
extensions:
  about: 全班的繳交期限為 {{due}}。延期會移動一位學生的期限，寬限時間與扣分隨之順延；最後補交期限不變，但延期可以超過它。已提交的內容會依新期限計分。
  grant: 給予延期
  granted: 已給予 {{username}} 延期。
  withdraw: 撤回
  withdrawn: "{{username}} 現在適用全班的期限。"
  closes: 採計至
  overtaken: 全班的期限不早於此，因此以全班的為準。
  none: 目前沒有人延期。
warning:
  public: "「{{problem}}」是公開題目，學生可以事先或用其他帳號閱讀並解題。"
  editorialOpen: "「{{problem}}」是公開題目且題解已開放，學生登出後就能閱讀。"
  bundled: "「{{problem}}」是 Assay 內附的題目，解答程式是公開的。"
  inContest: "「{{problem}}」也在比賽「{{title}}」中，而這份作業會讓你的學生看到它。"
  overlap: "「{{problem}}」也在「{{title}}」中。兩者同時開放時，一次提交會同時計入兩者。"
  noTests: "「{{problem}}」沒有測資。"
  emptyScores: "「{{problem}}」：{{finding}}"
  untestedGroup: "「{{problem}}」的子任務 {{group}} 有配分卻沒有測資。"
  archived: "「{{problem}}」已封存，只在作業開放期間接受提交。"
  noWay: "「{{problem}}」不接受這份作業採計的任何提交方式。"
error:
  number: "{{field}}：請輸入 {{least}} 到 {{most}} 之間的數字。"
  dueFirst: 繳交期限必須晚於開放時間。
  cutOffFirst: 最後補交期限不能早於繳交期限加上寬限時間。請一併調整或留空。
  penaltyAlone: 設定扣分時必須有最後補交期限，否則遲交一律不採計。
  problemCount: 一份作業須有 1 到 {{most}} 道題目。
  slugTaken: 這門課已有名為 {{slug}} 的作業，請換一個代號。
  noSuchStudent: 這門課沒有使用者名稱、學號或姓名為「{{name}}」的學生。
  sameName: 有多位學生符合「{{name}}」，請改用使用者名稱：{{usernames}}。
  notLater: 延期必須晚於全班的期限 {{due}}。
  protected: "{{slug}} 是「{{course}}」的作業題目，在 {{until}} 之前，只有該課程的教學人員或管理員能做這項變更。請洽詢他們，或修改題目的副本。"
  contestFirst: "{{slug}} 在比賽「{{title}}」開始前必須保密，而這份作業會讓它提早曝光。請延後開放作業，或改選其他題目。"
  takesOnly:
    program: "{{slug}} 只接受程式，但這份作業不採計程式。請修改「採計的提交方式」，或改選其他題目。"
    answers: "{{slug}} 只接受對輸入的作答，但這份作業不採計作答。請修改「採計的提交方式」，或改選其他題目。"
delete:
  open: 刪除這份作業
  help: 成績、手動改分與延期會一併刪除；題目與提交會保留。
  holdsProblem: 這一題在作業中，因此無法刪除。
audit:
  created: 建立了作業 {{course}}/{{slug}}
  deleted: 刪除了作業 {{course}}/{{slug}}
  changed: 更改了作業 {{course}}/{{slug}} 的「{{setting}}」
  set: 將作業 {{course}}/{{slug}} 的「{{setting}}」從 {{from}} 改為 {{to}}
  extended: 將 {{username}} 的作業 {{course}}/{{slug}} 延期至 {{due}}
  unextended: 撤回了 {{username}} 在作業 {{course}}/{{slug}} 的延期
cli:
  saved: 已儲存 /courses/{{course}}/assignments/{{slug}}。
worth: 配分
