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
column:
  slug: 代號
  state: 狀態
  course: 課程
  title: 標題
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
  wouldReveal: 尚未儲存：這項變更會公開目前隱藏的結果。確定要這麼做，請加上 --reveal。
  nobody: 找不到參賽者。可用 assay contest add 加入。
  noSuchParticipant: 這場比賽沒有名為「{{name}}」的參賽者。可用 assay contest people 列出所有參賽者。
  sameName: 有多位參賽者符合「{{name}}」。請改用其他隊員的名稱，或到比賽頁面操作。
