prospect:
  ready: 程序答错的学生会得到反例。
  learning: 正在从测试数据学习输入格式。
  noSolver: 因为没有标准程序，学生还得不到反例。请添加一份，或把一条通过的提交设为标准程序。
  noPattern: 找不到符合测试数据的输入格式，学生很少或完全得不到反例。写下输入格式就会有。
  neither: 学生还得不到反例。这需要标准程序；又因为找不到符合测试数据的输入格式，需要自行编写。
  noTests: 没有测试数据可以学习输入格式，学生还得不到反例。请添加测试数据，或写下输入格式。
  switchedOff: “设置”中关闭了反例，所以学生得不到反例。
  never: 这类题目没有反例。
later: 网站会在后台学习它的输入格式。若要立即学习，请运行 assay pattern {{slug}}
open: 查看输入格式
about: 输入格式用几行描述题目的输入。网站会用它和标准程序生成小的输入，让学生看出程序错在哪里。
origin:
  learned: 从测试数据学得
  ctd: 读自 .ctd 文件
  written: 已编写或确认
originHelp:
  learned: 请对照题面，修正不符之处。确认之前，它只用来找反例；确认之后，还会用来校验新的测试点、加强数据，并为每位学生生成个人输入。
  ctd: 它来自题目包的 checktestdata 校验器，该校验器仍会检查每一个输入。确认之后，还会用来加强数据，并为每位学生生成个人输入。
  written: 它会校验新的测试点，并生成反例和每位学生的个人输入。
  none: 输入的每一行各写一行。输入示例会随着你写的内容更新。
text: 输入格式
confirm: 确认输入格式
saveAndMake: 保存并生成测试数据
make: 按输入格式生成测试数据
makeHelp: 一组样例，以及每个子任务的大小测试点。之前按输入格式生成的测试点会被替换，程序会重新评测。
busy: 正在用测试数据检查…
more: 重新开始…
learn: 重新从测试数据学习
learnHelp: 在这里编写或确认的内容会被丢弃，测试数据不变。
saved: 输入格式已保存。
made_other: 输入格式已保存，并按它生成了 {{count}} 个测试点。
groupsAdded: 已添加到“子任务”，可以在那里设置分值：{{names}}。
withdrawn_other: 已撤回 {{count}} 个不再符合输入格式的反例。
withdrawnNote: 之前显示的输入不符合题目限制，已经撤回。
typed: 这道题目由 problem.ts 读取、生成并绘制输入，不需要输入格式。
folder: 这个输入格式来自题目包文件夹。若要修正，请编辑其中的 {{file}} 并重启，或将题目复制为草稿。
carried:
  patternDropped: |-
    在网站上保存的输入格式不适用于新题目包的测试数据，因此已丢弃，并将重新学习。原来的内容是：
    {{text}}
  solverDropped: 在网站上选定的标准程序未通过新题目包的测试数据，因此已丢弃。{{reason}}
change:
  saved: 保存了输入格式
  dropped: 丢弃了输入格式
error:
  refuses_other: 未保存：有 {{count}} 个测试点不符合这个输入格式。请修正输入格式，或移除这些测试点。
  noSuchGroup: 输入格式列出了子任务“{{name}}”的限制，但题目没有这个子任务。现有的子任务：{{names}}。
  needsSolver: 要有标准程序算出答案，才能生成测试数据。
  nothingToSave: 还没有可以确认的输入格式。请附上它的内容。
examples:
  title: 输入示例
  about: 每一个都应该是题面允许的输入。
  none: 按输入格式生成的输入会显示在这里。
  answer: 答案
syntax:
  title: 输入格式的写法
  integer: 同一行的两个整数
  list: 一行 n 个互不相同的值
  rows: m 行，例如图的边
  graph: 这些边的规则
  word: 一个字符串
  grid: 字符构成的网格
  cases: 多组数据，重复的行要缩进
  condition: 额外的条件
  group: 某个子任务更严的限制
  all: 完整说明见 docs/patterns.md。
solver:
  title: 没有标准程序
  about: 标准程序会算出每个新输入的正确答案。
  write: 编写标准程序
  adopt: 设为标准程序
  adoptHelp: 题目会保存一份自己的副本，不含注释和作者姓名。
  offer: 这道题目没有标准程序，所以学生得不到反例。
  submission: 提交 {{id}}
  noneAccepted: 有程序通过之后，就能在这里把它设为标准程序。
  adopted: 这个程序已成为标准程序。
  notAccepted: 只有通过的程序才能设为标准程序。
  hasOne: 这道题目已经有标准程序。请到“程序”修改。
  partial: 这道题目会给每条提交加入自己的文件，所以提交都不是完整的程序。请到“程序”编写标准程序。
reports:
  title: 学生反馈不符合题面的输入
  about: 如果学生说得对，请修正输入格式。修正后不再符合的反例都会撤回。
  dismiss: 忽略
  dismissed: 已忽略这条反馈。
path:
  title: 三个步骤就能出题，测试数据由网站生成。
  statement: 编写题面
  solver: 编写解法
  pattern: 描述输入
check:
  noSolver: 还没有测试数据。写一份解法并描述输入，网站就会生成测试数据。
  noPattern: 还没有测试数据。描述输入之后，网站就会生成测试数据。
  unconfirmed: 输入格式是从测试数据学得的。请对照题面后确认。
