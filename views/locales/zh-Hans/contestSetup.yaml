new: 新建比赛
create: 创建比赛
created: 比赛已创建，并已显示在列表中。
notMoved: 比赛没有移动。按新的时区，它在 {{start}} 开始。
field:
  title: 名称
  slug: 代号
  about: 说明
  phase: 状态
  scoring: 赛制
  startsAt: 开始时间
  endsAt: 结束时间
  freezesAt: 封榜时间
  timeZone: 时区
  problems: 题目
  entry: 谁可以参加
  entryCode: 参赛码
  teamSize: 每队人数
  ways: 计分的提交方式
  languages: 编程语言
  help: 给学生的帮助
  penaltyMinutes: 罚时（分钟）
  practice: 赛后开放练习
hint:
  entryCode: 凭参赛码参加时使用。留空会自动生成。
  teamSize: 每队人数上限；个人赛请填 1。
  freezesAt: 此后的结果在揭晓前不会出现在公开榜单。留空表示不封榜。
  penaltyMinutes: ICPC 赛制中，通过的题目每次错误提交所加的时间。
  languages: 全部不勾选表示允许所有语言。
  about: 使用 Markdown。任何人在开赛前就能阅读。
  slug: 用于网址。留空会根据名称生成。
  newSlug: 修改后比赛的网址会改变。在其他比赛使用旧名称之前，旧网址仍会指向这里。
  timeZone: 只改时区不会移动比赛。如需移动，请修改时间。
  practice: 比赛结束后，任何人都能阅读并练习其中未发布的题目。
fold:
  entry: 报名与队伍
  standings: 封榜与罚时
  rules: 提交方式、语言与帮助
  other: 说明、网址与赛后练习
entry:
  open: 任何有账号的人
  code: 持有参赛码的人
  list: 仅限你在“参赛者”中添加的人
picker:
  hint: 输入部分题名或代号后选择。草稿在开赛前保密。清空一行即可移除该题。
  attach: 为每个题号指定本站的题目，学生就能与当时的队伍进行虚拟比赛。
  label: 第 {{number}} 题的题号
  problem: 第 {{number}} 题
  up: 将第 {{number}} 题上移
  more: 增加行数
  unsaved: 尚未保存
phase:
  running: 进行中
  upcoming: 即将开始
  ended: 已结束
status:
  open: 自由参加
  code: 需要参赛码
  list: 仅限受邀者
  joined: 已报名
  tookPart: 曾参加
  guest: 打星参加
  virtual: 你的虚拟比赛
list:
  teams: 每队最多 {{size}} 人
  recorded: 导入的比赛
  none: 目前还没有比赛。
  noneForStaff: 还没有比赛。点击“新建比赛”，填写名称、起止时间和题目即可。
  pastTheEnd: 没有更多比赛了。
  practise: 先去练习题目
warning:
  heading: 建议检查
  open: 题目设置
  noProblems: 这场比赛还没有题目。
  outside_other: 有 {{count}} 次提交不在当前的比赛时间内，会保留但不计分。
  public: "{{label}}（{{slug}}）是公开题目，任何人都能提前阅读并解题。"
  bundled: "{{label}}（{{slug}}）是 Assay 自带的题目，解答程序是公开的。"
  overlap: "{{label}}（{{slug}}）也出现在时间重叠的“{{title}}”中。"
  usedBefore: "{{label}}（{{slug}}）也出现在较早的“{{title}}”中，学生可能见过。"
  noTests: "{{label}}（{{slug}}）没有测试数据。"
  emptyScores: "{{label}}（{{slug}}）：{{finding}}"
  untestedGroup: "{{label}}（{{slug}}）的子任务 {{group}} 有分值但没有测试数据。"
  archived: "{{label}}（{{slug}}）已归档，只在比赛期间接受提交，赛后无法练习。"
  noWay: "{{label}}（{{slug}}）不接受这场比赛允许的任何提交方式。"
  noLanguage: "{{label}}（{{slug}}）只接受 {{languages}}，但这场比赛不允许。"
  opened: "{{label}}（{{slug}}）是草稿，但这场比赛已结束，会开放给所有人练习。"
  closed: "{{label}}（{{slug}}）是草稿；这场比赛已结束且不开放练习，因此它不会公开。"
  olderVersion: "{{label}}（{{slug}}）已更新，但这场比赛仍按旧版本评测。请到“评测”标签页重测。"
error:
  endFirst: 结束时间必须晚于开始时间。
  freezeOutside: 封榜时间必须在开始和结束之间。
  count: "{{field}}：请填写 {{least}} 到 {{most}} 的整数。"
  longCode: 参赛码最多 {{most}} 个字符。
  slugTaken: 已经有代号为 {{slug}} 的比赛，请换一个。
  label: “{{label}}”不能用作题号。请使用最多 {{most}} 个字母或数字，例如 A 或 B2。
  labelTwice: 有两道题的题号都是 {{label}}。
  noSuchLabel: 这场导入的比赛没有题目 {{label}}。
  problemTwice: "{{slug}} 被选了两次。"
  sameTitle: 有多道题目名为“{{title}}”，请改用代号：{{slugs}}。
  tooManyProblems: 一场比赛最多 {{most}} 道题。
  problemTried: "{{label}}（{{slug}}）在这场比赛中已有提交，无法移除。"
  largerTeam: 已有队伍有 {{size}} 名成员，每队人数不能更少。
delete:
  open: 删除这场比赛
  submit: 永久删除
  help: 参赛名单、答疑和导入的成绩会一并删除；题目和账号会保留。
  submitted: 这场比赛已有提交，无法删除。
  holdsProblem: 这道题目在比赛“{{title}}”中，无法删除。
audit:
  created: 创建了比赛 {{slug}}
  deleted: 删除了比赛 {{slug}}
  changed: 修改了比赛 {{slug}} 的“{{setting}}”
  set: 将比赛 {{slug}} 的“{{setting}}”从 {{from}} 改为 {{to}}
  revealed: 修改设置，因而公开了比赛 {{slug}} 隐藏的结果
cli:
  created: 已创建 /contests/{{slug}}，从 {{start}} 到 {{end}}。
  code: 参赛码：{{code}}
  warning: 注意：{{text}}
  none: 还没有比赛。请用 assay contest create 创建。
