nickname: 昵称
own:
  title: 别人能看到什么
  private: 你的用户名不公开，排行榜和比赛改为显示昵称。登录时仍用用户名。
  public: 网站的排行榜和比赛会显示你的用户名。
  nicknameHelp: 任何人都能看到，请不要包含你的姓名或学号。
  unlisted: 不列入网站的排行榜，个人主页只给我和我的老师看
  byCourse: 你有一门课隐藏了排行榜，所以无论是否勾选，你都不会列入网站的排行榜。
  save: 保存
profile:
  nickname: 这是 {{username}} 的昵称。只有本人和其教学人员能看到这一行。
  unlisted: 这个账号不列入网站的排行榜，只有本人和其教学人员能看到这一页。
board:
  title: "{{course}} 排行榜"
  rules: 计算已开放作业中每题的最高分，不论何时取得。这不是成绩。
  aliases: 每个人都有只用于这门课的代号，只有教学人员知道谁是谁。
  names: 只有课程成员能看到这一页。
  staff:
    nicknames: 学生只能看到代号和总分。
    names: 学生能看到彼此的姓名和分数，但看不到不公开的用户名。
    hidden: 学生看不到这一页，也不会列入网站的排行榜。
  hidden: 这门课的排行榜已隐藏。
  empty: 还没有人上榜。学生在已开放作业的题目上有评测结果后就会出现。
error:
  nickname: 昵称须为 1 到 {{most}} 个文字、数字、句点、连字符或下划线，不能有空格。
  digits: 昵称不能有连续四个数字，以免是学号。
  ownName: 昵称是公开的，所以不能是你的用户名。
  taken: "{{nickname}} 这个名称已有人使用。"
  noNickname: 你的用户名是公开的，所以没有昵称。老师可以为你生成一个。
  notYours: 只有这个账号的教学人员能更改其昵称。
  confirm: 没有清除任何数据。请输入用户名 {{username}} 以确认。
  lastAdmin: 不能清除最后一位管理员。请先把别人设为管理员。
  needsYes: 没有清除任何数据。清除 {{username}} 后无法恢复；确定的话请加上 --yes。
  notZip: 要写入的文件名须以 .zip 结尾，{{file}} 不是。
manage:
  has: 这个账号对外只显示为 {{nickname}}。
  none: 这个账号对外显示用户名。生成昵称后就改为显示昵称。
  reset: 生成新昵称
  wasReset: 新昵称是 {{nickname}}。
data:
  title: 个人数据
  about: 压缩包包含网站保存的所有此人数据（以本人能看到的为准），不含其他人的数据。
  export: 导出为 zip
  erase: 清除…
  wrote: 已将 {{username}} 的数据写入 {{file}}。
erase:
  title: 清除 {{username}}
  warning: 清除后无法恢复。如果还可能用到，请先导出此人的数据或其课程的成绩。
  goes: 账号会连同选课记录、提交、程序、输出、草稿、成绩、作业上的评语和比赛提问一并删除。
  stays: 比赛结果会保留，但不含姓名和代码，因此队伍不会失分，名次也不变。审计日志会保留，但不含其名称。被设为标准程序的程序副本也会保留，不含姓名。
  pause: 重写数据库时网站会暂停片刻。备份和先前导出的文件不受影响。
  confirm: 输入 {{username}} 以确认
  button: 清除此人的数据
  cancel: 取消
  done: 已清除账号及其数据。
  lingers: 另一个程序正在读取数据库，所以旧内容可能留在其日志文件中，直到该程序和网站都停止。
audit:
  reset: 为 {{username}} 生成了新昵称
  exported: 导出了 {{username}} 的数据
  erased: 清除了一个账号，现在显示为 {{username}}
