noSuchFile: 找不到這個檔案或資料夾：{{subject}}
isFolder: 這裡需要檔案，但給的是資料夾。{{subject}}
notPermitted: 沒有權限：{{subject}}
portTaken: 連接埠 {{subject}} 已被占用，請用 --port 另選一個。
newerDatabase: 這個資料夾由較新版的 Assay 寫入，請先升級 Assay。
preparing: 正在準備 {{slug}} 的測資：{{done}} / {{total}}
packageFailed: 無法載入題目 {{slug}}。{{reason}}
serving: Assay 已啟動：{{url}}
loopbackOnly: 目前只有這台電腦連得到。要開放給整間教室，請加上 --host 0.0.0.0
setUp: 請用這個一次性連結建立管理員帳號：{{url}}
languages: 已就緒。可用的程式語言：{{names}}
notAFolder: 需要資料夾的位置已有同名檔案：{{subject}}
systemError: 系統拒絕了這項操作：{{detail}}
databaseError: 無法使用資料夾中的資料庫：{{detail}}
adjusted: 已儲存 {{name}} 的變更。
problem:
  saved: 已儲存 /problems/{{slug}}（{{state}}）。
  unbuilt: 這些題目要等伺服器啟動，或有指令用到時，才會加入網站：{{slugs}}
course:
  notFound: 沒有名為「{{name}}」的課程。可用 assay course list 列出所有課程。
  sameTitle: 有多份作業的標題是「{{name}}」。請改用其中一個代號：{{slugs}}
  saved: 已儲存 /courses/{{slug}}。
  noAssignments: 這門課程還沒有作業。可用 assay course assign 指派。
contest:
  saved: 已儲存 /contests/{{slug}}，從 {{start}} 到 {{end}}。
  nobody: 找不到參賽者。可用 assay contest add 加入。
  noSuchParticipant: 這場比賽沒有名為「{{name}}」的參賽者。可用 assay contest people 列出所有參賽者。
  sameName: 有多位參賽者符合「{{name}}」。請改用其他隊員的名稱，或到比賽頁面操作。
notADataFolder: "{{folder}} 不是網站的資料夾，裡面有其他東西：{{names}}。沒有做任何變更。請用 --data 指定網站的資料夾、空資料夾或新資料夾。"
databaseMissing: "{{folder}} 有網站的部分檔案（{{names}}），卻沒有資料庫 assay.db。沒有做任何變更。請放回該檔案，或執行：assay restore FILE --force"
ownLanguages: "{{file}} 位於題目套件內，其中的指令會在沙箱外執行。請用 --data 指定其他資料夾；若套件是你自己的，可加上 --trust-code。"
trustCodeHint: "{{reason}} 題目套件的 problem.ts 在沙箱中執行，只能匯入工具組、Node.js 內建模組和套件內的檔案。若程式碼是你自己的，可加上 --trust-code。"
