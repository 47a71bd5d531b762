noLanguages: 服务器上没有安装任何编程语言。管理员可以运行“assay doctor”查看安装方法。
notOffered: 这个网站无法运行程序。{{reason}}
unknownLanguage: 这里不提供“{{language}}”。请从这些语言中选择：{{languages}}。
tooLarge: 代码最多 {{kib}} KiB。
empty: 程序是空的。请写下程序，或选择程序文件。
