new: 新增比賽
create: 建立比賽
created: 比賽已建立，並已列在清單中。
notMoved: 比賽沒有移動。以新的時區來看，它在 {{start}} 開始。
field:
  title: 名稱
  slug: 代號
  about: 說明
  phase: 狀態
  scoring: 賽制
  startsAt: 開始時間
  endsAt: 結束時間
  freezesAt: 封板時間
  timeZone: 時區
  problems: 題目
  entry: 誰可以參加
  entryCode: 參賽碼
  teamSize: 每隊人數
  ways: 計分的提交方式
  languages: 程式語言
  help: 給學生的協助
  penaltyMinutes: 罰時（分鐘）
  practice: 賽後開放練習
hint:
  entryCode: 憑參賽碼參加時使用。留空會自動產生。
  teamSize: 每隊人數上限；個人賽請填 1。
  freezesAt: 此後的結果在揭曉前不會出現在公開計分板。留空表示不封板。
  penaltyMinutes: ICPC 賽制中，解出的題目每次錯誤提交所加的時間。
  languages: 全部不勾選表示允許所有語言。
  about: 使用 Markdown。任何人在開賽前就能閱讀。
  slug: 用於網址。留空會依名稱產生。
  newSlug: 修改後比賽的網址會改變。在其他比賽使用舊名稱之前，舊網址仍會連到這裡。
  timeZone: 只改時區不會移動比賽。若要移動，請修改時間。
  practice: 比賽結束後，任何人都能閱讀並練習其中未發布的題目。
fold:
  entry: 報名與隊伍
  standings: 封板與罰時
  rules: 提交方式、語言與協助
  other: 說明、網址與賽後練習
entry:
  open: 任何有帳號的人
  code: 持有參賽碼的人
  list: 僅限你在「參賽者」加入的人
picker:
  hint: 輸入部分題名或代號後選取。草稿在開賽前保密。清空一列即可移除該題。
  attach: 為每個題號指定本站的題目，學生就能與當時的隊伍進行模擬賽。
  label: 第 {{number}} 題的題號
  problem: 第 {{number}} 題
  up: 將第 {{number}} 題上移
  more: 增加列數
  unsaved: 尚未儲存
phase:
  running: 進行中
  upcoming: 即將開始
  ended: 已結束
status:
  open: 自由參加
  code: 需要參賽碼
  list: 僅限受邀者
  joined: 已報名
  tookPart: 曾參加
  guest: 觀摩參加
  virtual: 你的模擬賽
list:
  teams: 每隊最多 {{size}} 人
  recorded: 匯入的比賽
  none: 目前還沒有比賽。
  noneForStaff: 還沒有比賽。按「新增比賽」，填入名稱、起訖時間與題目即可。
  pastTheEnd: 沒有更多比賽了。
  practise: 先去練習題目
warning:
  heading: 建議檢查
  open: 題目設定
  noProblems: 這場比賽還沒有題目。
  outside_other: 有 {{count}} 筆提交不在目前的比賽時間內，會保留但不計分。
  public: "{{label}}（{{slug}}）是公開題目，任何人都能事先閱讀並解題。"
  bundled: "{{label}}（{{slug}}）是 Assay 內建的題目，解答程式是公開的。"
  overlap: "{{label}}（{{slug}}）也出現在時間重疊的「{{title}}」中。"
  usedBefore: "{{label}}（{{slug}}）也出現在較早的「{{title}}」中，學生可能看過。"
  noTests: "{{label}}（{{slug}}）沒有測資。"
  emptyScores: "{{label}}（{{slug}}）：{{finding}}"
  untestedGroup: "{{label}}（{{slug}}）的子任務 {{group}} 有配分但沒有測資。"
  archived: "{{label}}（{{slug}}）已封存，只在比賽期間接受提交，賽後無法練習。"
  noWay: "{{label}}（{{slug}}）不接受這場比賽允許的任何提交方式。"
  noLanguage: "{{label}}（{{slug}}）只接受 {{languages}}，但這場比賽不允許。"
  opened: "{{label}}（{{slug}}）是草稿，但這場比賽已結束，會開放給所有人練習。"
  closed: "{{label}}（{{slug}}）是草稿；這場比賽已結束且不開放練習，因此它不會公開。"
  olderVersion: "{{label}}（{{slug}}）已更新，但這場比賽仍以舊版本評測。請到「評測」分頁重新評測。"
error:
  endFirst: 結束時間必須晚於開始時間。
  freezeOutside: 封板時間必須介於開始與結束之間。
  count: "{{field}}：請填入 {{least}} 到 {{most}} 的整數。"
  longCode: 參賽碼最多 {{most}} 個字元。
  slugTaken: 已經有代號為 {{slug}} 的比賽，請換一個代號。
  label: 「{{label}}」不能當作題號。請使用最多 {{most}} 個字母或數字，例如 A 或 B2。
  labelTwice: 有兩題的題號都是 {{label}}。
  noSuchLabel: 這場匯入的比賽沒有題目 {{label}}。
  problemTwice: "{{slug}} 被選了兩次。"
  sameTitle: 有多道題目名為「{{title}}」，請改用代號：{{slugs}}。
  tooManyProblems: 一場比賽最多 {{most}} 題。
  problemTried: "{{label}}（{{slug}}）在這場比賽中已有提交，無法移除。"
  largerTeam: 已有隊伍有 {{size}} 名成員，每隊人數不能更少。
delete:
  open: 刪除這場比賽
  submit: 永久刪除
  help: 參賽名單、提問與匯入的成績會一併刪除；題目與帳號會保留。
  submitted: 這場比賽已有提交，無法刪除。
  holdsProblem: 這道題目在比賽「{{title}}」中，無法刪除。
audit:
  created: 建立了比賽 {{slug}}
  deleted: 刪除了比賽 {{slug}}
  changed: 修改了比賽 {{slug}} 的「{{setting}}」
  set: 將比賽 {{slug}} 的「{{setting}}」從 {{from}} 改為 {{to}}
  revealed: 修改設定，因而公開了比賽 {{slug}} 隱藏的結果
cli:
  created: 已建立 /contests/{{slug}}，從 {{start}} 到 {{end}}。
  code: 參賽碼：{{code}}
  warning: 注意：{{text}}
  none: 還沒有比賽。請用 assay contest create 建立。
