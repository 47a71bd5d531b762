wrong: "第 {{line}} 行：應該是「{{expected}}」，卻是「{{actual}}」。"
extra: "第 {{line}} 行：輸出應該已經結束，卻多了「{{actual}}」。"
missing: "第 {{line}} 行：應該還有「{{expected}}」，但輸出已經結束。"
empty: "輸出是空的；開頭應該是「{{expected}}」。"
spacing: "第 {{line}} 行：空白或換行與答案不同。"
hint:
  indent: 每個值都正確，但本題要求行首有無空白和答案相同。
  letterCase: "這裡只有大小寫不同。大寫和小寫字母視為不同的字元。"
  stopsEarly: "已輸出的部分都正確，但提早結束了。請確認程式處理了每一筆資料並執行到最後，而且你送出了完整的輸出。"
  empty: "請確認程式有印出答案，而且你送出的是存放輸出的檔案。"
  extra: "答案已經完整，但後面還有多餘的輸出。請檢查是否留有除錯訊息，或迴圈多跑了一次。"
  prompt: "這一行似乎含有提示文字、標籤或除錯訊息。請只輸出題目要求的內容，讀取輸入時不要印出提示。"
  surplusNumber: "你輸出的數字比答案多。每個數字都算，提示文字或標籤裡的也算，而 1,000 會被當成兩個數字。"
  spacing: "其餘都正確，但這一題的空白和換行必須完全一致。"
  invisible: "你的輸出在這裡有一個看不見的字元：{{code}}（{{name}}）。"
  nul: "你的輸出在這裡有一個看不見的字元：{{code}}（{{name}}）。存成 UTF-16 的檔案會有很多這種字元，請改存成 UTF-8。輸出時超過字串結尾也可能造成這個情況。"
  lookAlike: "你的輸出在這裡有一個外形相似的字元：{{code}}（{{name}}）。這通常來自輸入法或貼上的文字，請改用半形的 ASCII 字元。"
  invalidByte: "你的輸出在這裡有位元組 {{byte}}，不是有效的 UTF-8。可能是檔案用了其他編碼，或程式印出了未初始化的記憶體。"
  rounded: "這是正確的數像 double（浮點數）那樣捨入後的結果。請全程使用整數型別；除法和 pow() 常會得到浮點數。"
  overflow32: "這是正確的數在 32 位元整數溢位後的結果。請改用更大的型別，例如 C++ 的 long long 或 Java 的 long，中間的運算也一樣。"
  overflow64: "這是正確的數在 64 位元整數溢位後的結果。請改用更大的型別，例如 C++ 的 __int128 或 Java 的 BigInteger。"
  offByOne: "這個數差了 1。請檢查迴圈和計數的起點與終點。"
  notation: "數值相同，但寫法不同。請比照範例，留意小數點、前導零、正負號、逗號和指數。"
  tolerance: "這個數超出容許誤差。如果很接近，請多輸出幾位小數，並用 double 而不是 float 計算。"
  notFinite: "這不是有限的數。請檢查是否除以零、對負數開根號，或初始值從未更新。"
  missingBreak: 每個值都對，但本題的換行位置也必須正確。請在這裡換行。
  extraBreak: 每個值都對，但本題的換行位置也必須正確。請把這些值印在同一行。
  missingBlank: 每個值都對，但本題的空白行也必須正確。請看題目要求在哪裡空一行，例如各組之間。
  extraBlank: 每個值都對，但本題的空白行也必須正確。請檢查是否重複印了換行。
  spaces: 每個值都對，但本題一行之中的空白和 Tab 必須完全相同。
  spacesAtEnd: 每個值都對，但本題連行尾的空白也要相同。每個值後面都印一個空白的迴圈會多出一個。
character:
  nul: "NUL 空字元"
  noBreakSpace: "不換行空格"
  fullWidthSpace: "全形空格"
  byteOrderMark: "位元組順序記號"
  zeroWidth: "零寬字元"
  otherSpace: "特殊的空格或分隔字元"
  control: "控制字元"
  invisible: "格式字元"
  fullWidthDigit: "全形數字"
  fullWidth: "全形字母或符號"
  minus: "數學減號"
  dash: "排版用的連接號"
  curlyQuote: "彎引號"
  greek: "希臘字母"
  cyrillic: "西里爾字母"
flags:
  unknown: "「{{flag}}」不是比對選項。可用的選項有 case_sensitive、space_change_sensitive、float_tolerance、float_absolute_tolerance 和 float_relative_tolerance。"
  badNumber: "{{flag}} 後面必須是不小於 0 的數，而不是「{{value}}」。"
  repeated: "{{flag}} 要設定的容許誤差，前面的選項已經設定過了。"
layout:
  indent: 第 {{line}} 行：行首的空白與答案不同。
  missingBreak: 第 {{line}} 行：這一行應該已經結束，卻接著出現「{{actual}}」。
  extraBreak: 第 {{line}} 行：應為「{{expected}}」，但這一行已經結束。
  missingBlank: 第 {{line}} 行：應為空白行，卻是「{{actual}}」。
  extraBlank: 第 {{line}} 行：應為「{{expected}}」，卻是空白行。
  spaces: 第 {{line}} 行：空白與答案不同。
  spacesAtEnd: 第 {{line}} 行：行尾的空白與答案不同。
