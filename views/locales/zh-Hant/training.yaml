nav: 題單
title: 練習題單
ofSite: 全站題單
new: 新增題單
newIn: 為「{{course}}」新增題單
none: 還沒有練習題單。
noneForStaff: 還沒有練習題單。題單帶學生依序練習題目，沒有截止時間。
empty: 這份題單還沒有題目。
emptyForStaff: 這份題單還沒有題目，請到「編輯」加入。
progress: 已解出 {{solved}} / {{total}} 題
count_other: "{{count}} 題"
start: 開始：{{title}}
next: 下一題：{{title}}
isNext: 下一題
finished: 你已解出整份題單。
back: 回到「{{title}}」
all: 所有題單
unseen_other: 其中 {{count}} 題是草稿或已封存，學生在題單中看不到。
up: 上移
moveUp: 將「{{title}}」上移
goesWithCourse_other: 課程的 {{count}} 份練習題單也會一併刪除。
tab:
  label: 這份題單
  list: 題目
  grid: 學生
  edit: 編輯
form:
  title: 標題
  slug: 代號
  slugHelp: 代號是題單網址的一部分。留空則依標題產生。
  about: 簡短說明
  markdown: 選填，可使用 Markdown。
  hidden: 保留為草稿，只有教學人員看得到
  language: 文字的語言
  languageHelp: 切換語言前請先儲存。沒有對應翻譯時，讀者會看到最接近的語言。
  section: 第 {{number}} 節
  sectionTitle: 章節標題
  problems: 題目（依順序）
  problemsHelp: 每行一題，填代號、編號或標題。直線後可加註解，例如：sum | 小心溢位。
  find: 尋找要加入的題目
  add: 加入
  down: 下移
  remove: 移除章節
  more: 新增章節
  create: 建立題單
  unsaved: 這項變更尚未儲存。
  saved: 題單已儲存。
  delete: 刪除這份題單
  deleteHelp: 刪除後無法復原。題目與所有人的提交都會保留。
grid:
  who: 學生範圍
  everyone: 你能查看其提交的所有人
  show: 顯示
  solved: 解出
  solvers: 解出人數
  rule: 尚未滿分，且最近 {{tries}} 次提交都沒有超過自己最佳成績的學生。
  courseWork: 只顯示為這門課送出的提交。
  recent: 只顯示最近提交的 {{most}} 位學生。選擇課程即可看到該課程的所有學生。
  nobody: 在你能查看的提交中，還沒有人嘗試這些題目。
  moreStuck: 另有 {{count}} 筆，已標示在表格中。
  pending: 等待結果
  part: 章節
  allParts: 所有章節
cli:
  slug: 題單
  course: 課程
  problems: 題數
  state: 狀態
  title: 標題
  badFile: "{{path}} 不是題單的描述：{{reason}}"
  needsYes: 這會永久刪除題單 {{slug}}。確定的話請加上 --yes。
  notListed: 題單中沒有：{{names}}
error:
  notFound: 沒有「{{slug}}」這份題單。
  noTitle: 請為題單填寫標題。
  taken: 代號「{{slug}}」已被使用，請換一個。
  unknown: 找不到有這個代號、編號或標題的題目：{{names}}
  private: 「{{slug}}」是課程專屬的題目，只能放入該課程的題單。
  tooMany: 一份題單最多 {{sections}} 個章節、{{problems}} 題。
  longText: 有一段文字太長，最多 {{most}} 個字元。
  otherCourse: 這份題單屬於另一門課。
audit:
  created: 已建立題單 {{slug}}。
  changed: 已修改題單 {{slug}}。
  deleted: 已刪除題單 {{slug}}。
