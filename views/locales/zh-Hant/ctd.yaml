badScript: "{{file}} 第 {{line}} 行：{{cause}}。"
tooLong: "{{file}} 超過 checktestdata 腳本的上限 {{kib}} KiB。"
refused: "第 {{line}} 行：{{cause}}。請見 {{file}} 第 {{scriptLine}} 行的 {{command}}。"
stopped: "{{file}} 在第 {{scriptLine}} 行的 {{command}} 被中止：{{cause}}。"
cause:
  unexpected: "這裡應該是{{wanted}}，卻出現「{{found}}」"
  scriptEnds: "這裡應該是{{wanted}}，腳本卻結束了"
  inputEnds: "這裡應該是{{wanted}}，輸入卻結束了"
  lineEnds: "這裡應該是{{wanted}}，這一行卻結束了"
  emptyLine: 輸入應該在這裡結束，卻多了換行
  range: "{{found}} 不在 {{min}} 到 {{max}} 之間"
  namedRange: "{{name}} 是 {{found}}，但必須滿足 {{min}} ≤ {{name}} ≤ {{max}}"
  places: "{{found}} 必須有 {{places}} 位小數"
  untrue: 條件不成立
  untrueFor: "{{values}} 時條件不成立"
  repeats: "{{name}} = {{found}} 與 {{other}} 重複"
  uneven: "{{names}} 的索引不一致"
  undefined: "{{name}} 沒有值"
  count: "{{found}} 不能當作個數"
  exponent: "{{found}} 不能當作指數"
  byZero: 算式除以零
  notNumber: "算式需要數字，卻得到 {{found}}"
  notInteger: "算式需要整數，卻得到 {{found}}"
  notString: "算式需要字串，卻得到 {{found}}"
  regex: "正規表示式「{{regex}}」的第 {{at}} 個字元有誤"
  escape: "「{{found}}」不是一個位元組，最大是 \\377"
  unclosedQuote: 引號沒有結束
  unclosed: "{{found}} 缺少 END"
  stray: "這個 {{found}} 沒有對應的區塊"
  separator: 分隔指令不能是迴圈或 IF
  testAsValue: 這裡應該是值，卻出現條件
  tooDeep: "區塊和括號最多 {{most}} 層"
  longFormula: "一個指令最多有 {{most}} 個運算子"
  endless: 以這份輸入的大小來說步驟太多，可能永遠不會結束
  memory: 變數存放的資料太多
  hugeNumber: "有數字超過 {{most}} 位"
wanted:
  text: "「{{text}}」"
  command: 指令（例如 INT 或 NEWLINE）
  name: 小寫的名稱
  value: 數字、字串或名稱
  comparison: 比較運算（例如 <=）
  notation: 「FIXED」或「SCIENTIFIC」
  space: 一個空格
  lineEnd: 行尾
  inputEnd: 輸入的結尾
  integer: 一般寫法的整數
  number: 一般寫法的數字
  scientific: 像 1.5e3 這樣的數字
  match: "符合「{{text}}」的文字"
