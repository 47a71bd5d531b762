nothingFound: 在「{{name}}」中找不到題目。Assay 接受含 problem.yaml 的 ICPC（Kattis、DOMjudge）題目包、含 problem.xml 的 Polygon 題目包、Hydro 匯出檔、DMOJ、SYZOJ 與 UOJ 的測資包、FPS XML 檔案，以及 1.in、1.out 這類成對的測資檔案。
nestedArchive: 「{{name}}」是匯入內容中的另一個壓縮檔。請以 zip 或資料夾單獨匯入。
otherJudge: "{{file}} 是 {{judge}} 的設定檔，Assay 無法讀取。少了其中的檢查程式、子任務與配分，評測結果可能有誤。若測資用不到這些，請刪除 {{file}}，再以成對測資匯入。"
leadsOutside: 已略過「{{file}}」：它是失效的連結，或指向壓縮檔之外。
missingFile: "{{file}} 提到的「{{name}}」不在題目包中。"
missingSetting: "{{file}} 缺少「{{name}}」。"
badSetting: "{{file}}：「{{name}}」不能是「{{value}}」。"
badDependency: "{{file}}：子任務「{{group}}」依賴的「{{other}}」不存在，或形成循環依賴。"
groupTwice: "{{file}} 有兩個名為「{{group}}」的子任務。"
emptyGroup: "{{file}}：子任務「{{group}}」有配分，卻沒有測資。"
noPoints: "{{file}}：所有測資都沒有配分。"
noAnswer: 「{{file}}」沒有答案，也沒有能產生答案的解答程式。請補上答案或將它移除。
twoAnswers: 「{{first}}」與「{{second}}」是「{{name}}」的兩份不同答案。請移除錯誤的那份。
programLeftOut: 已略過「{{file}}」。{{reason}}
onlyCpp: 提交的程式須與 {{file}} 一起編譯，因此只接受 C++。
garbled: zip 檔裡有些檔名不是 UTF-8（可能是 Big5 或 GBK），所以會顯示成亂碼，例如「{{name}}」。檔案內容不受影響。若要保留檔名，請改用 UTF-8 檔名重新壓縮。
noEffect: "{{file}}：「{{name}}」在這裡沒有作用；在題目包原本的評測系統上，它也不影響評測結果。"
notApplied: "{{file}}：未採用「{{name}}」，Assay 對此有自己的規則。"
scaled: "{{file}}：各項分數合計為 {{total}}，已依比例換算為 100 分。"
unusedFiles: "{{file}} 沒有用到這些檔案，已略過：{{names}}。"
otherLanguages: "{{file}}：「{{name}}」提到了本站沒有的語言，已略過：{{languages}}。"
asGiven:
  kept: 測資保留了原有的換行字元、BOM，也沒有補上結尾的換行，因為整理之後「{{file}}」無法通過。
  failsEitherWay: 題目附帶的解法「{{file}}」無法通過測資「{{name}}」（{{verdict}}），不論是否整理換行字元都一樣。請檢查解法與測資。
xml:
  broken: "{{file}} 第 {{line}} 行不是正確的 XML（{{detail}}）。"
  cutShort: "{{file}} 的 XML 尚未結束，檔案可能不完整。請重新匯出或下載。"
  tooLarge: "{{file}}：這個 <{{element}}> 超過 {{limit}} MiB。請將測資成對壓成 zip 後匯入。"
polygon:
  otherTestset: 已略過測資集「{{name}}」：只評測主要的測資集。
  noPromise: 已略過「{{file}}」：標籤「{{tag}}」沒有預期的評測結果。
  missingTest: 題目包中沒有「{{file}}」，也沒有能印出它的產生器。請從 Polygon 下載 Linux 版的完整題目包。
  testCount: problem.xml 的 test-count 是 {{stated}}，卻列出 {{listed}} 筆測資。
hydro:
  detail: "{{file}}：沒有採用「detail: {{value}}」。在這裡，學生一律看不到隱藏測資的內容與檢查程式的訊息；能得到哪些協助由題目設定決定。"
  notFound: 與 Hydro 一樣，「{{file}}」不列入評測，因為 Hydro 只認得名稱中有編號的測資。若要使用，請在 config.yaml 中列出，或重新命名。
  scaled: "{{file}}：正確的程式在 Hydro 上得 {{total}} 分，這裡按比例換算為 100 分。"
  checkerUnused: checker_type 是「{{type}}」，因此與 Hydro 相同，不使用「{{file}}」。
  handedOut: 這是提交答案題，學生可以下載每個輸入檔。請確認其中沒有只給檢查程式看的內容。
fps:
  unread: "{{file}}：已略過 <{{name}}>，它不影響評測結果。"
  tooMany: "{{file}} 的題目超過 {{limit}} 題，其餘未讀取。"
  alternating: 沒有 test_output，因此將每第二個 test_input 視為前一個的答案。
  counts: "{{file}} 有 {{inputs}} 個 test_input、{{outputs}} 個 test_output，無法判斷如何配對。"
  spareOutputs: 已略過沒有對應輸入的 test_output（共 {{number}} 個）。
  unwrapped: 已略過 {{language}} 解答：它與題目的 prepend、append 不相符。
  otherLanguages: 已略過下列語言的解答：{{languages}}。
  noLimit: 未指定 {{name}}，已採用預設值。
  remote: 測資存放在另一個評測系統（{{judge}}），不在檔案中。
plain:
  otherFileNames: 沒有採用「{{file}}」，程式將使用標準輸入輸出。只有 input.name 與 output.name 分別寫著 NAME.in 與 NAME.out 時，才能使用檔案讀寫。
  usualLimits: 未指定限制，已採用 {{seconds}} 秒與 {{memory}} MiB。
  equalGroups: 資料夾 {{groups}} 成為配分相同的子任務，每組全對才得分。
  bundled: "{{file}} 未說明子任務的計分方式。取各子任務最低分時總分恰為 100，因此採用此方式。"
  summed: "{{file}} 未說明子任務的計分方式，已採用各測資得分的總和。"
  unclearProgram: 評測結果可能取決於「{{file}}」，但無法判斷如何編譯或呼叫它。請提供一份名為 checker.cpp 的 testlib 原始碼，或將它移除。
  notStatement: 已略過「{{file}}」：無法確定它是題目敘述。若要使用，請命名為 problem 或 statement。
  twoConfigs: 「{{first}}」與「{{second}}」都是同一題的設定。請一次匯入一題，或移除其中之一。
