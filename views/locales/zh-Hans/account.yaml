title: 我的账号
username: 用户名
usernameHelp: 最多 40 个字符，可用中英文等文字、数字及 _ . -
password: 密码
newPassword: 新密码
passwordAgain: 再次输入密码
passwordHelp: 至少 8 个字符。
profile: 公开主页
viewAsStudent: 以学生身份查看
role:
  student: 学生
  instructor: 教师
  admin: 管理员
signIn:
  title: 登录
  forgot: 忘记密码？请教师帮你重置。
  new: 还没有账号？
register:
  title: 注册账号
  submit: 注册
  known: 已有账号？
  closed: 目前不开放注册，请向教师申请账号。
  code: 邀请码
  codeHelp: 由教师提供。
  done: "{{username}}，欢迎！你的账号已创建。"
setUp:
  title: 初始化 Assay
  intro: 请创建第一个管理员账号。此链接只能使用一次。
  submit: 创建管理员账号
  done: Assay 已就绪。你可以在“管理”中添加教师，并决定谁能注册。
  pending: 本站还没有管理员。如果你是站长，请打开 Assay 启动时显示的初始化链接。
change:
  title: 修改密码
  intro: 修改后，其他设备都会退出登录，你的 API 令牌也会撤销。
  current: 当前密码
  done: 密码已修改，其他设备都已退出登录，你的 API 令牌也已撤销。
tokens:
  title: API 令牌
  intro: 令牌让脚本能以你的身份操作，请像密码一样保密。
  label: 用途
  make: 创建令牌
  made: 请立即复制此令牌，网站不会保存它。
  new: 新令牌
  token: 令牌
  unnamed: 令牌 {{id}}
  revoke: 撤销
  revoked: 令牌已撤销。
  none: 你还没有令牌，脚本需要时再创建即可。
secrets:
  gone: 此页面之前显示的内容已不再保留。打开此页面没有造成任何更改。
  spent_other: 有 {{count}} 张已使用或已被替换，因此未列出。
  made: 你之前已在这里生成过一批。
  again: 再次显示最近的一批
cli:
  cancelled: 已取消，未做任何修改。
  passwordSet: "{{username}} 现在可以用新密码登录。该账号原有的登录状态和 API 令牌都已失效。"
  noSite: "{{folder}} 没有站点数据，请用 --data 指定数据目录。"
error:
  username: 用户名须为 1 到 {{most}} 个文字、数字或 _ . -，不能有空格，也不能只有一个或两个点。
  password: 密码须为 {{least}} 到 {{most}} 个字符，且不能换行。
  mismatch: 两次输入的密码不一致，请重新输入。
  taken: 用户名 {{username}} 已被占用。
  noSuchUser: 没有名为 {{username}} 的账号。
  wrongPassword: 用户名或密码不正确。
  wrongCurrent: 当前密码不正确。
  disabled: 此账号已停用，可请教师或管理员重新启用。
  wait: 该用户名输错密码的次数过多。请在 {{seconds}} 秒后重试，或请教师重置密码。
  registeringTooFast: 来自该地址的注册过多，请在 {{seconds}} 秒后重试。
  inviteCode: 邀请码不正确或已更换，请向教师确认。
  staleSetUp: 此初始化链接已失效，请使用 Assay 最近一次启动时显示的链接。
  alreadySetUp: 本站已完成初始化，请直接登录。
  label: 令牌的用途最多 {{most}} 个字符。
  tooManyTokens: 每个账号最多 {{most}} 个令牌，请先撤销一个。
  noSuchToken: 找不到令牌 {{id}}。
