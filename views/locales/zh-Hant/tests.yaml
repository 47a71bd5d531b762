title: "{{problem}}的測資"
name: 名稱
group: 子任務
size: 輸入大小
input: 輸入
answer: 答案
save: 儲存
back: 所有測資
downloadInput: 下載輸入（{{size}}）
downloadAnswer: 下載答案（{{size}}）
meanings: 範例連同答案對所有人公開。隱藏測資只有教師看得到。發給學生的測資會列入每位學生的輸入，答案永不公開。
onlyHandouts: 這道題目不會產生個人輸入，因此不交程式、改交答案的學生，只能作答發給學生的測資。
noHandouts: 目前還沒有。若要開放繳交答案，請在下方勾選測資，標為「發給學生」。
audit: "{{slug}}：{{what}}"
visibility:
  label: 公開方式
  sample: 範例
  secret: 隱藏
  handout: 發給學生
origin:
  label: 來源
  package: 題目包
  added: 教師新增
  recipe: "{{generator}}，大小 {{size}}，種子 {{seed}}"
  generated: 產生器產生
add:
  title: 新增測資
  checked: 每筆輸入都會依所屬子任務的限制檢查，並由參考解產生答案。若你附上答案，會與參考解的答案比對。
  validatedAndSolved: 驗證器會依整道題目的限制檢查每筆輸入，並由參考解產生答案。若你附上答案，會與參考解的答案比對。
  unchecked: 這道題目沒有驗證器與參考解，因此每筆輸入都要附上答案，而且兩者都無法檢查。
  solved: 參考解會算出每筆輸入的答案；你提供的答案會與它比對。沒有驗證器，因此不會檢查輸入。
  validated: 每筆輸入都會經驗證器檢查。沒有參考解，因此都需要附上答案。
  interactive: 互動程式會讀取每筆輸入。只有在互動程式或檢查程式需要時才須提供答案。
  programs: 新增參考解、驗證器或產生器
paste:
  title: 貼上輸入
  limit: 上限 {{size}}，更大的請以檔案上傳。
  optionalAnswer: 答案（選填）
  name: 名稱（選填）
  submit: 新增這筆測資
upload:
  title: 上傳檔案或 zip
  files: 輸入（1.in）與對應的答案（1.ans 或 1.out）
  again: 瀏覽器不會保留檔案，請重新選擇。
  submit: 上傳並新增
generate:
  title: 使用產生器
  generator: 產生器
  size: 大小
  sizeHelp: "{{meaning}}：{{min}} 到 {{max}}"
  seeds: 種子
  seedsHelp: 每個種子一筆測資，例如 1-5, 9，最多 {{limit}} 個。
  submit: 產生並新增
list:
  title_other: "{{count}} 筆測資，第 {{version}} 版"
  download: 全部下載為 zip
  points: "{{score}} 分"
  unscored: 不計分
  select: 選取 {{name}}
  fresh: 剛剛
  empty: 這一頁沒有測資。
selected:
  title: 對勾選的測資
  keep: 維持不變
  submit: 變更
remove:
  selected: 移除勾選的測資…
  one: 移除這筆測資…
  submit: 移除
  help: 日後可能再用到的測資，請先下載。
history:
  title: 版本紀錄
  all: 所有版本
  version: 版本
  change: 變更
  author: 操作者
  when: 時間
task:
  title: 正在檢查測資
  progress: 已檢查 {{done}} 筆，共 {{total}} 筆
  help: 本頁會自動更新。離開後仍會繼續處理。
change:
  added_other: 在 {{groups}} 新增 {{count}} 筆測資（{{visibility}}）：{{names}}
  moved_other: 將 {{count}} 筆測資設為 {{groups}}（{{visibility}}）：{{names}}
  removed_other: 從 {{groups}} 移除 {{count}} 筆測資：{{names}}
  sameVisibility: 公開方式不變
