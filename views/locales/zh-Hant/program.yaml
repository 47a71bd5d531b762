noLanguages: 伺服器上沒有安裝任何程式語言。管理員可以執行「assay doctor」查看安裝方法。
notOffered: 這個網站無法執行程式。{{reason}}
unknownLanguage: 這裡不提供「{{language}}」。請從這些語言中選擇：{{languages}}。
tooLarge: 程式碼最多 {{kib}} KiB。
empty: 程式是空的。請寫下程式，或選擇程式檔。
title: 提交程式
ways: 作答方式
signIn: 登入後即可撰寫、執行並提交程式。
language: 語言與時限
file: 或選擇檔案或 zip
source: 你的程式
submit: 提交程式
keys: Ctrl/⌘+Enter 執行；按 Esc 再按 Tab 離開編輯器。
languages: 版本、指令與限制
allowed: 每筆測資 {{seconds}} 秒
streams: 請從標準輸入讀取，並寫到標準輸出。
fileIo: 請讀取檔案 {{name}}.in 並寫入檔案 {{name}}.out，不要使用標準輸入輸出。
sourceLimit: 原始碼檔案最大為 {{size}}。
fileAndText: 檔案 {{name}} 與輸入框中的程式不同，因此兩者都未送出。再送一次會使用輸入框的內容；或清空輸入框後重新選擇檔案。
garbled: 這份原始碼不是 UTF-8（可能是 Big5），部分文字會顯示為 �。出現在註解裡並不影響評測；如果程式要印出這些字，請把檔案另存為 UTF-8 再重新選擇。
draft:
  kept: 你的 {{language}} 程式碼已保留，切換回去就能看到。
  replaced: 你原本的草稿已保留。
  bring: 把它放進編輯器
run:
  old: "這是舊的結果：程式或輸入在執行後改過了。請再執行一次。"
  samples: 執行範例
  own: 試試自訂輸入
  yourInput: 你的輸入
  input: 執行這筆輸入
  inputHelp: 最多 {{size}}。
  busy: 正在編譯與執行…
  interrupted: 執行結束前連線中斷，請再試一次。
  underWay: 你的上一次執行還沒結束，請稍後再試。
  tooFrequent: 執行太頻繁，請在 {{seconds}} 秒後再試。
  notHere: 這台伺服器本身不執行程式，因此無法試跑，但仍可提交。
  noSamples: 這題沒有範例，請提供自訂輸入。
  inputTooLarge: 自訂輸入最大為 {{mib}} MiB。
  compiler: 編譯器訊息
  finished: 執行完畢
  usage: "{{ms}} 毫秒 · {{memory}}"
  answer: 答案
  output: 你的輸出
  noOutput: 你的程式沒有任何輸出。
  stderr: 標準錯誤輸出
  illegal: 這筆輸入不符合題目規定，測資中不會出現。{{reason}}
  illegalHasNoAnswer: 不合規定的輸入沒有答案可供比對。
  notYetSolved: 輸出未經比對。解出這題後，才會顯示自訂輸入的答案。
  noSolver: 這題沒有參考解，因此輸出未經比對。
  solverFailed: 題目本身的程式處理這筆輸入時失敗，因此輸出未經比對。請告訴老師。
  noSubmission: 試跑不算提交。
  ownOpenInput: 沒有檢查輸出，因為這樣會洩漏你尚未回答的專屬輸入的答案。
extraMemory: 可在記憶體限制之外多用 {{mib}} MiB，供執行環境使用。
noneOfItsLanguages: 這題只接受 {{languages}}，但伺服器沒有安裝。
binary: 這個檔案不是原始碼。
sourceOnly: 請選擇你寫程式的檔案（例如 .cpp 或 .py）或它們的 zip，而不是 .exe 或 Word 文件。
hint:
  language: 這看起來是 {{meant}} 程式，但你選的語言是 {{chosen}}。
  switch: 改用 {{language}}
  fullWidth: 第 {{line}} 行有全形字元「{{sign}}」，程式裡要用半形的「{{plain}}」。請把輸入法切換成英文半形後重打。
  fullWidthSpace: 第 {{line}} 行有全形空白。請把輸入法切換成英文半形，重打這一行的空白。
  windowsHeader: "{{header}} 只有 Windows 才有。請刪掉這行 #include 以及用到它的地方（例如 getch()、Sleep()）：在這裡，程式結束前不需要暫停。"
