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
