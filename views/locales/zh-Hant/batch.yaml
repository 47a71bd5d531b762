title: 批次編輯題目
editTicked: 編輯勾選的題目
editAll_other: 編輯符合條件的全部 {{count}} 題
select: 選取
tick: 選取「{{title}}」
tickAll: 選取本頁所有題目
chosen_other: 已選取 {{count}} 題
noneChosen: 尚未選取題目。請在列表中勾選，或先篩選再選取所有符合的題目。
about: 只需填寫要變更的項目。儲存之前會先顯示預覽。
toList: 回到題目列表
form:
  keep: 維持原樣
  add: 加上這些標籤
  addHelp: 以逗號分隔多個標籤。
  replace: 移除其他所有標籤
  remove: 移除部分標籤
  languagesHelp: 這些題目將只接受勾選的語言。全部不勾則維持原樣。
  preview: 預覽變更
field:
  tags: 標籤
  timeLimitMs: 時間限制
  memoryLimitMiB: 記憶體限制
  languages: 程式語言
none: 無
everyLanguage: 所有語言
label: "{{setting}}："
difference: "{{setting}}：{{before}} → {{after}}"
both: "{{first}}；{{second}}"
refusal: "{{slug}}：{{reason}}"
planning: 已檢查 {{done}} / {{total}} 題
more_other: 其餘 {{count}} 題
outcome:
  refused: 無法變更
  unchanged: 沒有變更
would:
  title: 變更這些題目之前
  changed_other: 將變更 {{count}} 題。
  refused_other: 有 {{count}} 題無法變更。
  rejudged_other: 將重新評測 {{count}} 份提交。
did:
  title: 變更已儲存
  changed_other: 已變更 {{count}} 題。
  refused_other: 已略過 {{count}} 題。
  rejudged_other: 有 {{count}} 份提交正等待伺服器重新評測。
unchanged_other: 有 {{count}} 題不需變更。
toRejudge_other: "{{count}} 份提交需重新評測"
ownLimits_other: 有 {{count}} 筆測資另有自己的限制，維持不變。
inContest: 題目 {{slug}} 屬於進行中的比賽「{{title}}」。參賽者將改以新的限制或語言評測，排名可能改變。
rejudge:
  heading: 重新評測會造成的改變
  mayApply: 不必等待試跑結束，也可以直接套用變更。
allowEmpty: 連空程式也能得分的題目一併發布
again: 重新預覽
apply_other: 變更 {{count}} 題
applySome_other: 變更 {{count}} 題，略過 {{refused}} 題
back: 回到表單
discarded: 已捨棄預覽，沒有任何變更。
gone: 這份預覽已不再保留。請在列表中確認題目，必要時重新選取。
dryRun: 尚未儲存。若要完全照此變更，請把 --dry-run 換成 --revision {{revision}}
error:
  nothing: 請至少填寫一項要變更的內容。
  noProblems: 沒有符合的題目，因此沒有任何變更。
  selection: 請以代號或篩選條件其中一種方式選取題目。
  languages: 「所有語言」與個別語言只能擇一勾選。
  unitTests: 這道題目的語言由它的單元測試決定。
  noLanguage: 這道題目的函式、驅動程式或原始碼規則不支援其中任何一種語言，將沒有人能提交程式。
  outdated: 這些題目已和預覽時不同，因此沒有任何變更。請重新預覽。
  refused_other: '有 {{count}} 題無法變更，因此沒有任何變更。若要變更其餘題目，請在指令加上 --skip-refused，或在 API 請求加上 "skipRefused": true。'
