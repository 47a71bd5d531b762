title: 提交 {{id}}
notFound: 没有这条提交，或你无权查看。
then: "{{first}}{{second}}"
answersRight: 所有输出都正确。
rightSoFar_other: 提交的输出都正确，还有 {{count}} 个输入待答。
noInputsForRest: 所有输出都正确。其他子任务没有可以回答的输入。
wrongOn: "{{name}} 的输出不正确。"
formerInput: 这是之前那个输入的答案，而那个输入已经被替换了。每次答错后都要重新下载输入。
handoutHidden: 每位学生都会拿到这个输入，所以不显示答案。
judgeError: 评测系统出错了。这不是你的问题，也不会扣分；请告诉老师。
replaced: 有答错的子任务已换上新的输入，请重新下载。
by: 提交者
sent: 提交时间
version: 测试数据版本
waiting: 结果出来后会自动显示在这里。你也可以先离开，之后到“提交记录”查看。
readEditorial: 阅读题解
backToProblem: 返回题目
failure: "{{name}} 错在哪里"
expected: 正确答案
actual: 你的输出，第 {{line}} 行
nothingMore: （没有了）
hint: 提示：
input: 输入
groups: 子任务
group: 子任务
outputs: 提交的输出
score: 分数
noneSent: 这次没有提交
outcome:
  passed: 已得分
  failed: 未通过
  open: 尚未完成
  blocked: 需要另一个子任务也通过
void: 作废这条提交
restore: 恢复计分
isVoided: 这条提交已被作废，不计分。
audit:
  voided: 作废了 {{username}} 在 {{slug}} 的提交 {{id}}
  restored: 恢复了 {{username}} 在 {{slug}} 的提交 {{id}}
programRight_other: 程序通过了全部 {{count}} 个测试点。
failedOn: 测试点 {{name}}：{{verdict}}。
compileError: 程序无法编译。
groupWithoutTests: 这道题缺少测试数据，无法评测任何程序。请告诉老师。
language: 编程语言
source: 代码
download: 下载
edit: 修改后再提交
rejudge: 重新评测
rejudging: 这条提交正在重新评测，结果可能会改变。
compiler: 编译器信息
stderr: 错误输出
samples: 样例
time: 时间
memory: 内存
passedCount: 通过 {{passed}} / {{total}}
secret: 这个测试点是保密的，所以不显示它的输入和你的程序打印的内容。
openTest: 打开这个测试点
partlyRightOn: "{{name}} 的输出只有部分正确。"
partlyRight: "{{name}} 部分正确"
credit: 得到该测试点 {{percent}}% 的分数。
feedback: 检查器的信息
partlyCount_other: "{{count}} 个部分正确"
moreFailures_other: 另有 {{count}} 个测试点未通过。
another: 再挑一道题
echoed: 你提交的是输入本身。请提交你的程序读入这个输入后打印的内容。
