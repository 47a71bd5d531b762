title: 匯入名單
done: 名單已匯入。新帳號：{{create}}；加入的現有帳號：{{enrol}}；更新：{{change}}；不變：{{keep}}。
field:
  number: 學號
  name: 姓名
  lastName: 姓
  firstName: 名
  username: 使用者名稱
  email: 電子郵件
  section: 班級
  canvasId: Canvas ID
  login: 登入帳號
encoding:
  utf-8: UTF-8
  gbk: GBK（簡體中文 Windows）
  big5: Big5（繁體中文 Windows）
  windows-1252: Windows-1252（西歐與美洲 Windows）
outcome:
  create: 新帳號
  enrol: 現有帳號
  change: 更新
  keep: 不變
form:
  file: 選擇或拖放學生名單
  replace: 選擇或拖放修正後的檔案
  fileHelp: CSV、TSV 或 .xlsx，最多 {{size}}、{{students}} 位學生。每人需有姓名，以及學號、使用者名稱或電子郵件。
  kept: 檔案：{{name}}
  another: 重新開始
  text: 或貼上表格
  textHelp: 從試算表複製儲存格，連同標題。確認預覽之前不會有任何變更。
  textUnused: 目前使用的是檔案，而不是這段文字。
  encoding: 檔案的編碼
  encodingHelp: 請在預覽中確認姓名顯示正確。
  columns: 欄位對應
  found: 自動：{{column}}
  notFound: 未找到
  automatic: 依標題判斷
  none: 不匯入
  headerRow: 標題所在的列
  headerRowHelp: 沒有標題請填 0。
  preview: 預覽
  again: 重新預覽
preview:
  refused: 修正下列問題後才能匯入：
  stale: 名單或課程在上次預覽後有變動，因此尚未匯入。請檢查後再確認一次。
  confirm: 匯入
  nothingNew: 課程已與這份名單一致，沒有需要匯入的內容。
  skipped: 視為備註或合計而略過的列
  skippedRow: 第 {{row}} 列：{{text}}
  missing_other: 有 {{count}} 位已加入的學生不在這份名單中，仍會留在課程裡
  row: 列
  outcome: 結果
matches:
  title: 這些是同一人嗎？
  help: 確定帳號屬於該學生才勾選；該帳號會加入課程，密碼不變。未勾選的列會得到新帳號與啟用單。
  same: 第 {{row}} 列的 {{name}}（{{listedAs}}）與「{{username}}」是同一人。
  different: 第 {{row}} 列的 {{name}}（{{listedAs}}）與「{{username}}」不視為同一人。
  all: 勾選所有學生帳號
known:
  member: 此帳號已在本課程中。
  former: 此帳號曾從本課程移除。
  elsewhere: 此帳號是「{{course}}」的學生。
  site: 此帳號建立於 {{day}}，你沒有其擁有者的紀錄。
  nothing: 此帳號不在你的任何課程中，因此你看不到它屬於誰。請詢問學生。
  record: 紀錄：{{record}}。
  typed: 以加入碼加入時自行填寫：{{record}}。
  instructor: 這是教師的帳號。
  admin: 這是管理員的帳號。
  disabled: 此帳號已停用。
note:
  changes: "{{field}}：「{{from}}」改為「{{to}}」。"
  gains: "{{field}}：新增「{{to}}」。"
  staff: 仍是本課程的教學人員。
  existing: 加入課程，密碼不變。
  disabled: 加入課程，但帳號已停用，無法登入。
  oneSheet: 活頁簿有多個工作表，只讀取了「{{name}}」。
  taken: 使用者名稱「{{username}}」已有人使用。
  takesNumber: 「{{username}}」以加入碼加入時填了這個學號，其學號將被清除。
fault:
  at: 第 {{row}} 列 {{column}} 欄：{{reason}}
  noName: 缺少姓名。
  name: 「{{value}}」不是姓名。若文字在存檔時遺失，請另存為 .xlsx 或「CSV UTF-8」。
  noKey: 沒有學號、使用者名稱或電子郵件，無法為帳號命名。
  rounded: 試算表已把這個號碼變成 {{value}}。請將該欄設為文字格式，再重新輸入或匯出。
  email: 「{{value}}」不是電子郵件地址。
  username: 「{{value}}」不能作為使用者名稱（最多 {{most}} 個文字、數字、點、連字號或底線）。請修正，或另加一欄使用者名稱。
  long: 這個儲存格超過 {{most}} 個字元。
  duplicate: 「{{value}}」與第 {{other}} 列重複。
  surplus: 這一列的儲存格比標題多。含分隔符號的儲存格請加上引號，或為這一欄加上標題。
  held: 在本課程中，學號 {{number}} 屬於帳號「{{username}}」。請確認是同一人，或給這一列另一個學號。
  zeros: 這個學號與「{{username}}」的 {{number}} 只差開頭的 0。請將該欄設為文字格式，試算表才會保留。
  noSuchColumn: 表格中沒有「{{name}}」這一欄。
  twoColumns: 不只一欄的標題是「{{field}}」（{{columns}}）。請選擇一欄，或把並排的名單改成上下排列。
  noNameColumn: 找不到姓名欄。請以「姓名」為標題，或手動指定。
  noKeyColumn: 找不到學號、使用者名稱或電子郵件欄。請以「學號」為標題，或手動指定。
  notAsked: 第 {{row}} 列不在可能已有帳號的列之中；試跑會列出這些列。
