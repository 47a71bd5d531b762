job: 比對程式
title: 相似程式碼 · {{assignment}}
caution: 這些只是供查看的線索，不是結論。上同一堂課的學生可能寫得很像，請先閱讀程式碼並與學生談過再下判斷。
problems: 題目
progress: 已讀取 {{done}} / {{total}} 份程式。
stale: 以下是上一次的比對結果。
compared_other: 已比對 {{count}} 對學生。
usual: 本班有一半的配對相似度不超過 {{median}}%，四分之三不超過 {{high}}%。
noUsual: 數量太少，看不出這題一般的相似度。
alike: 相似度
earlier: 先提交
later: 後提交
identical: 檔案完全相同
notGraded: 非計分的提交
look: 並排查看
back: 所有配對
pairAlike: 這兩份程式的相似度為 {{alike}}%。
marks: 相符的片段編號相同，並可互相跳轉。
part: 片段 {{part}}，第 {{first}}–{{last}} 行
unlisted: 這兩筆提交不在目前列出的配對中，因此沒有標記，也沒有相似度。
tooFew: 有兩位學生繳交程式後才會比對。
noPairs: 沒有可列出的配對：這些程式自行撰寫的部分並不相同、語言不同，或短得無從判斷。
noProblems: 這份作業還沒有題目，請到作業設定中加入。
tooShort_other: "{{count}} 位學生的程式碼短得無從判斷"
tooShortAbout: 扣除起始程式碼與多數同學共有的部分後所剩太少，相符也可能只是巧合，因此不給相似度。
cut: 下列程式太長，只比對了開頭：
noSuchProblem: 這份作業沒有「{{slug}}」這道題目。
noSuchPair: 這不是本作業同一題的兩份程式。
starter:
  title: 起始程式碼
  set: 使用中
  about: 貼上這題發給全班的程式碼，例如範本或課堂範例。比對時會扣除這些內容；編輯器的起始程式碼與題目敘述中的程式碼已自動扣除。學生看不到這裡的內容。
  save: 儲存並重新比對
  saved: 已儲存起始程式碼。
  tooLarge: 起始程式碼最多 {{kib}} KiB。
  whichProblem: 請用 --problem 指定起始程式碼屬於哪一題。
