tests: 測試
test: 測試
points: 配分
framework: 測試框架
visibility: 顯示方式
hiddenTest: 隱藏測試 {{number}}
listed_other: 這題的 {{count}} 個測試
run: 執行公開的測試
sight:
  shown: 公開
  name-only: 只顯示名稱
  after-deadline: 截止後公開
sightHelp:
  shown: 學生看得到名稱與失敗原因，繳交前也可以先試跑。
  name-only: 學生看得到名稱與是否通過，但永遠看不到失敗原因。
  after-deadline: 學生只看得到是否通過，等到自己的繳交期限過了或比賽結束才公開。
result:
  passed_other: "{{count}} 個測試中通過了 {{passed}} 個。"
  total: "配分 {{most}}，得到 {{points}}"
  pass: 通過
  fail: 未通過
  printed: 輸出
  forStudents: 對學生：{{sight}}
  kept:
    name-only: 這個測試不顯示失敗原因。
    after-deadline: 名稱與訊息會在你的繳交期限過後公開。
tab:
  about: 這些測試來自這題的測試檔。
  edit: 修改檔案、配分或顯示方式
  refused: 單元測試題的測試與配分都來自測試檔。請到「編輯」的「單元測試」修改。
edit:
  found_other: "{{count}} 個測試"
  handIn: 學生要繳交
  passes: 你的解答通過
  name: 學生看到的名稱
  every: 所有測試的顯示方式
  asAbove: 依照上面的選擇
  saveSettings: 儲存測試的設定
  pointsHelp: 每個測試依配分的比例，分得總分 100 分的一部分。
  tests: 測試檔
  uploadTests: 上傳測試檔
  uploadTestsHelp: 可用 pytest、unittest、JUnit 5、node:test、doctest 或 Catch2。輔助檔案可一併上傳，也可以上傳 zip。同名的檔案會被取代。
  orPaste: 或直接貼上
  fileName: 檔名
  automatic: 自動
  solution: 你的解答
  uploadSolution: 上傳解答
  uploadSolutionHelp: 解答必須通過每個測試，學生不會看到它。若有多個檔案，請一次選齊。
  find: 儲存並找出測試
  again: 各測試的設定會保留，已繳交的程式會重新評測。
  busy: 正在用你的解答執行測試…
  lostFiles: 剛才上傳的檔案若沒有出現在下面的欄位裡，請再選一次。
change:
  files: 修改了測試檔或解答
  settings: 修改了測試的名稱、配分或顯示方式
note:
  found_other: 找到 {{count}} 個 {{framework}} 測試，你的解答全部通過。
  added_other: 新的測試：{{names}}。
  addedHidden_other: 這些新的測試在截止前不公開，你可以另行設定：{{names}}。
  gone_other: 檔案裡已經沒有這些測試：{{names}}。
  skipped_other: 這些測試被略過或預期會失敗，因此不列入：{{names}}。
  rejudged_other: 正在重新評測 {{count}} 筆提交。
check:
  noTests: 這題還沒有測試檔。
  tests_other: 共有 {{count}} 個測試，學生要繳交 {{files}}。
  someShown_other: 學生可以查看並試跑 {{count}} 個測試。
  noneShown: 沒有公開的測試，所以學生無法試跑，也不會知道測試為什麼失敗。
  allShown: 所有測試都公開，學生只要照抄訊息裡的值就能通過。建議隱藏一部分。
  waiting_other: 有 {{count}} 個測試在截止後公開。學生若沒有包含這題的作業或比賽，這些測試就不會公開。
fails:
  heading: "{{total}} 個測試中，解答有 {{failed}} 個沒有通過。每個測試單獨執行時，解答都必須通過。\n{{lines}}"
  lines: "{{first}}\n{{second}}"
  passed: ✓ {{title}}
  failed: "✗ {{title}}：{{detail}}"
export:
  onlyAssay: ICPC 格式沒有單元測試題，所以只有 Assay 能評測這個題目包。
error:
  otherKind: 這不是單元測試題。請在新增題目時選擇「能通過單元測試的程式碼」。
  noFiles: 請上傳或貼上測試檔。
  noSolution: 請上傳或貼上你的解答。要用它執行一次，才能找出有哪些測試。
  solutionAmongTests: "{{name}} 是學生要繳交的檔案，不能放在測試檔裡。請把它移除，改當作你的解答。"
  fileName: 「{{name}}」不能當作這裡的檔名。
  manyFiles: 一題最多只能有 {{most}} 個測試檔與輔助檔案。
  points: 「{{name}}」的配分必須是 0 到 {{most}} 的數字。
  longName: 「{{name}}」的新名稱超過 {{most}} 個字元。
  noPoints: 至少要有一個測試有配分。
  noFolder: 單元測試題的題目包要把測試檔放在 {{folder}}，但那裡沒有檔案。
  noSolver: "單元測試題的題目包需要解答。請在 {{file}} 指定，例如「solver: median.py」。"
  noSuchKey: "{{file}}：unit_tests 寫了「{{name}}」，但找不到這個測試。找到的測試有：{{names}}。"
  needsKind: "{{file}}：unit_tests 必須搭配「kind: unit-test」。"
