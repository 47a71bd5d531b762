title: 强化测试数据
about: 用各种规模和形态的新输入运行每个已通过的程序，再给出能让它们出错的最少、最小的测试数据。在你应用之前不会有任何更改。
start: 查找缺少的测试数据
stop: 停止
searching: 正在查找能让已通过程序出错的输入
underWay: 正在查找缺少的测试数据。
follow: 查看进度
progress: 搜索中：已完成 {{done}} / {{total}} 步
judging: 正在评测 {{file}}
noGenerators: 强化测试数据需要生成器或输入格式，但这道题都没有。请在题目编辑页或题目包中添加。
unconfirmed: 新的测试点会改变分数，所以要先确认从测试数据中学到的输入格式，才能强化测试数据。
toPattern: 检查输入格式
noPrograms: 还没有程序通过，所以没有可以测试的对象。请等有程序通过后再试。
leftOut: 跳过 {{file}}。{{reason}}
allLeftOut: 这些程序都没有通过现有测试数据，因此不需要搜索。
programs_other: "{{count}} 个已通过的程序"
found_other: 找到 {{count}} 个测试点，能让 {{programs}}出错。
nothing: 没有找到缺少的测试数据。
survivors_other: "{{count}} 个程序各自通过了至少 {{tried}} 个新输入。"
undecided_other: 跳过 {{count}} 个程序：它们对同一个输入时对时错，或已无法编译。
seed: 种子为 {{seed}}。
fitsNoGroup: “{{name}}”不符合任何子任务的限制，因此无法添加。
breaks: 出错的程序
verdict: 结果
more: 以及另外 {{count}} 个
report:
  tab: 报告
  title: "{{problem}} 的报告"
  programs: 程序
  accepted: 通过
  students: 学生
  empty: 本题还没有评测过任何程序。学生提交后，这里会列出常见错误，以及发现这些错误的测试点。
  onlyLatest: 本报告只涵盖最新的 {{number}} 条提交。
  all: 包含更早的提交
  toHarden: 查找缺少的测试数据
mistakes:
  title: 常见错误
  about: 每名学生最近一次未通过的程序。在全班的反例上表现相同，且以相同方式未通过测试点的程序，会归为一组。
  none: 没有任何程序在测试点上出错。如果好得不像真的，也许是缺了某些测试数据。
  students_other: "{{count}} 位学生"
  expected: 预期输出
  actual: 他们的输出
  byTests: "没有找到小的反例。最先未通过的测试点："
rejections:
  title: 哪些测试点拦下了谁
  about: 子任务遇到第一个错误就会停止，所以这里只列最先出错的测试点。没拦下任何人的测试点，仍可能发现前面测试点已发现的错误，或还没有人犯过的错误。
  count: 拦下
  submissions: 提交
  nobody_other: "{{count}} 个测试点还不是任何人最先出错的测试点"
limits:
  title: 没有测试点达到的限制
  none: 没有发现可以达到、却没有测试点达到的固定限制。
  unknown: 本题没有输入校验器，因此无从得知它的限制。
  unreadable: 本题的输入校验器是一个程序，无法从中读出限制。请自行确认测试数据达到了这些限制。
  min: "{{name}} 最小可以是 {{bound}}，但测试数据中最小只有 {{nearest}}。"
  max: "{{name}} 最大可以是 {{bound}}，但测试数据中最大只有 {{nearest}}。"
  inGroup: 在 {{group}} 中：{{gap}}
  add: 添加测试点
noSolver: 强化测试数据需要标准程序来算出新输入的答案，但本题没有。
interactive: 交互题无法强化测试数据。
outputOnly: 本题只收输出文件，没有可以找出错误的程序。
