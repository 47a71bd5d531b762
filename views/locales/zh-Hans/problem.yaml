notFound: 没有名为 {{slug}} 的题目。
tab:
  label: 本题
  statement: 题面
  editorial: 题解
  tests: 测试数据
  settings: 设置
change:
  installed: 从题目包安装
  upgraded: 题目包有更新
timeLimit: 时间限制
memoryLimit: 内存限制
seconds: "{{seconds}} 秒"
yourBest: 你的最高分
outOf: "{{score}} / {{most}}"
points: "{{points}} 分"
source: 来源：{{source}}
noStatement: 这道题在这里没有题面，请向老师索取。
sample:
  input: 样例输入 {{number}}
  output: 样例输出 {{number}}
progress:
  untried: 尚未作答
  tried: 尝试过
  solved: 已解决
list:
  needsSetUp: 这个网站还没有管理员。请打开 Assay 启动时打印的一次性链接。
  search: 搜索
  tags: 标签
  any: 不限
  progress: 我的状态
  filter: 筛选
  problem: 题目
  noMatch: 没有符合条件的题目。
  showAll: 显示所有题目
  none: 目前还没有开放的题目，请等老师公开后再来。
  noneForStaff: 这里还没有题目。用“新建题目”出一道题，或用“导入”带入其他评测系统的题目。
  import: 导入
  notArchived: 未归档
  count_other: 共 {{count}} 题
  searchHint: 题号、标题或题面中的文字
  filters: 筛选条件
  allTags: 同时带有这些标签
  source: 来源
  estimated: 带 ~ 的难度是根据尝试者中的通过比例估计的。
  sort: 排序
  usualOrder: 默认
  rising:
    { number: 题号从小到大, title: 按标题, difficulty: 从易到难, solved: 通过人数从少到多, slug: 按代号 }
  falling:
    {
      number: 题号从大到小,
      title: 按标题倒序,
      difficulty: 从难到易,
      solved: 通过人数从多到少,
      slug: 按代号倒序,
    }
column:
  number: 题号
  difficulty: 难度
  solved: 通过人数
  slug: 代号
  state: 状态
  course: 课程
  title: 标题
editorial:
  locked: 解出这道题之后，或老师开放之后，就能阅读题解。
  none: 这道题没有题解。
settings:
  editorialOpen: 对所有人开放题解
  editorialOpenHelp: 否则学生要解出这道题之后才能阅读。
  save: 保存
  saved: 设置已保存。
  on: 开启
  off: 关闭
  ways: 计分的作答方式
  waysHelp: 不再计分的那一种提交仍会保留，但不计入排行榜。
  help: 给学生的帮助
  difficulty: 难度
  difficultyHelp: 1 最简单，10 最难。有五名学生做过这道题之后，才会显示估计值。
difficulty:
  none: 根据评测结果估计
audit: 把 {{slug}} 的“{{setting}}”设为：{{state}}
ways:
  both: 程序和答案
  program: 只有程序
  answers: 只有答案
takesNoPrograms: 这道题只收答案，不收程序。
takesNoAnswers: 这道题只收程序，不收答案。
state:
  label: 状态
  draft: 草稿
  published: 已发布
  archived: 已归档
  about:
    draft: 只有教师可见，也不计入排行榜。分数会保留。
    published: 显示在题目列表中，开放提交。
    archived: 仍可通过链接阅读，但不在列表中，也不再接受提交。分数仍然计入。
  closed: 这道题目已归档，不再接受提交。
  needsTests: 没有测试数据的题目不能发布。请先为子任务 {{group}} 添加测试数据。
  needsGroup: 子任务 {{group}} 有分值却没有测试数据，因此还不能发布。
badSlug: 代号最多 64 个字符，只能使用英文字母、数字、连字符和下划线，并以字母或数字开头。
toAnswer: 跳到作答区
