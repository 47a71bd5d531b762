folderInUse: 已有伺服器在使用資料夾 {{folder}}。請先停止它，或用 --data 指定另一個資料夾。
