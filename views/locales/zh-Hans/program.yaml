noLanguages: 服务器上没有安装任何编程语言。管理员可以运行“assay doctor”查看安装方法。
notOffered: 这个网站无法运行程序。{{reason}}
unknownLanguage: 这里不提供“{{language}}”。请从这些语言中选择：{{languages}}。
tooLarge: 代码最多 {{kib}} KiB。
empty: 程序是空的。请写下程序，或选择程序文件。
title: 提交程序
ways: 作答方式
signIn: 登录后即可编写、运行并提交程序。
language: 语言与时限
file: 或选择文件或 zip
source: 你的程序
submit: 提交程序
keys: Ctrl/⌘+Enter 运行；按 Esc 再按 Tab 离开编辑器。
languages: 版本、命令与限制
allowed: 每个测试点 {{seconds}} 秒
streams: 请从标准输入读入，并写到标准输出。
fileIo: 请从文件 {{name}}.in 读入并写到文件 {{name}}.out，不要使用标准输入输出。
sourceLimit: 源文件最大为 {{size}}。
fileAndText: 文件 {{name}} 与输入框中的程序不同，因此两者都未发送。再次发送会使用输入框的内容；或清空输入框后重新选择文件。
garbled: 这份源代码不是 UTF-8（可能是 GBK），部分文字会显示为 �。出现在注释里不影响评测；如果程序要输出这些字，请把文件另存为 UTF-8 再重新选择。
draft:
  kept: 你的 {{language}} 代码已保留，切换回去即可看到。
  replaced: 你原来的草稿已保留。
  bring: 把它放入编辑器
run:
  old: "这是旧的结果：程序或输入在运行后改过了。请重新运行。"
  samples: 运行样例
  own: 试试自定义输入
  yourInput: 你的输入
  input: 运行这组输入
  inputHelp: 最多 {{size}}。
  busy: 正在编译和运行…
  interrupted: 运行结束前连接中断，请重试。
  underWay: 你的上一次运行尚未结束，请稍后再试。
  tooFrequent: 运行太频繁，请在 {{seconds}} 秒后再试。
  notHere: 这台服务器本身不运行程序，因此无法试运行，但仍可提交。
  noSamples: 本题没有样例，请提供自定义输入。
  inputTooLarge: 自定义输入最大为 {{mib}} MiB。
  compiler: 编译信息
  finished: 运行完毕
  usage: "{{ms}} 毫秒 · {{memory}}"
  answer: 答案
  output: 你的输出
  noOutput: 你的程序没有任何输出。
  stderr: 标准错误输出
  illegal: 这组输入不符合题目要求，测试数据中不会出现。{{reason}}
  illegalHasNoAnswer: 不合要求的输入没有答案可供比较。
  notYetSolved: 输出未经比较。解出本题后，才会显示自定义输入的答案。
  noSolver: 本题没有标准程序，因此输出未经比较。
  solverFailed: 题目自带的程序处理这组输入时失败，因此输出未经比较。请告知教师。
  noSubmission: 试运行不算提交。
  ownOpenInput: 没有检查输出，因为这样会泄露你尚未回答的专属输入的答案。
extraMemory: 可在内存限制之外多用 {{mib}} MiB，供运行环境使用。
noneOfItsLanguages: 本题只接受 {{languages}}，但服务器没有安装。
binary: 这个文件不是源代码。
sourceOnly: 请选择你写程序的文件（例如 .cpp 或 .py）或它们的 zip，而不是 .exe 或 Word 文档。
hint:
  language: 这看起来是 {{meant}} 程序，但你选的语言是 {{chosen}}。
  switch: 改用 {{language}}
  fullWidth: 第 {{line}} 行有全角字符 {{sign}} ，程序里要用半角的 {{plain}} 。请把输入法切换成英文半角后重新输入。
  fullWidthSpace: 第 {{line}} 行有全角空格。请把输入法切换成英文半角，重新输入这一行的空格。
  windowsHeader: "{{header}} 只有 Windows 才有。请删掉这行 #include 以及用到它的地方（例如 getch()、Sleep()）：在这里，程序结束前不需要暂停。"
