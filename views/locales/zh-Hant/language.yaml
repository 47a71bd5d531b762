unknown: 沒有「{{language}}」這個程式語言。請從這些當中選擇：{{known}}。
unavailable: 這台電腦無法評測 {{language}}。{{reason}}
missing: 在 PATH 中找不到可用的 {{program}}。請安裝後重新啟動 Assay。
install: 在 PATH 中找不到可用的 {{program}}。請安裝（Debian 或 Ubuntu：{{install}}）後重新啟動 Assay。
selfTestFailed: 已安裝，但測試用的小程式未能在沙箱中印出「hello」：{{detail}}
badConfig: "{{file}} 的內容有誤：{{detail}}"
cause:
  aborted: 程式自行中止（abort）。
  arithmetic: 除以零：整數除以 0 或對 0 取餘數（少數情況是最小的整數除以 −1）。
  assertion: 斷言（assert）不成立。
  badAccess: 存取了無效的記憶體。請檢查索引是否超出陣列、陣列是否太小，或容器是否為空。
  badIndex: 索引超出範圍。
  badNumber: 有一段文字無法轉成數字：它可能是空的、含有其他字元，或超出該型別的範圍。
  badSize: 陣列或字串的大小不合理，例如是負數。
  compileMemory: 編譯器的記憶體用盡。
  compileOutput: 編譯器的輸出過多。
  compileTime: 編譯時間過長。
  corruptedMemory: 記憶體內容遭到破壞。請檢查是否寫到陣列之外，或重複釋放記憶體。
  disk: 程式寫入檔案的資料過多。
  divisionByZero: 除以零。
  endOfInput: 輸入已經結束，程式仍試圖讀取。
  exception: 程式因未處理的例外而停止。
  exitStatus: 程式的結束代碼不是 0。
  file: 程式試圖開啟它無法使用的檔案。請確認題目規定的輸入方式。
  forbidden: 程式向系統要求了這裡不允許的功能，例如建立行程或使用網路。
  hugeGlobals: 全域陣列太大，合計超過 2 GiB。
  missingKey: 查詢的鍵不在字典、map 或集合中。
  missingModule: 程式匯入了這裡沒有的模組。只能使用標準函式庫。
  noMain: 程式沒有可作為起點的 main 函式。
  noOutputFile: 程式沒有寫出 {{file}}。本題的輸出必須寫入這個檔案。
  nullValue: 程式使用了不存在的值：空指標、null、None 或 undefined。
  outOfMemory: 程式要求的記憶體超過限制。
  process: 程式試圖啟動另一個行程，這是不允許的。
  recursionLimit: 遞迴深度超過 Python 的上限。若確實需要這麼深，請用 sys.setrecursionlimit 調高上限。
  signal: 程式被訊號終止。
  stackOverflow: 堆疊溢位：遞迴沒有終止或太深，或是區域陣列太大。
  threads: 程式啟動的執行緒過多。
  trap: 程式執行到不該執行的位置。請檢查是否有函式缺少 return、空指標或除以零。
  unknownName: 使用了尚未定義的名稱。請檢查拼字。
  valueCount: 值的個數與變數的個數不符。請檢查每一行輸入的切割方式。
  waiting: 程式因等待或休眠太久而被停止，並非因為計算太久。
