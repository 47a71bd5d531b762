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
adjusted: 已保存 {{name}} 的更改。
problem:
  saved: 已保存 /problems/{{slug}}（{{state}}）。
  unbuilt: 这些题目要等服务器启动，或有命令用到时，才会加入网站：{{slugs}}
course:
  notFound: 没有名为“{{name}}”的课程。可用 assay course list 列出所有课程。
  sameTitle: 有多份作业的标题是“{{name}}”。请改用其中一个代号：{{slugs}}
  saved: 已保存 /courses/{{slug}}。
  noAssignments: 这门课程还没有作业。可用 assay course assign 布置。
contest:
  saved: 已保存 /contests/{{slug}}，从 {{start}} 到 {{end}}。
  nobody: 找不到参赛者。可用 assay contest add 添加。
  noSuchParticipant: 这场比赛没有名为“{{name}}”的参赛者。可用 assay contest people 列出所有参赛者。
  sameName: 有多位参赛者符合“{{name}}”。请改用其他队员的名称，或到比赛页面操作。
notADataFolder: "{{folder}} 不是站点的数据目录，里面有其他内容：{{names}}。未做任何更改。请用 --data 指定站点的数据目录、空目录或新目录。"
databaseMissing: "{{folder}} 有站点的部分文件（{{names}}），却没有数据库 assay.db。未做任何更改。请放回该文件，或运行：assay restore FILE --force"
ownLanguages: "{{file}} 位于题目包内，其中的命令会在沙箱外运行。请用 --data 指定其他数据目录；如果题目包是你自己的，可加上 --trust-code。"
trustCodeHint: "{{reason}} 题目包的 problem.ts 在沙箱中运行，只能导入工具包、Node.js 内置模块和题目包内的文件。如果代码是你自己的，可加上 --trust-code。"
