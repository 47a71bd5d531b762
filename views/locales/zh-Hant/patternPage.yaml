prospect:
  ready: 程式答錯的學生會得到反例。
  learning: 正在從測資學習輸入格式。
  noSolver: 因為沒有參考解，學生還得不到反例。請新增一份，或把一筆通過的提交設為參考解。
  noPattern: 找不到符合測資的輸入格式，學生很少或完全得不到反例。寫下輸入格式就會有。
  neither: 學生還得不到反例。這需要參考解；也因為找不到符合測資的輸入格式，需要自行撰寫。
  noTests: 沒有測資可以學習輸入格式，學生還得不到反例。請新增測資，或寫下輸入格式。
  switchedOff: 「設定」中關閉了反例，所以學生得不到反例。
  never: 這類題目沒有反例。
later: 網站會在背景學習它的輸入格式。若要立即學習，請執行 assay pattern {{slug}}
open: 查看輸入格式
about: 輸入格式用幾行描述題目的輸入。網站會用它和參考解產生小的輸入，讓學生看出程式錯在哪裡。
origin:
  learned: 從測資學得
  ctd: 讀自 .ctd 檔
  written: 已撰寫或確認
originHelp:
  learned: 請對照題目敘述，修正不符之處。確認之前，它只用來找反例；確認之後，也會用來檢查新測資、補強測資，並為每位學生產生個人輸入。
  ctd: 它來自題目包的 checktestdata 驗證器，該驗證器仍會檢查每一筆輸入。確認之後，也會用來補強測資，並為每位學生產生個人輸入。
  written: 它會檢查新測資，並產生反例與每位學生的個人輸入。
  none: 輸入的每一行各寫一行。輸入示例會隨著你寫的內容更新。
text: 輸入格式
confirm: 確認輸入格式
saveAndMake: 儲存並產生測資
make: 依輸入格式產生測資
makeHelp: 一筆範例，以及每個子任務的大小測資。先前依輸入格式產生的測資會被取代，程式會重新評測。
busy: 正在用測資檢查…
more: 重新開始…
learn: 重新從測資學習
learnHelp: 在這裡撰寫或確認的內容會被捨棄，測資不變。
saved: 輸入格式已儲存。
made_other: 輸入格式已儲存，並依它產生了 {{count}} 筆測資。
groupsAdded: 已新增到「子任務」，可以在那裡設定配分：{{names}}。
withdrawn_other: 已撤回 {{count}} 個不再符合輸入格式的反例。
withdrawnNote: 先前顯示的輸入不符合題目限制，已經撤回。
typed: 這道題目由 problem.ts 讀取、產生並繪製輸入，不需要輸入格式。
folder: 這個輸入格式來自題目包資料夾。若要修正，請編輯其中的 {{file}} 並重新啟動，或將題目複製成草稿。
carried:
  patternDropped: |-
    在網站上儲存的輸入格式不適用於新題目包的測資，因此已捨棄，並將重新學習。原本的內容是：
    {{text}}
  solverDropped: 在網站上選定的參考解未通過新題目包的測資，因此已捨棄。{{reason}}
change:
  saved: 儲存了輸入格式
  dropped: 捨棄了輸入格式
error:
  refuses_other: 未儲存：有 {{count}} 筆測資不符合這個輸入格式。請修正輸入格式，或移除這些測資。
  noSuchGroup: 輸入格式列出了子任務「{{name}}」的限制，但題目沒有這個子任務。現有的子任務：{{names}}。
  needsSolver: 要有參考解算出答案，才能產生測資。
  nothingToSave: 還沒有可以確認的輸入格式。請附上它的內容。
examples:
  title: 輸入示例
  about: 每一筆都應該是題目敘述允許的輸入。
  none: 依輸入格式產生的輸入會顯示在這裡。
  answer: 答案
syntax:
  title: 輸入格式的寫法
  integer: 同一行的兩個整數
  list: 一行 n 個相異的值
  rows: m 行，例如圖的邊
  graph: 這些邊的規則
  word: 一個字串
  grid: 字元構成的方格
  cases: 多組資料，重複的行要縮排
  condition: 額外的條件
  group: 某個子任務較嚴的限制
  all: 完整說明見 docs/patterns.md。
solver:
  title: 沒有參考解
  about: 參考解會算出每筆新輸入的正確答案。
  write: 撰寫參考解
  adopt: 設為參考解
  adoptHelp: 題目會保存一份自己的副本，不含註解與作者姓名。
  offer: 這道題目沒有參考解，所以學生得不到反例。
  submission: 提交 {{id}}
  noneAccepted: 有程式通過之後，就能在這裡把它設為參考解。
  adopted: 這個程式已成為參考解。
  notAccepted: 只有通過的程式才能設為參考解。
  hasOne: 這道題目已經有參考解。請到「程式」修改。
  partial: 這道題目會在每筆提交加入自己的檔案，所以提交都不是完整的程式。請到「程式」撰寫參考解。
reports:
  title: 學生回報不符合題目敘述的輸入
  about: 如果學生說得對，請修正輸入格式。修正後不再符合的反例都會撤回。
  dismiss: 略過
  dismissed: 已略過這則回報。
path:
  title: 三個步驟就能出題，測資由網站產生。
  statement: 撰寫題目敘述
  solver: 撰寫解法
  pattern: 描述輸入
check:
  noSolver: 還沒有測資。寫一份解法並描述輸入，網站就會產生測資。
  noPattern: 還沒有測資。描述輸入之後，網站就會產生測資。
  unconfirmed: 輸入格式是從測資學得的。請對照題目敘述後確認。
