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
  badNumber: 有一段文字無法轉成數字：它可能是空的、含有好幾個數字或其他字元，或超出該型別的範圍。請檢查每一行輸入是怎麼切開的。
  badSize: 陣列或字串的大小不合理，例如是負數。
  compileMemory: 編譯器的記憶體用盡。
  compileOutput: 編譯器的輸出過多。
  compileTime: 編譯時間過長。
  corruptedMemory: 記憶體內容遭到破壞。請檢查是否寫到陣列之外，或重複釋放記憶體。
  disk: 程式寫入檔案的資料過多。
  divisionByZero: 除以零。
  endOfInput: 輸入已經結束，程式仍試圖讀取。請檢查是否重複讀取輸入，或留著等待按鍵的暫停。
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
  python2: 這個程式是用 Python 2 寫的。在 Python 3 請寫 print(x)，並以 input() 取代 raw_input()、以 range() 取代 xrange()。
  recursionLimit: 遞迴深度超過 Python 的上限。若確實需要這麼深，請用 sys.setrecursionlimit 調高上限。
  signal: 程式被訊號終止。
  stackOverflow: 堆疊溢位：遞迴沒有終止或太深，或是區域陣列太大。
  threads: 程式啟動的執行緒過多。
  trap: 程式執行到不該執行的位置。請檢查是否有函式缺少 return、空指標或除以零。
  unknownName: 使用了尚未定義的名稱。請檢查拼字。
  valueCount: 值的個數與變數的個數不符。請檢查每一行輸入的切割方式。
  waiting: 程式因等待或休眠太久而被停止，並非因為計算太久。
  notFlushed: 程式與評測程式都在等待對方。每輸出一行後，是否有清空（flush）輸出緩衝區？
slip:
  mainType: "main 必須回傳 int。請把 void main() 改成 int main()；若用了 #define int long long，請寫 signed main()。"
  gets: 這裡不能用 {{name}}()：gets 已從語言標準中移除。請用 fgets(s, sizeof s, stdin) 讀入一行（會保留換行字元），C++ 也可以用 getline。
  visualStudio: "{{name}} 是 Visual Studio 的函式，這裡沒有。請改用 {{plain}}，並拿掉緩衝區大小等多出來的引數。"
  pause: "{{name}}() 屬於 Windows 主控台，這裡沒有。請刪掉它：在這裡，程式不需要暫停或清除畫面。要讀一個字元，請用 getchar()。"
  windowsFunction: "{{name}}() 不是標準函式，只有 Windows 才有。請改用標準函式，或自己寫一個。"
  bool: "在 C 裡使用 {{name}}，需要 #include <stdbool.h>。"
  inline: 在 C 裡，只標了 inline 的函式可能不會編進程式。請把 {{name}} 宣告成 static inline，或拿掉 inline。
  readIntoPointer: 從 C++20 起，cin >> 不能讀進 char 指標（例如 cin >> s + 1），也不能讀進長度是變數的陣列。請讀進 std::string 或固定長度的陣列，或改用 scanf("%s", s + 1)。如果題目接受 C++14 或 C++17，改選其中之一就能直接編譯。
  nameTaken: 標準函式庫已經用了 {{name}} 這個名稱。請換一個名稱。
  minMax: C 本身沒有 {{name}}()，只是有些 Windows 編譯器會附上。請自己寫這個函式。
  notIncluded: "如果你指的是 C++ 函式庫的 {{name}}，需要引入它的標頭檔（或 #include <bits/stdc++.h>），並加上 std:: 或 using namespace std;。"
  tooNew: 這個編譯器的函式庫還沒有 std::{{name}}。要格式化輸出，請用 printf 或 cout。
  oldHeader: "<{{name}}.h> 是 C++ 標準化之前的寫法。請寫 #include <{{name}}> 和 using namespace std;。"
  missingHeader: 這裡沒有 {{header}} 這個標頭檔。只能使用標準函式庫，而且標頭檔名稱有分大小寫。
  missingLibrary: 這裡沒有 {{name}}。只能使用標準函式庫。
  publicClasses: 一個 Java 檔案的最外層只能有一個 public 類別。除了含有 main 的類別，請拿掉其他類別的 public。
  noBreakSpace: 第 {{line}} 行有不換行空白（{{code}}），它看起來和一般空白一樣，常在從網頁複製程式碼時混進來。請重打這一行的空白，並檢查後面各行。
  invisible: 第 {{line}} 行有看不見的字元或特殊空白（{{code}}），常在複製程式碼時混進來。請刪掉這一行再重打。
  oddCharacter: 程式碼在字串與註解之外，有這個語言不允許的字元，例如全形符號或不換行空白。請重打編譯器指出的那一行。
site:
  globalBounds: 這一行存取到全域陣列的範圍之外。請檢查索引，以及陣列是否夠大。
  localBounds: 這一行存取到區域陣列的範圍之外。請檢查索引，以及陣列是否夠大。
  heapBounds: 這一行存取到容器或以 new、malloc 配置的陣列之外。請檢查索引與大小。
  index: 這一行對大小為 {{length}} 的陣列使用了索引 {{index}}。索引只能從 0 到大小減 1。
  containerIndex: 這一行使用的索引超出 vector、字串或其他容器的範圍。索引只能從 0 到大小減 1。
  emptyContainer: 這一行從空的容器取出元素。
  useAfterFree: 這一行使用了已釋放的記憶體。vector 變大後，原先指向它的指標、參考與迭代器都會失效。
  useAfterScope: 這一行使用了已不存在的區域變數。
  badFree: 這一行釋放了已釋放或從未配置的記憶體。
  nullPointer: 這一行使用了空指標。
  badAddress: 這一行存取了不屬於程式的記憶體。請檢查索引是否遠超出陣列、指標是否未初始化，或 scanf 是否少了 &。
  divisionByZero: 這一行除以 0，或對 0 取餘數。
  overflow: 這一行的運算溢位：結果超出 {{type}} 的範圍。請在運算前轉成更大的型別；若本來就要讓它回繞，請改用無號型別。
  shift: 這一行的位移量是負數，或超過型別的位元數。需要 64 位元的結果時，請寫成 1LL << k。
  stackOverflow: 堆疊在這裡溢位：遞迴沒有終止或太深，或區域陣列太大。
  missingReturn: 從這裡開始的函式執行到結尾，卻沒有回傳值。
  exception: 這一行擲出了例外（{{type}}），但沒有被攔截。
  assertion: 這一行的斷言不成立。
badFileName: 程式不能含有名為「{{name}}」的檔案。請使用簡短的相對路徑，且各段不可以 - 或 @ 開頭。
noSuchMain: 程式從「{{name}}」開始執行，但它的檔案中沒有這個檔案。
tooManyFiles: 一個程式最多只能有 {{limit}} 個檔案。
dialogue: 對話（< 評測程式，> 你的程式）