outcome:
  applied: "{{what}}。題目現在是第 {{version}} 版。"
  dryRun: 這是試跑，沒有任何變更。實際執行時會：{{what}}。
  unchanged: 沒有需要變更的內容。
warning:
  alreadyThere: 已有相同的輸入「{{name}}」，因此沒有重複新增。
  emptyAnswer: 答案是空的，因此正確的程式不會輸出任何內容。若是忘了填寫，請移除這筆測資後重新新增。
  equalsSample: 「{{name}}」會發給學生，但它的輸入與範例「{{sample}}」相同，學生看得到答案。
  wasSample: 「{{name}}」原本是範例，學生可能已看過答案。
  empty: 「{{name}}」的輸入是空的。
error:
  notFound: 這道題目沒有名為「{{name}}」的測資。
  batch: 沒有任何變更。請修正下列問題後再試一次：
  noInputs: 找不到輸入檔。請選擇名稱如 1.in 的檔案，或包含這些檔案的 zip。
  answerNeeded: 這道題目沒有參考解可產生答案，請附上答案。
  disagrees: 附上的答案與參考解的答案不同。{{where}}
  contradicts: 測資「{{name}}」的輸入相同，答案卻不同。{{where}}
  noGenerators: 這道題目沒有產生器，請貼上或上傳測資。
  badSize: 大小必須是整數。
  badSeeds: 「{{part}}」不是種子，也不是由小到大的範圍。請輸入最多 15 位數的整數，例如 1-5, 9。
  noSeeds: 請至少輸入一個種子，例如 1-5, 9。
  tooManySeeds: 種子太多了，一次最多 {{limit}} 個。
  onlySamples: 子任務「sample」只能放範例。請將公開方式設為範例，或改選其他子任務。
  lastOfGroup: 這會讓子任務 {{group}} 沒有任何測資，請先為它新增一筆。
  noneSelected: 請至少勾選一筆測資。
  nothingAsked: 請選擇子任務或公開方式。
  stale: 題目剛被變更，因此沒有執行。請再試一次。
  taskGone: 這次變更的報告已不再保留。可從下方的版本紀錄確認是否完成。
  oneInput: --answer 與 --name 只能搭配一個輸入檔。
  ungenerated: "沒有儲存：下列輸入無法產生，學生的個人輸入也會失敗。請先修改產生器或其規模，或修正以下問題："
  noSolver: 產生的輸入需要參考解來算出答案，請先新增。
  outputOnly: 這道題目只繳交輸出，因此所有計分測資都必須發給學生。範例請放在「sample」子任務。
lines: |-
  {{first}}
  {{second}}
untested: 每個有配分的子任務都有測資後才能發布。尚無測資的子任務：{{groups}}。
draft: 這是草稿。測資齊全後：
unlimited:
  about: 有一個子任務沒有額外限制。強化找到的測資、未指定子任務的新測資，以及最大的個人輸入都歸它。目前是 {{group}}。
  automatic: 由測資決定
  automaticHelp: 最後一個子任務，除非另一個子任務的測資明顯較大。
  choose: 無額外限制
  sizes: 留白時，會依該子任務已產生的測資而定。
  onlyOne: 只能有一個子任務設為無額外限制。
renewal:
  answer: 新增的測資「{{name}}」已改用新參考解的答案。
  unsolved: 新參考解在新增的測資「{{name}}」上失敗，因此保留原答案。{{reason}}
  moved: 測資「{{name}}」在這個版本不符合原子任務，已移到 {{group}}。
  setAside: 有一筆新增的測資在這個版本不合法，已先擱置，等之後的版本接受它再放回。{{reason}}
titled:
  label: 給學生看的標題（選填）
  help: 例如「長度為偶數」。即使測資不公開，學生的結果也會用這個標題稱呼它。
  quoted: 「{{title}}」
  tooLong: 測資的標題最多 {{limit}} 個字元。
  change: 修改了測資 {{names}}
