notFound: 沒有名為 {{slug}} 的題目。
tab:
  label: 本題
  statement: 題目敘述
  editorial: 題解
  tests: 測資
  settings: 設定
change:
  installed: 從題目包安裝
  upgraded: 題目包有更新
timeLimit: 時間限制
memoryLimit: 記憶體限制
seconds: "{{seconds}} 秒"
yourBest: 你的最高分
outOf: "{{score}} / {{most}}"
points: "{{points}} 分"
source: 出處：{{source}}
noStatement: 這題在這裡沒有題目敘述，請向老師索取。
sample:
  input: 範例輸入 {{number}}
  output: 範例輸出 {{number}}
progress:
  untried: 尚未作答
  tried: 嘗試過
  solved: 已解出
list:
  needsSetUp: 這個網站還沒有管理員。請開啟 Assay 啟動時印出的一次性連結。
  search: 搜尋
  tags: 標籤
  any: 不限
  progress: 我的狀態
  filter: 篩選
  problem: 題目
  noMatch: 沒有符合的題目。
  showAll: 顯示所有題目
  none: 目前還沒有開放的題目，請等老師公開後再來。
  noneForStaff: 這裡還沒有題目。用「新增題目」出一題，或用「匯入」帶入其他評測系統的題目。
  import: 匯入
  notArchived: 未封存
  count_other: 共 {{count}} 題
  searchHint: 題號、標題或題目敘述中的文字
  filters: 篩選條件
  allTags: 同時具有這些標籤
  source: 出處
  estimated: 標有 ~ 的難度，是依嘗試者當中的解出比例估計的。
  sort: 排序
  usualOrder: 預設
  rising:
    { number: 題號由小到大, title: 依標題, difficulty: 由易到難, solved: 解出人數由少到多, slug: 依代號 }
  falling:
    {
      number: 題號由大到小,
      title: 依標題反向,
      difficulty: 由難到易,
      solved: 解出人數由多到少,
      slug: 依代號反向,
    }
column:
  number: 題號
  difficulty: 難度
  solved: 解出人數
  slug: 代號
  state: 狀態
  course: 課程
  title: 標題
editorial:
  locked: 解出這題之後，或老師開放之後，就能閱讀題解。
  none: 這題沒有題解。
settings:
  editorialOpen: 對所有人開放題解
  editorialOpenHelp: 否則學生要解出這題之後才能閱讀。
  save: 儲存
  saved: 設定已儲存。
  on: 開啟
  off: 關閉
  ways: 計分的作答方式
  waysHelp: 不再計分的那一種提交仍會保留，但不計入排行榜。
  help: 給學生的協助
  difficulty: 難度
  difficultyHelp: 1 最簡單，10 最難。有五位學生試過這題之後，才會顯示估計值。
difficulty:
  none: 依評測結果估計
audit: 把 {{slug}} 的「{{setting}}」設為：{{state}}
ways:
  both: 程式和答案
  program: 只有程式
  answers: 只有答案
takesNoPrograms: 這題只收答案，不收程式。
takesNoAnswers: 這題只收程式，不收答案。
state:
  label: 狀態
  draft: 草稿
  published: 已發布
  archived: 已封存
  about:
    draft: 只有教師看得到，也不列入排行榜。分數會保留。
    published: 列在題目列表中，開放提交。
    archived: 仍可由連結閱讀，但不在列表中，也不再接受提交。分數仍然計入。
  closed: 這道題目已封存，不再接受提交。
  needsTests: 沒有測資的題目不能發布。請先為子任務 {{group}} 加入測資。
  needsGroup: 子任務 {{group}} 有配分卻沒有測資，因此還不能發布。
badSlug: 代號最多 64 個字元，只能使用英文字母、數字、連字號與底線，並以字母或數字開頭。
toAnswer: 跳到作答區
