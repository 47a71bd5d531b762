noSuchFile: 找不到这个文件或文件夹：{{subject}}
isFolder: 这里需要文件，但给的是文件夹。{{subject}}
notPermitted: 没有权限：{{subject}}
portTaken: 端口 {{subject}} 已被占用，请用 --port 另选一个。
newerDatabase: 这个数据文件夹由较新版本的 Assay 写入，请先升级 Assay。
preparing: 正在准备 {{slug}} 的测试数据：{{done}} / {{total}}
packageFailed: 无法加载题目 {{slug}}。{{reason}}
serving: Assay 已启动：{{url}}
loopbackOnly: 目前只有这台电脑可以访问。要开放给整个机房，请加上 --host 0.0.0.0
setUp: 请用这个一次性链接创建管理员账号：{{url}}
languages: 已就绪。可用的编程语言：{{names}}
notAFolder: 需要文件夹的位置已有同名文件：{{subject}}
systemError: 系统拒绝了这项操作：{{detail}}
databaseError: 无法使用数据文件夹中的数据库：{{detail}}