error:
  empty: 名單是空的，沒有任何學生。
  encoding: 這個檔案不是 {{encoding}} 文字。請選擇編碼，或另存為 .xlsx 或「CSV UTF-8」。
  isUtf8: 這個檔案是 UTF-8，用所選的編碼會使姓名變成亂碼。請選擇 UTF-8。
  notTable: 無法將這個檔案讀成表格。請從試算表另存為 .xlsx 或「CSV UTF-8」。
  oldExcel: 這是舊版 .xls 檔案，或設有密碼的活頁簿。請用 Excel 開啟，再另存為沒有密碼的 .xlsx。
  quote: 第 {{row}} 列有儲存格以引號開頭，卻沒有以引號結尾。
  tooLarge: 名單太大。上限為 {{mib}} MiB（解壓縮後 {{unpacked}} MiB）、{{students}} 位學生、{{rows}} 列、{{columns}} 欄。
  columns: 「{{pair}}」不是像 number=A 這樣的欄位對應。可用的欄位：{{fields}}。
  oneSource: 請傳送一個檔案，或一份表格文字。
  refused_other: 沒有匯入任何內容。共 {{count}} 個問題，第一個是：{{first}}
  rows: 「{{typed}}」不是像 2,5 或 all 這樣的列號清單。
  bothAnswers: 同一列不能既是同一人，又是不同的人。
cli:
  once: 請立即列印或儲存啟用碼，之後無法再次顯示。
  nothing: 沒有匯入任何內容。
  skipped: 第 {{row}} 列視為備註或合計而略過：{{text}}
  missing: "{{username}} 不在這份名單中，仍會留在課程裡。"
  encoding: 請加上 --encoding big5、--encoding gbk 或 --encoding windows-1252。
  columns: 指定欄位的方式：--columns number=A,name=B
  answer: 若要更改，請加上 --same 或 --different 與列號，例如 --same 2,5。
  mend: 若其中有人其實是同一人，請將新帳號從課程移除，再加入其原有帳號，並填上該列的學號或電子郵件。
audit:
  imported: 將名單匯入 {{slug}}：新增 {{create}}、加入 {{enrol}}、更新 {{change}}
  slips: 在 {{slug}} 重發了 {{number}} 張啟用單
  slip: 在 {{slug}} 為 {{username}} 發了啟用單
slips:
  title: 啟用單
  once: 請在登出前列印或儲存啟用碼，網站不會儲存它們。
  local: 啟用單上的網址只能在這台電腦上使用，請另外告知學生它在網路上的位址。
  goTo: 請到 {{address}} 設定密碼
  expires: 有效期限
  waiting: 尚未啟用
  waitingHelp: 下列學生還沒設定密碼。重發啟用單後，先前的就會失效。
  noneWaiting: 本課程沒有尚待啟用的帳號。
  issueAll_other: 重發 {{count}} 張啟用單
  lost: 遺失啟用單或密碼
  lostHelp: 學生用啟用單設定新密碼，在那之前舊密碼仍然有效。
  issueOne: 發啟用單
  askAdmin: 需由管理員處理
  notMember: 本課程沒有使用者名稱、學號或姓名為「{{username}}」的人。
  notYours: 無法在此為「{{username}}」發啟用單。該帳號須是未停用的學生帳號，而你須是網站的教師，且教授其所有課程。請洽管理員。
  nobody: 沒有可由你發啟用單的未啟用帳號。
  language: zh-Hant
  goToSignIn: 請在登入頁面點選「啟用帳號」。
activate:
  title: 啟用帳號
  haveSlip: 拿到啟用單了嗎？
  code: 啟用碼
  codeHelp: 印在老師發的啟用單上，大小寫和連字號都不影響。
  password: 設定密碼
  submit: 啟用並登入
  already: 已經設定過密碼？
  done: 帳號已啟用。以後請用 {{username}} 和你設定的密碼登入。
  wrong: 啟用碼有誤、已經用過，或已被新的啟用單取代。請再檢查，或請老師重發。
  expired: 啟用碼已過期，請老師重發啟用單。
  wait: 這個網路送出太多錯誤的啟用碼，請 {{seconds}} 秒後再試。
