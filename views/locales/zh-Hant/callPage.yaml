call: 呼叫
sampleCall: 範例呼叫
secretCall: 隱藏呼叫
expectedValue: 預期結果
got: 實際結果
calls: 呼叫
more: 另有 {{count}} 個呼叫未列出。
printedDuring: 印出的內容：
printedHeading: 印出的內容：
failedOn: "{{call}}：{{verdict}}。"
failedOnSecret: "某個隱藏呼叫的結果：{{verdict}}。"
printed: 印出的文字與錯誤訊息，不列入評分。
write: 請實作以下函式
outcome:
  raises: 拋出 {{raises}}
  leaves: "{{returns}}，並使 {{leaves}}"
did:
  return: 回傳了 {{returns}}
  raise: 拋出了 {{raises}}
  leave: 使 {{leaves}}
  both: 回傳了 {{returns}} 並使 {{leaves}}
  fail: 因錯誤而中止
expected: "{{did}}，預期為 {{expected}}"
expectedRaise: "{{did}}，預期應拋出 {{raises}}"
sentence: "`{{call}}` {{finding}}"
smallest: 目前找到讓你的程式出錯的最小呼叫
smallestHeading: 目前找到的最小失敗呼叫：
howToWrite: 只要寫函式。系統會替你呼叫，所以請回傳結果，不要讀取輸入。
run:
  own: 試試自己的呼叫
  yourCall: 你的呼叫
  submit: 執行這個呼叫
  help: 引數須直接寫出值。
  notYetSolved: 結果未經比對。解出這道題目之後，才會顯示自訂呼叫的預期結果。
path:
  title: 三個步驟就能出題。
  calls: 提供解法與幾個呼叫
  checklist: 檢查與發布
edit:
  solution: 參考解
  about: 請像學生一樣寫出函式。每個呼叫的預期結果都由它算出，學生看不到它。
  samples: 範例呼叫
  samplesHelp: 一行一個。學生看得到這些呼叫與結果。
  secret: 隱藏呼叫
  secretHelp: 一行一個。分數來自這些呼叫，學生看不到。
  syntax: "不論使用哪種語言，引數都照 Python 的寫法直接寫出值。註解以 # 開頭，學生看不到。"
  busy: 正在執行呼叫…
  values: 預期結果
  unsavedValues: 預期結果（尚未儲存）
  nothing: 你的解法算出的結果會顯示在這裡。
  long: 有 {{count}} 個呼叫太長，無法在這裡編輯，但會保留，並列在「測資」頁。
  change: 更改了解法或呼叫
  open: 編輯解法與呼叫
  addAbout: 每筆測資是一個呼叫，結果由參考解算出。
  addOne: 新增一個呼叫
  exposed: "{{call}} 同時是範例呼叫與隱藏呼叫，學生看得到它的結果。"
  raising: 你的解法在 {{call}} 拋出 {{raises}}，因此學生的函式也必須拋出它。
  comparing: 浮點數的比對
  tolerance: 浮點數只要夠接近預期結果就算正確。兩格都留空則採用一般規則，也可以填入 0.01 之類的誤差。兩格都填時，符合其中一種即可。
error:
  noCalls: 請至少提供一個呼叫，例如 median([3, 1, 2])。
  inList: "{{list}}：{{reason}}"
  line: "{{list}}第 {{line}} 行"
  illegal: "{{place}}：{{reason}} 請修改這個呼叫，或先更改輸入格式。"
  notFunction: 這不是函式題，所以沒有呼叫。
check:
  noCalls: 還沒有解法與呼叫。
  noSecret: 沒有隱藏呼叫，而分數只來自隱藏呼叫。
  samples: 學生看得到 {{count}} 個範例呼叫。
  noSamples: 沒有範例呼叫，學生看不到任何例子。
  secret: 有 {{count}} 個隱藏呼叫。
  constant: 所有隱藏呼叫的結果都相同，永遠回傳該值的函式就能拿到它們的全部分數。
