starts: 开始
ends: 结束
countdown:
  startsIn: 距离开始
  left: 剩余时间
  ended: 已结束
  extra: 含延长时间
virtual:
  tag: 虚拟参赛
  about_other: 你仍可以虚拟参赛一次，与当时的实时排名较量。点击按钮即开始计时 {{count}} 分钟。
  start: 开始虚拟参赛
  end: 提前结束（无法继续）
  tookPart: 你已参加过这场比赛。如果没有提交过，请先退出比赛。
  notYet: 比赛结束并公布成绩后，才能虚拟参赛。
  noProblems: 教师为比赛关联题目后，才能虚拟参赛。
  closed: 有题目未开放练习，因此无法虚拟参赛。
  none: 你没有在这场比赛虚拟参赛。
freezes: 封榜
schedule: 时间
contestTime: 比赛时区
yourTime: 你的时区
title: "{{contest}}的参赛者"
count_other: 共 {{count}} 位参赛者
nobody: 还没有人参赛。
noMatch: 没有匹配的参赛者。
rules:
  title: 规则
  length_other: 比赛时长 {{count}} 分钟。
  teams: 每队最多 {{most}} 人。
  alone: 个人参赛。
  freeze_other: 最后 {{count}} 分钟封榜：其他人之后的结果要等教师揭晓才能看到。
  ways:
    program: 以程序提交。
    answers: 下载输入后提交答案。
    both: 可以提交程序，或下载输入后提交答案。
  languages: 可用语言：{{languages}}。
  anyLanguage: 本站的所有语言都可以使用。
  help: 开放以下帮助：
  noHelp: 系统不会提示程序错在哪里。
  practice: 比赛结束后，题目开放练习。
problems:
  upcoming: 比赛开始时，题目会显示在这里。
  running: 只有参赛者能看到题目。
  ended: 这场比赛没有开放练习的题目。
  none: 这场比赛还没有题目。
own:
  solved: 已通过
  pending: 等待结果
  score: "{{score}} 分"
  tries_other: 已尝试 {{count}} 次
next:
  as: 以“{{name}}”参赛
  upcoming: 请留在本页，比赛开始时会自动显示题目。
  running: 正在计时。点击题目即可阅读和提交。
  ended: 你的时间已到，之后的提交不计入排名。
  extra_other: 你的时间包含延长的 {{count}} 分钟。
  teamCode: 把这个代码发给队友
  staffCode: 请把这个代码发给参赛者：
  staff:
    upcoming: 添加参赛者，或为他们生成账号
    running: 查看评测情况
    ended: 查看和导出成绩
join:
  title: 参加比赛
  submit: 参加
  signIn: 登录以参赛
  asStaff: 教师以打星身份参加，不计名次。
  code: 比赛代码
  codeHelp: 请向老师索取。
  teamName: 队名
  teamNameHelp: 为新队伍命名后，会得到给队友的代码。留空则个人参赛。
  teamCode: 队伍代码
  haveTeamCode: 或输入队友给的代码
  team: 加入该队
  leave: 退出比赛
done:
  join: 你已参加比赛。
  leave: 你已退出比赛。
  start: 虚拟参赛已开始。
  end: 虚拟参赛已结束。
entrant:
  name: 名称
  members: 成员
  organization: 单位
  guest: 打星
  guestHelp: 会显示在排名中，但不计名次和一血。
  plus: +{{minutes}} 分钟
  extra: 延长时间（分钟）
  extraHelp: 加在比赛最后。所有人的延长时间用完，比赛才算结束。
  reopens: 比赛已结束，参赛者可能已讨论过题目。若延长到现在之后，比赛会为这位参赛者重新开放。
  save: 保存
  remove: 移出比赛
  takeOut: 移出队伍
  takeOutOf: 将 {{name}} 移出队伍
  takenOut: 已将 {{name}} 移出“{{team}}”。
  removed: 已将 {{name}} 移出比赛。
