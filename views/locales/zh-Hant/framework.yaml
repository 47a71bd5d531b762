kind:
  explaining: 這題以單元測試評測，因此不會搜尋出錯的輸入。請閱讀未通過測試的訊息。
  hardening: 單元測試題不適用測資強化。
  ownInput: 這題以單元測試評測，因此只能用公開的測試試跑程式。
  solver: 單元測試題的答案寫在測試裡，因此沒有參考解。請把該程式存為通過的範例解答。
  files: 單元測試題不讀取輸入，因此不能設定檔名，也不能設為只交答案。
  checkCommand: "{{problem}} 以單元測試評測，沒有輸出可以檢查。請用 assay judge 評測程式。"
  judged: 單元測試會呼叫你的程式碼並檢查它的行為。印出的內容不計分。
  alone: 每個測試都重新開始，並享有完整的時間限制，所以當掉或無窮迴圈只會影響該測試。
unknown: 這些檔案裡找不到測試。Assay 能執行為 pytest、unittest、JUnit 5、node:test、doctest 和 Catch2 撰寫的測試。
junit4: "{{file}} 是為 JUnit 4 或更早的版本撰寫的。Assay 執行的是 JUnit 5，其 import 以 org.junit.jupiter 開頭。"
catch3: "{{file}} 引入了 Catch2 第 3 版的標頭檔。Assay 執行的是第 2 版的單一標頭檔，請改為引入 <catch2/catch.hpp>。"
mixed: 這些檔案含有多個框架的測試：{{frameworks}}。一道題目只能使用一個框架。
noSolutionName: Assay 無法從 {{file}} 判斷學生該繳交哪個檔案。請在測試中匯入或引入該檔案。
notBuilt: 無法用已安裝的版本建置 Assay 的測試執行程式。
notCompiled: 測試無法與解答一起編譯：{{log}}
notListed: "{{framework}} 無法搭配解答載入測試：{{log}}"
noTests: "{{framework}} 在 {{files}} 裡找不到可執行的測試。"
tooMany: 這些檔案含有 {{count}} 個測試，而一道題目最多只能有 {{limit}} 個。
solutionFails: 每個測試單獨執行時，解答都必須通過，但「{{title}}」的結果是{{verdict}}。{{detail}}
wrongLanguage: 這題的測試以 {{framework}} 執行，因此只接受測試所用的語言。
hiddenDoNotCompile: 你的程式碼無法與隱藏的測試一起編譯。請對照題目敘述檢查每個名稱和型別。
unreported: 測試還沒完成，程式就結束了。
skipped: 這個測試被略過，因此不算通過。
tampered: 你的程式碼替換了測試框架的一部分，因此這個測試不予計分。
unavailable: 這題的測試需要 {{framework}}，但它無法在這台評測機上運作。{{reason}}
install: 尚未安裝。安裝方式：{{install}}
needsLanguage: 它需要 {{language}}。
doctor: 測試框架（供單元測試題使用）：
