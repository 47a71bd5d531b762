noLanguages: 伺服器上沒有安裝任何程式語言。管理員可以執行「assay doctor」查看安裝方法。
notOffered: 這個網站無法執行程式。{{reason}}
unknownLanguage: 這裡不提供「{{language}}」。請從這些語言中選擇：{{languages}}。
tooLarge: 程式碼最多 {{kib}} KiB。
empty: 程式是空的。請寫下程式，或選擇程式檔。
