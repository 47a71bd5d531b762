tab:
  label: 这份作业
  progress: 进度
  similar: 相似代码
  extensions: 延期
one: 作业
new: 新建作业
create: 创建作业
created: 已创建作业。请确认下方的规则符合你的意思。
none: 目前还没有作业。
noneForStaff: 目前还没有作业。只需标题、截止时间和几道题目即可创建。
points: 得分
triesLeft: 剩余次数
rules: 规则
extended: 已延期
lateUntil: 补交截止
lost: 迟交扣 {{points}} 分
dueSoon: 即将截止
stage:
  upcoming: 尚未开放
  open: 进行中
  late: 已逾期
  closed: 已结束
field:
  title: 标题
  slug: 代号
  about: 说明
  opensAt: 开放时间
  dueAt: 截止时间
  cutOffAt: 最终补交截止
  graceMinutes: 宽限时间（分钟）
  penaltyPerDay: 每日扣分（%）
  tries: 每题可提交次数
  ways: 计分的提交方式
  help: 给学生的帮助
  problems: 题目与分值
  weightOf: 题目 {{slug}} 的分值
  student: 学生
  extendedTo: 延期至
hint:
  opensAt: 在此之前，学生看不到这份作业。
  zone: 时间以课程的时区 {{zone}} 为准。
  problems: 输入部分标题或代号后选择。草稿在作业开放前保密。清空一行即可移除。
  graceMinutes: 截止后这段时间内提交，不算迟交。
  cutOffAt: 迟交计分到此时为止。留空则不接受迟交。
  penaltyPerDay: 自截止时间起，每迟一天（不足一天按一天计）扣除的比例。
  tries: 留空表示不限。试运行与编译错误不计次数。
  about: Markdown 格式，显示在题目上方。
  newSlug: 更改后作业的网址会改变。在其他作业使用旧名称之前，旧网址仍会指向这里。
  student: 用户名、学号或姓名。
fold:
  late: 迟交
  rules: 次数、提交方式与帮助
  other: 说明与网址
policy:
  opens: 只计入 {{opens}} 起的提交。
  due: 截止时间为 {{due}}。
  extended: 延期后，你的截止时间为 {{due}}。
  grace_other: 截止后 {{count}} 分钟内提交不算迟交。
  noLateWork: 迟交不计分。
  lateIsFree: 迟交会被标记，但在 {{until}} 前仍全额计分。
  penalty: 迟交计分到 {{until}}；自截止时间起每迟一天（不足一天按一天计）扣该次得分的 {{percent}}%。
  anyTries: 提交次数不限，每题取最好成绩。
  tries_other: 每题可提交 {{count}} 次，取最好成绩。试运行与编译错误不计次数。
  ways:
    program: 只计入程序。
    answers: 只计入对输入的作答。
    both: 程序与对输入的作答都计分。
  editorial: 全班都结束后才开放题解。
  help: 在题目允许时，提供下列帮助：
  noHelp: 除评测结果外不提供帮助。
grade:
  scored: 提交 {{id}} 得到 {{score}}%。
  onTime: 按时
  late_other: 迟交 {{count}} 天，不扣分
  penalty_other: 迟交 {{count}} 天，扣 {{percent}}%
  nothing: 尚未提交。
  pending: 还有结果尚未给出。
  judgeError: 评测系统处理某次提交时出错，该次不计次数。请重新提交或告知教师。
  override: 教学人员将 {{earned}} 分改为 {{points}} 分：{{reason}}
excluded:
  early: 不计分：作业尚未开放
  closed: 不计分：作业已结束
  way: 不计分：提交方式不符
  voided: 不计分：已作废
  overLimit: 不计分：次数已用完
bar:
  points: 已得 {{points}} / {{most}} 分
  tries_other: 还可提交 {{count}} 次
  noTries: 次数已用完
  penalty: 现在提交会扣 {{percent}}%
  late: 现在提交算迟交，但不扣分
  back: 返回作业
