tab: 編輯
title: "{{section}} · {{problem}}"
saved: 已儲存。
remove: 移除
seeTheirs: 在新分頁查看目前儲存的內容。
theirs: 目前已儲存的內容
section:
  unit-tests: 單元測試
  statement: 題目敘述
  editorial: 題解
  calls: 解法與呼叫
  programs: 程式
  pattern: 輸入格式
  starter: 語言與起始程式碼
  judging: 限制與評測
  rules: 規則
  groups: 子任務
  details: 標籤與附件
  checklist: 檢查與發布
new:
  title: 新增題目
  about: 發布之前，只有教師看得到這道題目。
  kindLegend: 學生要寫的是
  kind:
    unit-test: 能通過單元測試的程式碼
    program: 完整的程式
    function: 函式
  kindHelp:
    unit-test: 你提供一份解法和現成的測試檔，可用 pytest、unittest、JUnit 5、node:test、doctest 或 Catch2。
    program: 程式讀取輸入並印出答案。你提供一份解法並描述輸入，測資由網站產生。
    function: 你只要提供一份解法和幾個呼叫，例如 median([3, 1, 2])。
  more: 語言與代號…
  language: 撰寫語言
  slug: 代號（選填）
  slugHelp: 用於連結與指令，例如 two-sums。留空則由標題產生。之後無法更改。
  submit: 建立草稿
  orImport: 改為匯入
folder:
  title: 這道題目要在磁碟上編輯
  about: 這道題目每次啟動時都會依題目包資料夾更新。請編輯題目包，或將題目複製成可在這裡編輯的草稿。
copy:
  heading: 複製或刪除
  slug: 副本的代號
  submit: 複製成草稿
  done: 這是副本，代號為 {{slug}} 的草稿。
delete:
  open: 刪除這份草稿…
  submit: 永久刪除
  help: 題目敘述、程式與測資都無法復原。
  done: 已刪除草稿 {{slug}}
  folder: 來自題目包資料夾的題目無法在這裡刪除。請將它封存或改為草稿。
  submitted: 已有提交的題目無法刪除。請將它封存或改為草稿。
  notDraft: 只有草稿可以刪除。
change:
  created: 建立題目
  copied: 複製自 {{slug}}
  statement: 修改題目敘述
  editorial: 修改題解
  details: 修改標籤、出處或附件
  judging: 修改限制或評測方式
  groups: 修改子任務
  included: 修改附加檔案
  program: 儲存程式：{{role}}
  programRemoved: 移除程式：{{role}}
text:
  title: 標題
  languages: 這份文字的語言
  help:
    statement: 使用 Markdown，公式放在 $ 之間。範例會從測資自動加入。清空後儲存即可移除這個語言。
    editorial: 使用 Markdown，公式放在 $ 之間。學生解出題目後才能閱讀。
  files: 圖片與檔案
  filesHelp: 儲存時會上傳，並為文中尚未提到的檔案加上 ![](name.png)。
  preview: 預覽
  nothing: 你寫的內容會以學生看到的樣子顯示在這裡。
  another: 以其他語言撰寫…
  tag: 語言代碼
  write: 開啟
details:
  tagsHelp: 以逗號分隔。學生可以依標籤篩選題目。
  source: 出處
  sourceHelp: 題目出自的比賽、書籍或作者。
  attachments: 附件
  attachmentsHelp: 能閱讀題目的人都可以下載。
