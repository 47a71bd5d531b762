notZip: "「{{name}}」不是可以開啟的 zip 檔：檔案已損毀，或是 RAR、7z 等其他壓縮格式。請重新壓縮成一般的 zip 檔；只改副檔名是不夠的。"
encrypted: "「{{name}}」設有密碼，不是可以使用的 zip 檔。請重新壓縮，不要設定密碼。"
garbled: "「{{name}}」裡有些檔名不是 UTF-8（可能是 Big5 或 GBK），所以會顯示成亂碼；檔案內容不受影響。若要保留檔名，請直接上傳檔案，或改用 UTF-8 檔名壓縮。"
tooMany: "檔案太多。一次最多 {{limit}} 個，zip 檔裡的也算在內。"
tooLarge: "檔案太大。解壓縮後一次最多 {{limit}} MiB。"
twoOutputs: "「{{first}}」和「{{second}}」都是輸入「{{input}}」的輸出，但內容不同。請只送出其中一個。"
skipped:
  outside: "已略過「{{name}}」：路徑指向上傳內容之外。"
  link: "已略過「{{name}}」：這是符號連結。"
  nested: "已略過「{{name}}」：這是 zip 檔裡的壓縮檔。請另外以 zip 檔上傳。"
  notTest: "已略過「{{name}}」：檔名不像輸入（1.in）或答案（1.out、1.ans）。"
  noInput: "已略過「{{name}}」：這是答案，但沒有同名的輸入。"
  twoInputs: "已略過「{{name}}」：無法判斷它是「{{first}}」還是「{{second}}」的答案。"
  twoAnswers: "已略過「{{first}}」和「{{second}}」：兩者都是輸入「{{name}}」的答案，但內容不同。"
  unknownOutput: "已略過「{{name}}」：檔名與你目前的輸入都不相符。請沿用輸入的檔名，把 .in 改成 .out。"
fileTooLarge: "{{name}} 超過 {{limit}} MiB，只有測資可以這麼大。"
compression: 「{{name}}」是以少見的方法（如 Deflate64 或 LZMA）壓縮的 zip。請改用一般的 Deflate 重新壓縮。
damaged: zip 檔「{{name}}」已損毀：「{{file}}」解壓縮後與原本的內容不符。請重新下載或重新壓縮。
twice: zip 檔在路徑「{{name}}」有兩份不同的內容。請只保留一份後重新壓縮。
tooDeep: 資料夾的層數超過 {{limit}} 層。
archiveTooLarge: 檔案太大，無法匯入。上限為 {{limit}} MiB。
missing: 「{{name}}」不是現有的檔案或資料夾。
otherArchive: 「{{name}}」不是 zip，而是 {{kind}} 壓縮檔。請先解壓縮，再重新壓縮成 zip；只改檔名是不夠的。