bound:
  noTries_other: “{{title}}”这道题的 {{count}} 次提交机会已用完，因此没有提交。你仍然可以试运行。
  lastTryPending: 你在“{{title}}”的提交机会已用完或仍在评测中，因此没有提交。编译失败的提交会退还次数。
  only:
    program: 作业开放期间，这道题只接受程序。
    answers: 作业开放期间，这道题只接受对输入的作答。
  practiceAttempt: 这些输入来自作业开放前的练习。请重新打开题目以获取新的输入。
extensions:
  about: 全班的截止时间为 {{due}}。延期会移动一名学生的截止时间，宽限时间与扣分随之顺延；最终补交截止不变，但延期可以超过它。已提交的内容会按新时间计分。
  grant: 给予延期
  granted: 已给予 {{username}} 延期。
  withdraw: 撤回
  withdrawn: "{{username}} 现在适用全班的截止时间。"
  closes: 计分至
  overtaken: 全班的截止时间不早于此，因此以全班的为准。
  none: 目前没有人延期。
warning:
  public: "“{{problem}}”是公开题目，学生可以事先或用其他账号阅读并解题。"
  editorialOpen: "“{{problem}}”是公开题目且题解已开放，学生退出登录后就能阅读。"
  bundled: "“{{problem}}”是 Assay 自带的题目，解答程序是公开的。"
  inContest: "“{{problem}}”也在比赛“{{title}}”中，而这份作业会让你的学生看到它。"
  overlap: "“{{problem}}”也在“{{title}}”中。两者同时开放时，一次提交会同时计入两者。"
  noTests: "“{{problem}}”没有测试数据。"
  emptyScores: "“{{problem}}”：{{finding}}"
  untestedGroup: "“{{problem}}”的子任务 {{group}} 有分值却没有测试数据。"
  archived: "“{{problem}}”已归档，只在作业开放期间接受提交。"
  noWay: "“{{problem}}”不接受这份作业计分的任何提交方式。"
error:
  number: "{{field}}：请输入 {{least}} 到 {{most}} 之间的数字。"
  dueFirst: 截止时间必须晚于开放时间。
  cutOffFirst: 最终补交截止不能早于截止时间加上宽限时间。请一并调整或留空。
  penaltyAlone: 设置扣分时必须有最终补交截止，否则迟交一律不计分。
  problemCount: 一份作业须有 1 到 {{most}} 道题目。
  slugTaken: 这门课已有名为 {{slug}} 的作业，请换一个代号。
  noSuchStudent: 这门课没有用户名、学号或姓名为“{{name}}”的学生。
  sameName: 有多名学生符合“{{name}}”，请改用用户名：{{usernames}}。
  notLater: 延期必须晚于全班的截止时间 {{due}}。
  protected: "{{slug}} 是“{{course}}”的作业题目，在 {{until}} 之前，只有该课程的教学人员或管理员能做这项更改。请联系他们，或修改题目的副本。"
  contestFirst: "{{slug}} 在比赛“{{title}}”开始前必须保密，而这份作业会让它提前公开。请推迟开放作业，或改选其他题目。"
  takesOnly:
    program: "{{slug}} 只接受程序，但程序在这份作业中不计分。请修改“计分的提交方式”，或改选其他题目。"
    answers: "{{slug}} 只接受对输入的作答，但作答在这份作业中不计分。请修改“计分的提交方式”，或改选其他题目。"
delete:
  open: 删除这份作业
  help: 成绩、手动改分与延期会一并删除；题目与提交会保留。
  holdsProblem: 这道题在作业中，因此无法删除。
audit:
  created: 创建了作业 {{course}}/{{slug}}
  deleted: 删除了作业 {{course}}/{{slug}}
  changed: 更改了作业 {{course}}/{{slug}} 的“{{setting}}”
  set: 将作业 {{course}}/{{slug}} 的“{{setting}}”从 {{from}} 改为 {{to}}
  extended: 将 {{username}} 的作业 {{course}}/{{slug}} 延期至 {{due}}
  unextended: 撤回了 {{username}} 在作业 {{course}}/{{slug}} 的延期
cli:
  saved: 已保存 /courses/{{course}}/assignments/{{slug}}。
worth: 分值
