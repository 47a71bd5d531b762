title: 成绩 · {{name}}
search: 姓名或学号
all: 全部
show: 标记
filter: 筛选
showAll: 显示所有人
key: 标记说明
untried: 没有可计分的提交
average: 平均
students_other: "{{count}} 名学生"
unsettled_other: "{{count}} 名学生还有结果未出，得分可能变动。"
column:
  student: 学生
  number: 学号
  name: 姓名
  username: 用户名
  section: 班级
  email: 邮箱
  problem: 题目
  total: 总分
  notes: 备注
mark:
  late: 迟交
  extended: 已延期
  overridden: 手动给分
  pending: 等待结果
  judgeError: 评测错误
empty:
  students: 这门课程还没有学生。
  assignments: 作业开放后，成绩会显示在这里。
  problems: 这份作业还没有题目。
  found: 没有符合条件的学生。
export:
  title: 导出成绩
  about: 全部学生成绩的 CSV 文件。先按班级筛选，即可只导出该班。
  section: 班级 {{section}} 的 CSV 文件。
  excel: Excel 格式
  canvas: Canvas 格式
  moodle: Moodle 格式
  outOf: Canvas 或 Moodle 中的满分
  outOfHint: 每份作业都会换算为这个满分。留空则保持原有分值，但满分超过 100 的作业会以百分比导出到 Moodle。
sources:
  title: 下载源代码
  about: zip 文件中每名学生一个文件夹，并标出计分的提交。
  all: 所有提交
  counted: 仅计分的提交
cell:
  title: "{{name}} · {{assignment}}"
  problems: 这名学生的题目
  points: 得分
  score: 原始分数
  insteadOf: 手动给分；原得 {{earned}}
  late_other: 迟交 {{count}} 天，扣 {{penalty}}%
  tries: 已用次数
  due: 截止时间
  judgeError: 其中一次提交评测失败，重新评测后即会计分。
  submissions: 提交记录
  submission: 提交
  result: 结果
  diff: 比较
  counts: 计分
  rejudging: 重新评测中
  free: 不计次数
  none: 这名学生还没有提交这道题。
excluded:
  early: 不计分：作业尚未开放
  closed: 不计分：作业已关闭
  way: 不计分：作业不接受这种提交方式
  voided: 不计分：已作废
  overLimit: 不计分：次数已用完
override:
  title: 手动给分
  about: 这个分数会取代提交所得的分数，之后的提交也不例外。学生可以看到分数和理由。
  points: 得分（0–{{most}}）
  reason: 理由
  save: 保存给分
  remove: 取消手动给分
  saved: 已保存手动给分。
  removed: 已恢复为提交所得的分数。
regrade:
  title: 按当前测试数据重新计分
  about: 作业关闭后，修改测试数据不会影响成绩，除非您重新计分。
  preview: 查看谁的成绩会变动
  last: 上次重新计分：
  changes_other: "{{count}} 项成绩会变动。"
  pending_other: "{{count}} 项成绩还在等待评测，也可能变动。"
  none: 没有成绩会变动。
  before: 当前
  after: 重新计分后
  overridden: 保留手动给分
  back: 返回成绩
  done_other: 已重新计分：{{count}} 项成绩变动。
error:
  noStudent: 这门课程没有名为“{{username}}”的学生。
  noProblem: 这份作业没有名为“{{problem}}”的题目。
  points: 得分必须是 0 到 {{most}} 的数字。
  reason: 请填写理由，最多 {{most}} 个字。学生会看到这段理由。
  noSources: 还没有人提交作业。
  manySources: 这门课程的文件超过 {{most}} 个。请逐份作业下载，或仅下载计分的提交。
  scaledExcel: 只有 Canvas 或 Moodle 格式可以换算分数，请选择其中一种。
audit:
  overridden: 将 {{username}} 在 {{course}}/{{slug}} 的 {{problem}} 得分从 {{before}} 手动改为 {{points}}
  restored: 取消 {{username}} 在 {{course}}/{{slug}} 的 {{problem}} 手动给分，从 {{before}} 恢复为 {{points}}
  regraded: 按当前测试数据重新计算 {{course}}/{{slug}} 的成绩，{{changed}} 项变动
