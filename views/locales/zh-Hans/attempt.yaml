title: 回答你的专属输入
signIn: 登录后即可获取你的专属输入。
solved: 你已经解出这道题。
again: 用新的输入再练习
noInputs: 老师下发测试数据之前，这道题没有可以回答的输入。
handOut: 下发测试数据
step:
  download: 下载你的输入
  run: 用你的程序运行每一个
  send: 提交输出
yours: 这些输入是专为你生成的，同学的输出对你没有用。
downloadAll_other: 下载 {{count}} 个输入（zip）
loops: 一行命令全部跑完
loopsHelp: 先解压，把你的程序放进同一个文件夹，再在那里运行下列其中一行（换成你的程序名）。它会在每个 .in 文件旁边写出 .out 文件。在 Windows 的文件夹地址栏输入 cmd，就能在该处打开命令提示符。
files: 输出文件（.out）
orPaste: 也可以把输出粘贴在对应的输入旁边。留空的可以之后再答。
countsWith: 要和子任务 {{group}} 一起答对才计分。
handout: 老师下发
fresh: 新的输入
right: 正确
outputFor: "{{name}} 的输出"
submit: 提交答案
rules: 答错时，该子任务的输入会换成新的。从第三次答错起，每次都要多等一会儿。
wait: 多次答错后需要暂停一下，{{seconds}} 秒后可以再提交。
tooFrequent: 提交太频繁了，请在 {{seconds}} 秒后再试。
notFound: 你没有这次作答。
noSuchInput: 这里没有名为“{{name}}”的输入。
closed: 这次作答已经结束。请重新打开题目，获取新的输入。
nothingSent: 没有收到任何待答输入的输出。请粘贴输出，或选择与输入同名、把 .in 换成 .out 的文件。
alreadySent: 刚才已经提交了 {{name}} 的输出，请先查看结果。
sentTwice: "{{name}} 的输出同时以粘贴和文件两种方式提交，请只保留一种。"
best: 最佳：{{percent}}%
shared:
  title: 提交输出
  signIn: 登录后即可下载输入并提交输出。
  again: 重新作答
  same: 每个人的输入都相同，可以用任何方法求解。
  rules: 可以先交一部分，之后再改进：每个输入都会保留最佳成绩。从第三次含有错误输出的提交起，每次都要多等一会儿。
runHelp: 在自己的电脑上把每个输入交给你的程序，它打印出来的内容就是对应的输出。
commandPrompt: Windows 命令提示符
show: 查看
inputsSent: 这些是你下载的输入文件，里面没有输出。请用你的程序运行每个输入，再提交它打印的内容。
programSent: “{{name}}”是程序，但这里要的是程序打印的内容。请用它运行每个输入，再提交那些输出。
empty: 没有任何输出
notEmpty: "{{name}} 勾选了“没有任何输出”，输入框里却有内容。请清空输入框，或不要勾选。"
waitOver: 等待结束，可以重试了。
