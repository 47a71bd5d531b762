title: 評測方式
handIn: 繳交內容
outputs: 輸出檔案
outputOnly: 請繳交輸出，而不是程式。每筆輸入以最好的一次輸出計分。
spacing:
  free: 輸出會逐詞與答案比對，空白與換行的多寡不影響結果。
  exact: 輸出的每個空白與換行都必須和答案相同。
lines:
  filled: 輸出會逐行與答案比對，空行與行內空白的多寡不影響結果。
  indented: 輸出會逐行與答案比對，空行與空白的多寡不影響結果，但行首有無空白必須和答案相同。
  tokens: 輸出會逐行與答案比對，行內空白的多寡不影響結果。
  trimmed: 輸出會逐行與答案比對，只忽略行尾空白與結尾的空行。
  exact: 輸出會逐行與答案比對，每個空白都必須相同。
  strict: 輸出會逐行與答案比對，每個空白都必須相同，結尾的空行也不例外。
caseMatters: 區分大小寫。
caseIgnored: 不區分大小寫。
absolute: 數字與答案相差不超過 {{absolute}} 即為正確。
relative: 數字的相對誤差不超過 {{relative}} 即為正確。
either: 數字的絕對誤差不超過 {{absolute}}，或相對誤差不超過 {{relative}}，即為正確。
ownComparisons: 部分測資另有比對規則，請見題目敘述。
checker: 輸出由檢查程式評判。若正確答案不只一個，任何一個都會通過，即使與範例不同。
interactive: 這是互動題：你的程式透過標準輸入與標準輸出和評測程式對話。
flush: 每輸出一行都要清空緩衝區，否則雙方會互等到逾時：C 用 fflush(stdout)，C++ 用 endl，Python 用 flush=True，Java 用 System.out.flush()。
included: 評測時會依語言把題目附帶的檔案放在你的原始碼旁：{{files}}。
joined: 題目會在你的程式碼前後加上程式碼，請只寫題目要求的部分。
rates:
  time: 部分語言的時間限制按倍數計算：{{rates}}。
  memory: 部分語言的記憶體限制按倍數計算：{{rates}}。
ownLimits: 各筆測資有各自的限制：{{seconds}} 秒、{{mib}} MiB。
scoring:
  all: 所有測資都正確才能得分。
  sum: 每筆測資各自計分。
  min: 以表現最差的測資計分。
groups_other: "{{count}} 個子任務的計分方式"
earned: 規則
needs: 須先通過：
