title: 匯出
open: 匯出這道題目…
about: 其他評測系統也能使用的 ICPC 題目套件。其中含有所有隱藏測資與範例解答，請勿交給學生。再匯入 Assay 時，分數不變。
format:
  domjudge: 這個 zip 可直接上傳到 DOMjudge。用於 problemtools 時，請解壓縮到同名資料夾。
  2025-09: 這是該格式的 2025-09 版，DOMjudge 與 problemtools 無法讀取。
switch:
  domjudge: 改為匯出給 DOMjudge 與 problemtools
  2025-09: 改為匯出 2025-09 版
download: 下載題目套件
warnings: 在別處使用前請注意
needsTests: 子任務 {{group}} 沒有測資，因此還不能匯出這道題目。
wrote_other: 已寫入 {{file}}，共 {{count}} 筆測資。
notZip: 要寫入的檔案必須以 .zip 或 .kpp 結尾，但 {{file}} 不是。
warning:
  weights: 其他評測系統會讓這些子任務的每筆測資配分相同：{{names}}。
  requires: 即使所依賴的子任務未通過，其他評測系統仍會為這些子任務計分：{{names}}。
  pictures: problemtools 只接受 PNG 與 JPEG 圖片，請先轉換：{{names}}。
  twoTypes: 這道題目有兩種類型，而 DOMjudge 與 problemtools 的寫法不同。套件採用 DOMjudge 的寫法。用於 problemtools 時，請把 problem.yaml 的 type 改成清單，例如 [scoring, interactive]。
  included: DOMjudge 不會把題目附帶的檔案加入提交的程式。
  pdfOnly: problemtools 無法讀取只有 PDF 的題目敘述。
  languages: 檢查程式或驗證器所用的語言，其他評測系統未必具備：{{names}}。
  renamed: 這個格式不允許下列檔名，因此已改名，提到它們的程式碼也必須修改：{{names}}。
  lines: 其他評測系統會逐詞而非逐行比對，因此稍微寬鬆。
  numbers: 其他評測系統會比對每個詞，而不是只比對數字。
  prompts: 其他評測系統會把 input() 的提示文字算成輸出。
  sourceRules: 其他評測系統不會檢查原始碼規則。
  libraries: 其他評測系統可能沒有本題允許的函式庫。
  fileIo: 其他評測系統會使用標準輸入輸出而非檔案，因此題目敘述與解答需要修改。
  limits: 其他評測系統會對每筆測資套用最寬的時間與記憶體限制。
  joined: 其他評測系統不會把題目的程式碼接到提交的程式上，也未必會從附帶的檔案開始執行。
  shown: 其他評測系統不會在題目敘述中顯示位於計分子任務中的範例。
  confined: 它的 problem.ts 以無法匯出的形式儲存，因此不會匯出，個人輸入與反例也一樣。重新匯入原本的套件後即可一併匯出。
  figures: Assay 依輸入繪製的插圖不會出現在題目敘述與題解中。
  noValidator: 這個格式要求輸入驗證器，因此套件附上一個只接受已匯出輸入的驗證器。在其他評測系統新增測資前請先更換。
  noSolution: 這個格式要求一份正確解答，但這道題目沒有。嚴格的評測系統會要求在 submissions/accepted 放入一份。
  rates: 其他評測系統不會採用這道題目為各語言設定的時間與記憶體倍率。
  promises: 範例解答對個別測資或檢查程式訊息的預期不會匯出。
