comment:
  line: 行号
  text: 评语
  add: 添加评语
  cancel: 取消
  help: 点击或输入行号。学生会立即看到评语。
  onLine: 第 {{line}} 行
  edited: 已编辑
  new: 新评语
  unread: 尚未阅读
  change: 编辑或删除
  save: 保存
  delete: 删除
unread_other: "你的提交 #{{id}}（{{problem}}）有 {{count}} 条新评语"
error:
  empty: 请先写下评语。
  long: 评语太长，最多 {{most}} 个字符。
  line: 请输入 1 到 {{most}} 之间的行号。
  many: 每次提交最多 {{most}} 条评语。
  staffOnly: 只有这位学生的教师和助教可以写评语。
  notFound: 这次提交没有这条评语。
  notYours: 只有作者可以更改评语。
  notProgram: 这次提交是答案，不是程序。
  notComparable: 只能比较同一人在同一题的两份程序。
diff:
  link: 比较
  title: "提交 #{{id}} 的变更"
  against: 比较对象
  before: 变更前
  after: 变更后
  counts: 新增 {{added}} 行（+），删除 {{removed}} 行（−）
  same: 两份程序的每一行都相同。
  first: 这道题没有更早的程序可以比较。
  rough: 变更太多，无法逐行对应，因此第一处到最后一处变更之间全部显示为替换。
  back: 返回提交
progress:
  title: "{{assignment}} 的进度"
  stuck: 遇到困难
  rule: 尚未满分，且最近 {{tries}} 次提交都没有超过自己的最好成绩，或已用完提交次数的学生。
  student: 学生
  tries: 次数
  best: 最好成绩
  latest: 最近一次
  outOfTries: 已用完
  nobodyStuck: 没有人遇到困难。
  notStarted: 尚未开始
  unactivated_other: "{{count}} 人尚未激活账号"
  allStarted: 所有人都已开始。
  mistakes: 常见错误：{{problem}}
  counts: "{{tried}} 人尝试，{{solved}} 人解出，{{stuck}} 人遇到困难。"
  noMistakes: 还没有程序在测试数据上出错。
  rarer_other: 另有 {{count}} 种较少见的错误未显示。
  noStudents: 这门课还没有学生。
  noProblems: 这份作业还没有题目。
