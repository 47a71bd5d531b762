title: 课程
error:
  slugTaken: 已有其他课程使用代号“{{slug}}”。
  ambiguous: 有多门课程名为“{{title}}”，请改用其中一门的代号：{{slugs}}。
  long: “{{field}}”最多 {{most}} 个字符。
  email: 电子邮箱的格式应如 name@example.org。
  unconfirmed: 这门课程有成员或作业。如要删除，请输入代号 {{slug}} 确认。
  wait: 错误次数过多，请在 {{seconds}} 秒后重试。
  wrongCode: 没有课程使用这个加入码。请再核对，或询问老师是否已更换。
  noName: 请填写姓名，老师才知道是谁的作业。
  numberOnRoster: 本课程已有其他账号使用这个学号。如果这是你的学号，请使用激活单上的账号，或联系老师。
  numberTaken: 本课程的 {{username}} 已使用这个学号。
  noSuchMember: "{{username}} 不在这门课程中。"
  alreadyIn: "{{username}} 已经在这门课程中。"
  lastInstructor: 课程至少要有一名教师，请先添加另一名。
  stranger: 只有本站的教师账号能添加尚未在你课程中的人。请让 {{username}} 凭加入码加入，必要时再更改角色。
  hasProblems_other: 这门课程有 {{count}} 道专属题目。请先共享、移动或删除这些题目，才能删除课程。
audit:
  created: 创建了课程 {{slug}}
  deleted: 删除了课程 {{slug}}
  changed: 修改了课程 {{slug}} 的“{{setting}}”
  added: 将 {{username}} 添加到课程 {{slug}}（{{role}}）
  changedRole: 将 {{username}} 在课程 {{slug}} 的角色改为{{role}}
  changedParticulars: 修改了 {{username}} 在课程 {{slug}} 的个人信息
  removed: 将 {{username}} 从课程 {{slug}} 移除
new: 新建课程
create: 创建课程
created: 课程已创建，接下来请添加学生。
slugHelp: 用于网址，例如 cs101-spring。留空会根据名称生成。
zoneHelp: 截止时间按此时区输入。更改时区不会移动已设定的时间。
role:
  student: 学生
  assistant: 助教
  instructor: 教师
field:
  title: 名称
  timeZone: 时区
  leaderboard: 课程排行榜
  joinCode: 加入码
  username: 用户名
  role: 角色
  realName: 姓名
  studentNumber: 学号
  email: 电子邮箱
  section: 班级
  students: 学生
  instructors: 教师
leaderboard:
  nicknames:
    name: 昵称
    help: 学生能看到总分，但不知道是谁的。
  names:
    name: 真实姓名
    help: 同学能看出谁是谁，课程以外的人看不到。
  hidden:
    name: 隐藏
    help: 只有教师和助教能看到。
list:
  none: 你还没有加入任何课程。请在下方输入老师给的加入码，或请老师添加你。
  noneForStaff: 你还没有课程。创建课程后即可导入名单、布置作业和管理成绩，也可以请同事把你加入他们的课程。
  noneForAdmin: 本站还没有课程。创建课程后即可导入名单、布置作业和管理成绩。
join:
  title: 加入课程
  named: 加入“{{title}}”
  next: 继续
  submit: 以 {{username}} 加入
  numberHelp: 成绩会按学号导出，没有学号才留空。
  private: 这些信息仅供本课程使用，不会出现在任何公开页面。
  done: 你已加入“{{title}}”。
  already: 你已经在“{{title}}”中。
  visitor:
    open: 请先登录或注册账号，完成后会回到这里。
    invite: 请先登录。注册账号需要本站的邀请码（与课程加入码不同），请向老师索取。
    closed: 请先登录。本站账号只能由教师创建，如果没有账号请联系老师。
  slip: 拿到激活单了吗？那你已经在课程中。
  activate: 激活账号
joining:
  heading: 凭加入码加入
  link: 分享链接
  isOn: 有账号且知道加入码的人都能以学生身份加入。更换或关闭后，旧的加入码和链接即失效，已加入的人不受影响。
  isOff: 当前已关闭，只有教师能添加成员。开启后，学生可自行加入并填写姓名和学号。
  start: 生成加入码
  renew: 更换加入码
  stop: 关闭
  invite: 没有账号的学生还需要本站的邀请码（请联系管理员）。导入名单则可直接创建账号。
  closed: 本站不开放注册，只有已有账号的学生能使用加入码。导入名单可创建账号。
  local: 这个链接只能在这台电脑上使用。请改用本站在网络上的地址打开此页，即可获得给学生的链接。
delete:
  open: 删除这门课程
  empty: 这门课程没有作业也没有其他成员，不会丢失任何数据。
  loss: 这会删除成员名单（{{people}} 人）、作业（{{assignments}} 份）及所有成绩，且无法恢复，请先导出成绩。账号和提交会保留。
  confirm: 输入 {{slug}} 以确认
people:
  count_other: "{{count}} 名学生"
  found_other: "{{count}} 名学生中的 {{found}} 名"
  waitingCount_other: "{{count}} 人尚未激活账号"
  waiting: 未激活
  staff: 教师和助教
  import: 导入名单
  invite: 用加入码邀请
  add: 添加现有账号
  addSubmit: 添加到课程
  added: 已将 {{username}} 添加到课程。
  rolesHelp: 助教可查看学生并评分；教师还能修改课程、成员和作业。
  search: 姓名或学号
  anySection: 全部
  all: 显示所有人
  none: 还没有学生。可导入名单创建账号，或让学生凭加入码加入。
  noneForAssistant: 还没有学生，需由课程教师添加。
  noMatch: 没有符合的学生。
  remove: 从课程中移除
  removeNamed: 移除 {{username}}
  removeHelp: 账号、姓名、学号、班级和提交都会保留，重新加入后会再次计分。
  couldRejoin: 在你更换加入码之前，对方仍可自行重新加入。
  removed: 已将 {{username}} 从课程中移除，其提交仍保留。
cli:
  created: 已创建 /courses/{{slug}}。
  code: 学生可凭加入码 {{code}} 加入。
  none: 还没有课程。创建方式：assay course create NAME
  nobody: 这门课程没有符合的成员。
