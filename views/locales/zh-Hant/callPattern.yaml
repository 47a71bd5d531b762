needsFunction: "函式題的格式要以「function median(xs)」這樣的一行開頭，並在其下縮排，每個引數各寫一行。"
noSuchParameter: "上面的「function」那一行沒有參數「{{name}}」。"
undescribed: "沒有說明「{{name}}」可以是什麼。請在這一行下面縮排，寫上「{{name}}: 1..100」這樣的一行。"
notConstant: "這裡的範圍只能用數字。像「k < len(xs)」這樣的限制請另寫一行。"
needsBrackets: "放在其他串列裡的串列或字串要加上圓括號，例如「list of (list of 0..9, length 3), length 3」。"
total: "{{name}} 不能這樣用。請寫成 len(xs)、sum(xs) 或 max(xs)。"
noForm: "格式只允許這些呼叫：{{forms}}。"
unfit: "引數 {{name}} 不符合它的格式：{{shape}}。"
broken: "這個呼叫違反了條件 {{condition}}。"
unmet: "無法產生符合格式的 {{call}} 呼叫。請檢查各項範圍與條件能否同時成立。"
about: 格式說明每個引數可以是什麼。網站用它和參考解，找出讓學生的函式出錯的最小呼叫。
originHelp:
  learned: 它依照你的呼叫，說明每個引數可以是什麼。請對照題目敘述，修正不同之處。確認之前，它只用來尋找出錯的呼叫；確認之後，也會用來檢查新的呼叫和補強測資。
  written: 它用來檢查新的呼叫、尋找出錯的呼叫和補強測資。
  none: 先為函式寫一行，再於其下為每個引數各寫一行。呼叫範例會隨你輸入的內容更新。
examples:
  title: 呼叫範例
  about: 每一個都應該是題目敘述允許的呼叫。若參考解拋出了你的呼叫都沒有預期的例外，學生不會看到那個呼叫。
  call: 呼叫
syntax:
  head: 一個函式，每個引數各一行
  number: 整數與浮點數
  list: 串列；元組和集合的寫法相同
  text: 字串
  choice: 幾個選項之一
  grid: 串列中的串列
  pairs: 以數對為鍵的字典
  condition: 引數之間的條件
  all: 完整說明在 docs/functions.md。
