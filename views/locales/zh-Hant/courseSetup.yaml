title: 課程
error:
  slugTaken: 已有其他課程使用代號「{{slug}}」。
  ambiguous: 有多門課程名為「{{title}}」，請改用其中一門的代號：{{slugs}}。
  long: 「{{field}}」最多 {{most}} 個字元。
  email: 電子郵件的格式應如 name@example.org。
  unconfirmed: 這門課程有成員或作業。若要刪除，請輸入代號 {{slug}} 確認。
  wait: 錯誤次數過多，請於 {{seconds}} 秒後再試。
  wrongCode: 沒有課程使用這個加入碼。請再確認，或詢問老師是否已更換。
  noName: 請填寫姓名，老師才知道是誰的作業。
  numberOnRoster: 本課程已有其他帳號使用這個學號。若這是你的學號，請使用啟用單上的帳號，或洽詢老師。
  numberTaken: 本課程的 {{username}} 已使用這個學號。
  noSuchMember: "{{username}} 不在這門課程中。"
  alreadyIn: "{{username}} 已經在這門課程中。"
  lastInstructor: 課程至少要有一位教師，請先加入另一位。
  stranger: 只有本站的教師帳號能加入尚未在你課程中的人。請讓 {{username}} 以加入碼加入，必要時再更改身分。
  hasProblems_other: 這門課程有 {{count}} 道專屬題目。請先共用、移動或刪除這些題目，才能刪除課程。
audit:
  created: 建立了課程 {{slug}}
  deleted: 刪除了課程 {{slug}}
  changed: 修改了課程 {{slug}} 的「{{setting}}」
  added: 將 {{username}} 加入課程 {{slug}}（{{role}}）
  changedRole: 將 {{username}} 在課程 {{slug}} 的身分改為{{role}}
  changedParticulars: 修改了 {{username}} 在課程 {{slug}} 的個人資料
  removed: 將 {{username}} 從課程 {{slug}} 移除
new: 新增課程
create: 建立課程
created: 課程已建立，接著請加入學生。
slugHelp: 用於網址，例如 cs101-spring。留空會依名稱產生。
zoneHelp: 期限以此時區輸入。更改時區不會移動已設定的期限。
role:
  student: 學生
  assistant: 助教
  instructor: 教師
field:
  title: 名稱
  timeZone: 時區
  leaderboard: 課程排行榜
  joinCode: 加入碼
  username: 帳號
  role: 身分
  realName: 姓名
  studentNumber: 學號
  email: 電子郵件
  section: 班級
  students: 學生
  instructors: 教師
leaderboard:
  nicknames:
    name: 暱稱
    help: 學生看得到總分，但不知道是誰的。
  names:
    name: 真實姓名
    help: 同學看得出誰是誰，課程以外的人看不到。
  hidden:
    name: 隱藏
    help: 只有教師與助教看得到。
list:
  none: 你還沒有加入任何課程。請在下方輸入老師給的加入碼，或請老師把你加入。
  noneForStaff: 你還沒有課程。建立課程後即可匯入名單、指派作業與管理成績，也可以請同事把你加入他們的課程。
  noneForAdmin: 本站還沒有課程。建立課程後即可匯入名單、指派作業與管理成績。
join:
  title: 加入課程
  named: 加入「{{title}}」
  next: 繼續
  submit: 以 {{username}} 加入
  numberHelp: 成績會依學號匯出，沒有學號才留空。
  private: 這些資料僅供本課程使用，不會出現在任何公開頁面。
  done: 你已加入「{{title}}」。
  already: 你已經在「{{title}}」中。
  visitor:
    open: 請先登入或註冊帳號，完成後會回到這裡。
    invite: 請先登入。註冊帳號需要本站的邀請碼（與課程加入碼不同），請向老師索取。
    closed: 請先登入。本站帳號只能由教師建立，若沒有帳號請洽老師。
  slip: 拿到啟用單了嗎？那你已經在課程中。
  activate: 啟用帳號
joining:
  heading: 以加入碼加入
  link: 分享連結
  isOn: 有帳號且知道加入碼的人都能以學生身分加入。更換或關閉後，舊的加入碼與連結即失效，已加入的人不受影響。
  isOff: 目前關閉，只有教師能加入成員。開啟後，學生可自行加入並填寫姓名與學號。
  start: 產生加入碼
  renew: 更換加入碼
  stop: 關閉
  invite: 沒有帳號的學生還需要本站的邀請碼（請洽管理員）。匯入名單則可直接建立帳號。
  closed: 本站不開放註冊，只有已有帳號的學生能使用加入碼。匯入名單可建立帳號。
  local: 這個連結只能在這台電腦上使用。請改用本站在網路上的位址開啟此頁，即可取得給學生的連結。
delete:
  open: 刪除這門課程
  empty: 這門課程沒有作業也沒有其他成員，不會遺失任何資料。
  loss: 這會刪除成員名單（{{people}} 人）、作業（{{assignments}} 份）及所有成績，且無法復原，請先匯出成績。帳號與提交會保留。
  confirm: 輸入 {{slug}} 以確認
people:
  count_other: "{{count}} 位學生"
  found_other: "{{count}} 位學生中的 {{found}} 位"
  waitingCount_other: "{{count}} 人尚未啟用帳號"
  waiting: 未啟用
  staff: 教師與助教
  import: 匯入名單
  invite: 以加入碼邀請
  add: 加入現有帳號
  addSubmit: 加入課程
  added: 已將 {{username}} 加入課程。
  rolesHelp: 助教可查看學生並評分；教師還能修改課程、成員與作業。
  search: 姓名或學號
  anySection: 全部
  all: 顯示所有人
  none: 還沒有學生。可匯入名單建立帳號，或讓學生以加入碼加入。
  noneForAssistant: 還沒有學生，須由課程教師加入。
  noMatch: 沒有符合的學生。
  remove: 從課程中移除
  removeNamed: 移除 {{username}}
  removeHelp: 帳號、姓名、學號、班級與提交都會保留，重新加入後會再次計分。
  couldRejoin: 在你更換加入碼之前，對方仍可自行重新加入。
  removed: 已將 {{username}} 從課程中移除，其提交仍保留。
cli:
  created: 已建立 /courses/{{slug}}。
  code: 學生可用加入碼 {{code}} 加入。
  none: 還沒有課程。建立方式：assay course create NAME
  nobody: 這門課程沒有符合的成員。
