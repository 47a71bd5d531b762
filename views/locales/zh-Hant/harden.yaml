title: 強化測資
about: 用各種大小與形式的新輸入執行每個已通過的程式，再提出能讓它們出錯的最少、最小測資。在你套用之前不會有任何變更。
start: 找出缺少的測資
stop: 停止
searching: 正在尋找能讓已通過程式出錯的輸入
underWay: 正在尋找缺少的測資。
follow: 查看進度
progress: 搜尋中：已完成 {{done}} / {{total}} 步
judging: 正在評測 {{file}}
noGenerators: 強化測資需要產生器或輸入格式，但這題都沒有。請在題目編輯頁或題目套件中加入。
unconfirmed: 新測資會改變分數，所以要先確認從測資學到的輸入格式，才能強化測資。
toPattern: 檢查輸入格式
noPrograms: 還沒有程式通過，所以沒有可以測試的對象。請等有程式通過後再試。
leftOut: 略過 {{file}}。{{reason}}
allLeftOut: 這些程式都沒有通過現有測資，因此不需要搜尋。
programs_other: "{{count}} 個已通過的程式"
found_other: 找到 {{count}} 筆測資，能讓 {{programs}}出錯。
nothing: 沒有找到缺少的測資。
survivors_other: "{{count}} 個程式各自通過了至少 {{tried}} 筆新輸入。"
undecided_other: 略過 {{count}} 個程式：它們對同一筆輸入時對時錯，或已無法編譯。
seed: 種子為 {{seed}}。
fitsNoGroup: 「{{name}}」不符合任何子任務的限制，因此無法加入。
breaks: 出錯的程式
verdict: 結果
more: 以及另外 {{count}} 個
report:
  tab: 報告
  title: "{{problem}} 的報告"
  programs: 程式
  accepted: 通過
  students: 學生
  empty: 這題還沒有評測過任何程式。學生提交後，這裡會列出常見錯誤，以及抓到這些錯誤的測資。
  onlyLatest: 這份報告只涵蓋最新的 {{number}} 筆提交。
  all: 納入更早的提交
  toHarden: 尋找缺少的測資
mistakes:
  title: 常見錯誤
  about: 每位學生最近一次未通過的程式。在全班的反例上表現相同，且以相同方式未通過測資的程式，會歸為一組。
  none: 沒有任何程式在測資上出錯。如果好得不像真的，也許是缺了某些測資。
  students_other: "{{count}} 位學生"
  expected: 預期輸出
  actual: 他們的輸出
  byTests: "沒有找到小的反例。最先未通過的測資："
rejections:
  title: 哪些測資擋下了誰
  about: 子任務遇到第一個錯誤就會停止，所以這裡只列最先出錯的測資。沒擋下任何人的測資，仍可能抓得到前面測資已抓到的錯誤，或還沒有人犯過的錯誤。
  count: 擋下
  submissions: 提交
  nobody_other: "{{count}} 筆測資還不是任何人最先出錯的測資"
limits:
  title: 沒有測資達到的限制
  none: 沒有發現可以達到、卻沒有測資達到的固定限制。
  unknown: 這題沒有輸入驗證器，因此無從得知它的限制。
  unreadable: 這題的輸入驗證器是一個程式，無法從中讀出限制。請自行確認測資達到了這些限制。
  min: "{{name}} 最小可以是 {{bound}}，但測資中最小只有 {{nearest}}。"
  max: "{{name}} 最大可以是 {{bound}}，但測資中最大只有 {{nearest}}。"
  inGroup: 在 {{group}} 中：{{gap}}
  add: 新增測資
noSolver: 強化測資需要參考解來算出新輸入的答案，但本題沒有。
interactive: 互動題無法強化測資。
outputOnly: 本題只收輸出檔，沒有可以找出錯誤的程式。
