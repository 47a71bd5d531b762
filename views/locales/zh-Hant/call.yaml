onLine: 第 {{line}} 行：{{reason}}
noDriver: 這些函式無法用 {{language}} 撰寫。
noStreams: 函式的引數來自呼叫，因此不使用輸入或輸出檔案。
bad:
  empty: 請輸入一個呼叫，例如 median([3, 1, 2])。
  notACall: "「{{found}}」不是呼叫。請寫成 median([3, 1, 2]) 這樣，或用 # 開始註解。"
  notALiteral: 「{{found}}」這裡應該是一個值。請把每個引數直接寫成數字、加引號的字串、串列、元組、集合或字典。
  computed: 引數不會被運算，請把「{{found}}」處的運算式改成它的值。
  lookalike: 請把 {{found}} 改成半形的 {{meant}}。
  separator: 「{{found}}」前面少了逗號或 {{close}}。
  unclosed: 少了結尾的 {{close}}。
  unfinished: 括號還沒關上，呼叫就結束了。
  openString: 字串少了結尾的 {{quote}}。
  escape: 字串中的跳脫序列 {{found}} 不代表任何字元。
  leftOver: 多出了「{{found}}」。每行請只寫一個呼叫。
  statedResult: 請刪掉「{{found}}」。每個呼叫的結果由參考解給出。
  twice: 引數 {{name}} 給了兩次。
  afterKeyword: 「{{found}}」排在具名引數之後，因此也要有名稱。
  unhashable: 串列、集合或字典不能當作鍵或集合的元素，請改用元組。
  halfDict: 大括號內的項目要全部帶冒號和值（字典），或全部不帶（集合）。
  tooDeep: 值最多只能巢狀 {{most}} 層。
  tooLong: 一個呼叫最長 {{mib}} MiB。
  longNumber: 一個數最多 {{most}} 位。
  tooMany: 一份清單最多 {{most}} 個呼叫。
  unknownFunction: 這道題目沒有函式 {{name}}，只有 {{known}}。
  tooManyArguments: 給 {{head}} 的引數太多了。
  unknownKeyword: "{{head}} 沒有參數 {{name}}。"
  missingArgument: "{{head}} 需要 {{name}} 的值。"
wrong:
  returns:
    returns: "{{call}} 回傳了 {{actual}}，應為 {{expected}}。"
    raises: "{{call}} 回傳了 {{actual}}，但應該引發 {{expected}}。"
  raises:
    returns: "{{call}} 引發了 {{actual}}，但應該回傳 {{expected}}。"
    raises: "{{call}} 引發了 {{actual}}，但應該引發 {{expected}}。"
  argument: "{{call}} 執行後 {{argument}} 是 {{actual}}，應為 {{expected}}。"
hint:
  missing: 你的程式碼沒有定義名為 {{name}} 的函式。請在類別和其他函式之外定義 {{head}}。
  misnamed: 你的程式碼定義了 {{found}}，但函式必須命名為 {{name}}。
  parameters: 你的函式的參數與呼叫不符。請對照 {{head}} 檢查參數的個數和名稱。
  loading: 函式之外的程式碼在呼叫 {{name}} 之前就出錯了，請修正或刪除它。
  input: 你的程式碼在最外層讀取輸入（例如 input()），但這裡沒有輸入。請刪除那幾行：{{name}} 的值由引數傳入。
  inputInside: 你的函式讀取了輸入（例如 input()），但這裡沒有輸入。請使用 {{head}} 的參數。
  exit: 函式還沒回傳，你的程式碼就結束了程式。請使用 return，不要結束程式。
  tooLarge: "{{name}} 回傳的值太大、沒有盡頭，或包含了它自己。"
  printed: "{{name}} 印出了內容，卻沒有回傳值。請用 return 而不是 print 給出結果。"
  noReturn: "{{name}} 沒有回傳值。請檢查每條執行路徑是否都以 return 加上一個值結束。"
  changed: "{{name}} 修改了引數 {{argument}}，呼叫它的人不會預期這一點。請在副本上操作。"
  changedInstead: "{{name}} 修改了引數 {{argument}}，卻沒有回傳值。它應該回傳結果。"
  inPlace: "{{name}} 必須直接修改 {{argument}}。把新的值指派給這個名稱，對呼叫者沒有影響。"
  kind: 你的結果中，應該是{{expected}}的地方卻是{{actual}}。
kind:
  bool: 布林值
  number: 數字
  string: 字串
  list: 串列
  tuple: 元組
  set: 集合
  dict: 字典
  other: 物件
reference:
  failed: 參考解在這個呼叫上失敗了（{{verdict}}）。
  accident: 參考解在這個呼叫上引發了 {{exception}}，看來兩者之一有誤。
  missing: 參考解沒有定義名為 {{name}} 的函式。
  notPlain: 參考解給出了無法比較的值（{{found}}）。結果只能由數字、字串、布林值、None、串列、元組、集合和字典組成。
  neverCalled: 設定要求檢查 {{name}} 的引數，但沒有任何呼叫用到這個函式。
package:
  noSolver: "函式題需要參考解。請在 assay.yaml 中指明，例如「solver: solution.py」。"
  noCalls: 函式題需要呼叫。請在 calls/sample.txt 和 calls/secret.txt 中每行寫一個。
  strayFile: "{{file}} 的名稱不對應任何子任務。呼叫應放在這些檔案中：{{files}}。"
  noKind: "這個題目包有 calls/，因此 assay.yaml 必須寫上「kind: function」。"
  unfit: 函式題不能有 {{part}}。
  exported: 其他評測系統無法呼叫函式，只會把每個呼叫當作完整程式的輸入，因此這個題目包只適用於 Assay。
judged:
  called: 只需撰寫題目要求的函式。評測系統會呼叫它們並比較回傳值，因此不要讀取輸入。印出的內容不列入評測。
  afresh: 每個呼叫都重新開始，並各自享有完整的時間限制。
  values: 字串和整數必須完全相同。串列講究順序，集合和字典則不講究。
  floats: 小數結果的誤差不超過其大小的百萬分之一，且不超過 0.001，即為正確。小於 0.000000001 或第十二位有效數字之後的誤差一律不計。
  arguments: "{{names}} 執行後引數的內容也會被比較。"
