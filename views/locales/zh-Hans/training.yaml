nav: 题单
title: 训练题单
ofSite: 全站题单
new: 新建题单
newIn: 为“{{course}}”新建题单
none: 还没有训练题单。
noneForStaff: 还没有训练题单。题单带学生按顺序练习题目，没有截止时间。
empty: 这份题单还没有题目。
emptyForStaff: 这份题单还没有题目，请到“编辑”中添加。
progress: 已通过 {{solved}} / {{total}} 题
count_other: "{{count}} 题"
start: 开始：{{title}}
next: 下一题：{{title}}
isNext: 下一题
finished: 你已通过整份题单。
back: 返回“{{title}}”
all: 所有题单
unseen_other: 其中 {{count}} 题是草稿或已归档，学生在题单中看不到。
up: 上移
moveUp: 将“{{title}}”上移
goesWithCourse_other: 课程的 {{count}} 份训练题单也会一并删除。
tab:
  label: 这份题单
  list: 题目
  grid: 学生
  edit: 编辑
form:
  title: 标题
  slug: 代号
  slugHelp: 代号是题单网址的一部分。留空则根据标题生成。
  about: 简短说明
  markdown: 选填，可使用 Markdown。
  hidden: 保留为草稿，只有教学人员可见
  language: 文字的语言
  languageHelp: 切换语言前请先保存。没有对应翻译时，读者会看到最接近的语言。
  section: 第 {{number}} 节
  sectionTitle: 章节标题
  problems: 题目（按顺序）
  problemsHelp: 每行一题，填代号、编号或标题。竖线后可加备注，例如：sum | 小心溢出。
  find: 查找要添加的题目
  add: 添加
  down: 下移
  remove: 移除章节
  more: 添加章节
  create: 创建题单
  unsaved: 这项更改尚未保存。
  saved: 题单已保存。
  delete: 删除这份题单
  deleteHelp: 删除后无法恢复。题目和所有人的提交都会保留。
grid:
  who: 学生范围
  everyone: 你能查看其提交的所有人
  show: 显示
  solved: 通过
  solvers: 通过人数
  rule: 尚未满分，且最近 {{tries}} 次提交都没有超过自己最好成绩的学生。
  courseWork: 只显示为这门课发送的提交。
  recent: 只显示最近提交的 {{most}} 名学生。选择课程即可看到该课程的所有学生。
  nobody: 在你能查看的提交中，还没有人尝试这些题目。
  moreStuck: 另有 {{count}} 条，已在表格中标出。
  pending: 等待结果
  part: 章节
  allParts: 所有章节
cli:
  slug: 题单
  course: 课程
  problems: 题数
  state: 状态
  title: 标题
  badFile: "{{path}} 不是题单的描述：{{reason}}"
  needsYes: 这会永久删除题单 {{slug}}。确定的话请加上 --yes。
  notListed: 题单中没有：{{names}}
error:
  notFound: 没有“{{slug}}”这份题单。
  noTitle: 请为题单填写标题。
  taken: 代号“{{slug}}”已被使用，请换一个。
  unknown: 找不到有这个代号、编号或标题的题目：{{names}}
  private: “{{slug}}”是课程专属的题目，只能放入该课程的题单。
  tooMany: 一份题单最多 {{sections}} 个章节、{{problems}} 题。
  longText: 有一段文字太长，最多 {{most}} 个字符。
  otherCourse: 这份题单属于另一门课。
audit:
  created: 已创建题单 {{slug}}。
  changed: 已修改题单 {{slug}}。
  deleted: 已删除题单 {{slug}}。