judging:
  limits: 限制
  time: 時間限制（秒）
  timeHelp: "{{min}} 到 {{max}}。檢查清單會給出建議值。"
  memory: 記憶體限制（MiB）
  output: 輸出限制（MiB）
  range: "{{min}} 到 {{max}}"
  exceptions_other: 有 {{count}} 筆測資在題目包中另有限制或比對方式，不受這裡影響。
  comparison: 比對輸出
  replaced: 評測結果由你的程式決定，因此這裡的比對方式可能用不到：
  orProgram: 若正確輸出不只一種，或程式需要互動，請撰寫評測用的程式：
  layout: 排版
  tokens: 逐詞比對：空白與換行視為相同
  lines:
    filled: 逐行比對，忽略空白與空行
    indented: 逐行比對，忽略空行與空白的多寡，但區分行首有無空白
    tokens: 逐行比對，行內空白不拘
    trimmed: 逐行比對，忽略行尾空白
    exact: 逐行完全比對
    strict: 逐行比對，每個空白與空行都必須相同
  flags: 比對細節
  case: 區分大小寫
  space: 逐詞比對時，所有空白都必須相同
  absolute: 絕對誤差
  relative: 相對誤差
  toleranceHelp: 例如 1e-6。未設定時，數字會當作文字比對。
  eitherHelp: 兩者都設定時，符合其一即可。
  streams: 輸入與輸出
  fileName: 檔名（選填）
  fileNameHelp: 填入「sum」時，程式改為讀取 sum.in、寫入 sum.out，不使用標準輸入輸出。
  outputOnly: 只繳交輸出
  outputOnlyHelp: 所有計分測資都會發給學生，學生繳交答案而非程式。
included:
  title: 附加檔案
  about: 編譯前會放在每份提交旁：標頭檔、函式庫，或呼叫學生函式的評測主程式。
  add: 加入檔案
  filesHelp: 每個最多 1 MiB。同名檔案會被取代。
  every: 其他所有語言
  main: 起始檔案（選填）
  starts: 程式由此開始
groups:
  about: 配分總和為 100。子任務所依賴的先前子任務都通過時才計分。子任務改名時測資會跟著走；移除子任務時，其測資會移到無額外限制的子任務。
  sizeHelp: 每位學生在各子任務的個人輸入，會依該子任務的個人輸入規模產生（{{meaning}}：{{min}} 到 {{max}}）。
  new: 新子任務
  order: 順序
  score: 配分
  label: 給學生的說明
  scoring: 計分方式
  aggregation:
    all: 全對才得分
    sum: 各測資加總
    min: 取最低分
  requires: 依賴的子任務
  personalSize: 個人輸入規模
  tests_other: "{{count}} 筆測資"
  moved_other: 有 {{count}} 筆測資的子任務已移除，現在位於 {{group}}。
role:
  solver: 參考解
  generator: 產生器
  validator: 驗證器
  solution: 範例解法
  checker: 檢查程式
  interactor: 互動程式
purpose:
  solver: 從這裡開始。它會算出答案，因此測資只需要輸入。
  generator: 只在輸入格式產生不出所需的輸入時需要。搭配參考解，可產生測資、個人輸入與反例。
  validator: 只在輸入格式無法表達某些限制時需要。它會擋下不符合限制的輸入。
  solution: 正確、太慢或故意寫錯的解法。檢查清單會確認測資能否區分它們。
  checker: 只在正確輸出不只一種，或可得部分分數時需要。
  interactor: 只在學生的程式要與評測系統互動時需要。
calling:
  solver: 從標準輸入讀取輸入並印出答案。儲存時會以每筆測資執行它。
  generator: 接收種子與規模兩個參數，並印出一筆輸入。參數相同時，輸入必須完全相同。
  validator: 從標準輸入讀取輸入，並在標準錯誤說明哪裡不合規。儲存時會以每筆測資執行它。
  solution: 照學生的方式撰寫。檢查清單會評測它，並與預期結果比較。
  checker: 判斷輸出是否正確。C++ 檢查程式可以引入 testlib.h。
  interactor: 它的標準輸出是學生程式的標準輸入，反之亦然。每一行之後都要 flush。
