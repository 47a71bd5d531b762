title: 评测方式
handIn: 提交内容
outputs: 输出文件
outputOnly: 请提交输出，而不是程序。每个输入按最好的一次输出计分。
spacing:
  free: 输出会逐词与答案比较，空格与换行的多少不影响结果。
  exact: 输出的每个空格与换行都必须和答案相同。
lines:
  filled: 输出会逐行与答案比较，空行与行内空格的多少不影响结果。
  indented: 输出会逐行与答案比较，空行与空格的多少不影响结果，但行首有无空格必须和答案相同。
  tokens: 输出会逐行与答案比较，行内空格的多少不影响结果。
  trimmed: 输出会逐行与答案比较，只忽略行末空格与文末空行。
  exact: 输出会逐行与答案比较，每个空格都必须相同。
  strict: 输出会逐行与答案比较，每个空格都必须相同，文末空行也不例外。
caseMatters: 区分大小写。
caseIgnored: 不区分大小写。
absolute: 数字与答案相差不超过 {{absolute}} 即为正确。
relative: 数字的相对误差不超过 {{relative}} 即为正确。
either: 数字的绝对误差不超过 {{absolute}}，或相对误差不超过 {{relative}}，即为正确。
ownComparisons: 部分测试点另有比较规则，请见题面。
checker: 输出由检查器评判。若正确答案不止一个，任何一个都能通过，即使与样例不同。
interactive: 这是交互题：你的程序通过标准输入与标准输出和评测程序对话。
flush: 每输出一行都要刷新缓冲区，否则双方会互相等待直到超时：C 用 fflush(stdout)，C++ 用 endl，Python 用 flush=True，Java 用 System.out.flush()。
included: 评测时会按语言把题目附带的文件放在你的源代码旁：{{files}}。
joined: 题目会在你的代码前后加上代码，请只写题面要求的部分。
rates:
  time: 部分语言的时间限制按倍数计算：{{rates}}。
  memory: 部分语言的内存限制按倍数计算：{{rates}}。
ownLimits: 各测试点有各自的限制：{{seconds}} 秒、{{mib}} MiB。
scoring:
  all: 所有测试点都正确才能得分。
  sum: 每个测试点各自计分。
  min: 按表现最差的测试点计分。
groups_other: "{{count}} 个子任务的计分方式"
earned: 规则
needs: 须先通过：
