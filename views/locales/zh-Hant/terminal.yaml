verdict: 結果
passed: 通過
time: 時間
memory: 記憶體
expected: 預期：
actual: 實際：
hint: 提示：{{hint}}
stderr: 標準錯誤輸出：
compiler: 編譯器訊息：
solution: 解答
slowest: 最慢 / 時限
surprise: ← 不符預期
emptySource: 程式是空的。
whichLanguage: 無法從檔名 {{file}} 判斷語言。請加上 --language 並指定其中之一：{{languages}}。
languageOfStdin: 從標準輸入讀取程式時，請加上 --language 並指定其中之一：{{languages}}。
doctor:
  testing: 正在測試沙箱與各個語言…
  versions: Assay {{assay}}，Node.js {{node}}（{{platform}}）
  sandbox: 沙箱：{{tier}}
  noSandbox: 沙箱：無
  languages: 語言：
  cache: 快取（可以刪除）：{{path}}
  languagesFile: 新增或修改語言：{{path}}
  ready: 這台電腦可以評測程式。
  notReady: 這台電腦無法評測程式，但仍可評測答案。
  needsSandbox: 已安裝，但需要沙箱。
remote:
  badAddress: 「{{address}}」不是網站的網址。請以 http:// 或 https:// 開頭。
  notAToken: 這不是 API 權杖。請到帳號頁面建立。
  unreachable: 無法連線到 {{server}}（{{detail}}）。請確認網址正確且網站正在執行。
  moved: "{{server}} 重新導向到 {{target}}。如果網站在那裡，請用該網址執行 assay login。"
  notAssay: "{{server}} 的回應不像 Assay 網站（HTTP {{status}}）。請檢查網址。"
  badToken: "{{server}} 不接受這個權杖，它可能已被撤銷。請執行 assay login {{server}} 或更正 ASSAY_TOKEN。"
  refused: "{{server}} 回應：{{reason}}"
login:
  username: 使用者名稱
  token: API 權杖
  needed: 尚未登入。請執行 assay login URL，或設定 ASSAY_SERVER 與 ASSAY_TOKEN。
  neededFor: 尚未登入 {{server}}。請執行 assay login {{server}} 或設定 ASSAY_TOKEN。
  noAddress: 請提供網站的網址：assay login URL
  tokenOnStdin: 請寫 --token - 並從標準輸入提供權杖，以免它留在指令歷史中。
  incomplete: 需要使用者名稱與密碼。使用管線時請各占一行，或加上 --user。
  done: 已以 {{username}} 登入 {{server}}。權杖存放於 {{file}}
  none: 這台電腦沒有儲存任何登入資訊。
  otherServer: 儲存的登入資訊屬於 {{server}}。若要移除，請不要加上網址。
  revoked: 已移除並撤銷 {{server}} 的權杖。
  removed: 已從這台電腦移除 {{server}} 的權杖。它是你自行建立的，在你到帳號頁面撤銷之前仍然有效。
  notRevoked: 舊權杖已從這台電腦移除，但未能撤銷，請到帳號頁面撤銷。{{reason}}
submit:
  waiting: "{{status}}：{{url}}"
  lostTrack: "{{reason}}程式已提交，結果會顯示在 {{url}}"
feedback: 檢查程式的訊息：