convention:
  validator:
    plain: 結束碼 0 表示合法（同 testlib）
    icpc: ICPC：結束碼 42 表示合法
  checker:
    icpc: ICPC：參數為輸入、答案、回饋資料夾；輸出由標準輸入傳入；42 通過，43 不通過
    testlib: testlib：參數為輸入、輸出、答案；0 通過，1 不通過
    hustoj: HUSTOJ：參數為輸入、答案、輸出；0 通過，1 不通過
    qduoj: 為 QDUOJ 撰寫
    lemon: 為 Lemon 撰寫
    syzoj: 為 SYZOJ 撰寫
  interactor:
    icpc: ICPC：參數為輸入、答案、回饋資料夾；42 通過，43 不通過
    testlib: testlib：參數為輸入、要寫入的檔案、答案；該檔案隨後當作輸出評測
  solution:
    accepted: 通過
    partially_accepted: 得到部分分數
    wrong_answer: 答案錯誤
    time_limit_exceeded: 超過時間限制
    run_time_error: 執行時錯誤
    brute_force: 太慢或當掉，但答案不會錯
    rejected: 以任何方式失敗
program:
  add: 新增
  addRole: 新增：{{role}}
  language: 語言
  source: 原始碼
  args: 額外參數（選填）
  convention: 呼叫方式
  promise: 預期結果
  meaning: 規模代表什麼
  sizeHelp: 所有產生器共用這個範圍。
  min: 最小規模
  max: 最大規模
  upload: 或上傳檔案
  uploadHelp: 原始碼檔案會取代上方的文字。標頭檔與其他檔案會放在它旁邊。
  back: 所有程式
  busy: 正在編譯並試跑…
  saved: 程式已儲存。
  remove: 移除這個程式…
  removed: 程式已移除。
  solverFiles: 讀取 {{name}}.in 並寫入 {{name}}.out。儲存時會以每筆測資執行它。
  typed: 這道題目的參考解、驗證器與產生器都在已編譯的 problem.ts 中。在這裡儲存三者之一，就會取代整個模組。測資會保留。
  thenTests: 每種程式都不是必要的。下一步：
answers:
  legend: 若與測資的答案不同
  choice:
    refuse: 不要儲存，告訴我哪裡不同
    replace: 取代那些答案並重新評測
    keep: 保留那些答案（檢查程式可能兩者都接受）
  differ_other: 沒有儲存：這個程式與 {{count}} 筆測資的答案不同。請修正程式，或在下方選擇取代答案。
  replaced_other: 已取代 {{count}} 筆測資的答案：
  kept_other: 有 {{count}} 筆測資保留了與參考解不同的答案：
  invalid_other: 現在有 {{count}} 筆測資不合法。請移除它們或修正驗證器：
error:
  overtaken: 在你開啟之後有人改過這部分，因此沒有儲存。你的內容保留在下方：再儲存一次就會取代對方的版本。
  title: 題目至少要有一種語言的標題，且不超過 {{most}} 個字。
  longText: 文字太長，上限為 {{most}} 個字。
  language: 「{{tag}}」不是 en、ja 或 zh-Hant 這類語言代碼。
  slugTaken: 已經有代號為 {{slug}} 的題目。
  tags: 每道題目最多 {{most}} 個標籤，每個最多 {{longest}} 個字。
  name: 「{{name}}」不能當作名稱。請使用最多 60 個文字、數字、點、連字號與底線，不含空白。
  fileInUse: "{{language}} 版本的內文還在使用「{{name}}」，因此無法移除。"
  nameTaken: 名稱「{{name}}」已被使用。
  range: 「{{field}}」必須介於 {{min}} 到 {{max}}。
  tolerance: 誤差必須是非負的數，例如 0.001 或 1e-6。
  spacesInLines: 「所有空白都必須相同」只適用於逐詞比對。逐行比對請選「逐行完全比對」。
  fileName: 檔名最多 40 個字，只能用英文字母、數字、連字號與底線。
  interactiveStreams: 互動題使用標準輸入輸出，因此不能設定檔名，也不能只繳交輸出。
  interactiveSolver: 互動題沒有參考解，因為輸入沒有可預先算出的答案。請把該程式存成會通過的範例解法。
  noSuchGroup: 沒有可修改的子任務「{{name}}」，或它被列了兩次。
  score: 「{{name}}」的配分必須是 0 到 100 的數。
  total: 配分總和是 {{total}}，必須是 100。
  requires: 「{{name}}」依賴「{{needed}}」，但它不是排在前面的子任務。
  personalSize: 「{{name}}」的個人輸入規模必須是 {{min}} 到 {{max}} 的整數。
  typedGroups: 這道題目的 problem.ts 以名稱辨識子任務，因此無法在這裡改名。請改為修改說明。
  untestedGroup: 題目已在使用中，而子任務 {{group}} 會有配分卻沒有測資。請先以 0 分新增，加入測資後再給配分。
  noSuchMain: 「{{name}}」不在這個語言的附加檔案中。
  roleOfKind: 這類題目無法在這裡更改「{{role}}」。
  noSuchProgram: 這道題目沒有這個程式。
  convention: 「{{name}}」不是下列之一：{{names}}。
  size: 規模必須是 0 以上的整數，且最小規模不得大於最大規模。
