doesNotCompile: |-
  {{file}} 無法編譯：
  {{log}}
outOfMemory: "{{subject}}時用了太多記憶體，已被中止。"
printedTooMuch: "{{subject}}時輸出超過 {{mib}} MiB，已被中止。"
illegalInput: 驗證器不接受這筆輸入：{{detail}}
noSolver: 這道題目沒有參考解。
badReply: "{{subject}}失敗：「{{method}}」的回傳值不符合工具包的格式。"
running: 執行「{{command}}」
scriptsTooLarge: 題目包裡的程式碼合計超過 {{mib}} MiB。
