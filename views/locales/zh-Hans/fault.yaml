folderInUse: 已有服务器在使用数据文件夹 {{folder}}。请先停止它，或用 --data 指定另一个文件夹。