list:
  title: 从名单添加
  people: 用户名
  peopleHelp: 用换行、空格、逗号或分号分隔，或粘贴表格的一列。
  teams: 每行一队
  teamsHelp: "例如“红队: student1, student2”，或粘贴第一列是队名的表格。只写用户名则个人参赛。"
  add: 添加
  added_other: 已添加 {{count}} 人。
  fault: 第 {{line}} 行：{{reason}}
  faults: "{{first}}\n{{next}}"
  refused: "没有添加任何人。请修正以下各行后重新提交。\n{{faults}}"
  unchecked: 第 {{line}} 行起尚未检查。
  unknown: 没有名为 {{names}} 的账号。
  elsewhere: "{{username}} 已经以“{{name}}”参赛。"
course:
  title: 添加整门课的学生
  label: 课程
  choose: 请选择课程
  help: 添加这门课目前的学生。之后如有新学生，请再添加一次。
  teamsHelp: 还没有队伍的人会个人参赛，所以请先添加队伍。
  add: 添加学生
accounts:
  title: 生成账号
  about: 每个账号都会加入这场比赛，并附有可打印的账号条。每队共用一个账号。
  prefix: 用户名前缀
  prefixHelp: 后面接编号，如 team01、team02。
  count: 数量
  teams: 或为以下每个名称各生成一个
  teamsHelp: 每行一个名称，会显示在排名中。若粘贴表格的两列，第二列是单位。
  countOrTeams: 请填写账号数量或名单，二选一。
  range: 一次可生成 1 到 {{most}} 个账号。
  once_other: 已生成 {{count}} 个账号。请在退出登录前打印或保存，网站不会保存密码。
  local: 账号条上的网址只能在这台电脑上使用，请另行告知参赛者它在网络上的地址。
  print: 打印
error:
  name: 名称须为 1 到 {{most}} 个字符，且不能有控制字符。
  nameTaken: 这场比赛已有“{{name}}”，请换个名称。
  nameOfAccount: “{{name}}”是用户名，不能用作队名。
  nameOfTeam: 这场比赛已有队伍叫“{{name}}”。教师可以修改队名或账号名称。
  emptyList: 名单是空的。
  longList: 名单最多 {{most}} 行。
  ended: 比赛已结束，无法再加入。成绩公布后或可虚拟参赛。
  listOnly: 只有名单上的人可以参赛。如果你应该在名单上，请联系老师。
  wait: 代码错误次数过多，请在 {{seconds}} 秒后重试。
  wrongCode: 代码不正确。
  needsCode: 参加这场比赛需要代码。
  noTeams: 这是个人赛，不能组队。
  nameAndCode: 新队名和队伍代码只能填一个。
  staffInTeam: “{{name}}”计入名次，教师不能加入。
  teamFull: “{{name}}”最多只能有 {{most}} 人。
  hasSubmitted: 你或你的队伍已经提交过，不能退出。
  listed: 你是由教师加入比赛的，如要退出请联系教师。
  noSuchParticipant: 这场比赛没有这位参赛者。
  noSuchMember: “{{team}}”没有名为 {{name}} 的成员。
  lastMember: “{{team}}”只有这一名成员，请直接将这位参赛者移出比赛。
  extraTime: 延长时间须为 0 到 {{most}} 的整数分钟。
  resultsOut: 成绩已公布，不能再修改延长时间。
  extraUsed: "{{name}} 已在要取消的那段时间内提交过。"
  notATeam: "{{name}} 不是队伍，名称就是用户名。"
  hasResults: "{{name}} 已有成绩，移除会使成绩丢失。若不想计入名次，请标为打星。"
audit:
  added_other: 将 {{count}} 人加入比赛 {{contest}}
  generated_other: 为比赛 {{contest}} 生成 {{count}} 个账号，自 {{first}} 起
  removed: 将 {{name}} 移出比赛 {{contest}}
  takenOut: 将 {{name}} 移出比赛 {{contest}} 的队伍 {{team}}
  renamed: 将比赛 {{contest}} 的队伍 {{name}} 改名为 {{to}}
  organization: 将比赛 {{contest}} 中 {{name}} 的单位设为“{{to}}”
  extraTime: 将比赛 {{contest}} 中 {{name}} 的延长时间设为 {{minutes}} 分钟
  guest: 将比赛 {{contest}} 中的 {{name}} 标为打星
  ranked: 将比赛 {{contest}} 中的 {{name}} 计入名次