check:
  title: 發布之前
  outcome:
    passed: 完成
    advice: 建議
    failed: 待修正
  fix: 前往修正
  statement: 已有題目敘述。
  noPicture:
    statement: "{{language}} 版本的題目敘述用到圖片「{{name}}」，但找不到這張圖片。"
    editorial: "{{language}} 版本的題解用到圖片「{{name}}」，但找不到這張圖片。"
  noStatement: 還沒有題目敘述。
  samples_other: 學生看得到 {{count}} 筆範例。
  noSamples: 沒有任何測資設為範例，學生看不到例子。
  tests: 每個有配分的子任務都有測資（共 {{count}} 筆）。
  verified: 測資與題目本身的程式一致。
  unverified: 沒有參考解或驗證器可用來檢查測資。
  noPersonal: 子任務 {{group}} 沒有個人輸入規模，因此只能靠程式得分。
  constant: 每位學生在子任務 {{group}} 的答案都會相同。請讓產生器使用種子。
  unrepeatable: 「{{generator}}」（規模 {{size}}、種子 {{seed}}）產生的輸入或答案與已存的不同。所有隨機性都必須來自種子。
  promises: 每個解法都得到預期的結果。
  surprises_other: 有 {{count}} 個解法沒有得到預期的結果。
  noSolutions: 沒有評測任何解法，因此無法確認限制是否合理。
  run: 執行檢查
  again: 重新檢查
  runHelp: 驗證每筆測資、評測各解法，並建議時間限制。
  program: 程式
  result: 結果
  slowest: 最慢的測資
  promise: 預期
  kept: 符合
  broken: 不符
  limit: 依通過的解法，建議時間限制為 {{suggested}} 秒。目前是 {{current}} 秒。
  take: 採用 {{seconds}} 秒
  publish: 發布
  publishAnyway: 仍要發布
  published: 題目已發布。
  blocked: 每個有配分的子任務都有測資後，才能檢查與發布。
  orAssign: 若要用於作業或比賽，請保持草稿：開始之前學生都看不到。
empty:
  solves: 空白的程式就能通過這題。請加入一筆「什麼都不輸出」會答錯的測資，或修正檢查程式、互動程式或驅動程式。
  scores: 空白的程式就能得到這題 100 分中的 {{score}} 分。
  none: 空白的程式得不到分數。
  refused: "「{{slug}}」沒有發布。{{finding}}若要照原樣發布，請勾選下方的方塊（在指令稿中則使用 allowEmpty 或 --allow-empty）。"
  allow: 即使空白的程式能得分，仍要發布
  wouldSolve: 未做任何變更，因為這樣一來，空白的程式就能通過這道已發布的題目。如果確實需要，請先在「設定」把它改為草稿。
  held: "{{finding}}在你到「設定」發布之前，它會維持為草稿。"
  audit: "發布了 {{slug}}，儘管空白的程式能得 {{score}} 分"
