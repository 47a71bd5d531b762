role: 角色
joined: 加入时间
disabled: 已停用
saved: 已保存。
users:
  title: 账号
  add: 添加账号
  submit: 添加
  added: 已添加账号 {{username}}。
  search: 搜索
  none: 没有匹配的账号。
  all: 显示全部账号
  find: 用户名，或你的学生的姓名
user:
  rename: 重命名
  reset: 重置密码
  passwordSet: 新密码已设置，该账号在所有设备上都已退出登录，API 令牌也已撤销。
  changeRole: 更改角色
  roleHelp: 教师可管理题目和学生；管理员还能管理教师和设置。只有学生参与排名。
  access: 访问权限
  disableHelp: 账号停用后会立即退出登录、令牌失效，并从排行榜移除；提交记录仍会保留。
  disable: 停用账号
  enable: 启用账号
settings:
  title: 设置
  who: 谁可以注册
  open:
    name: 任何人
    help: 能访问本站的人都可以注册学生账号。
  invite:
    name: 持有邀请码的人
    help: Assay 会生成一个邀请码，供你发给班上同学。
  closed:
    name: 不开放
    help: 只能由教师和管理员添加账号。
  save: 保存
  share: 请发给班上同学
  renew: 更换邀请码
  renewHelp: 邀请码泄露时可以更换，已注册的账号不受影响。
log:
  title: 审计日志
  who: 操作者与时间
  what: 操作内容
  commandLine: 命令行
  none: 暂无记录。修改账号、题目或设置后，就会记录在这里。
audit:
  setUp: 完成站点初始化
  added: 添加账号 {{username}}（{{role}}）
  renamed: 将 {{from}} 重命名为 {{username}}
  changedRole: 将 {{username}} 的角色更改为{{role}}
  disabled: 停用 {{username}}
  enabled: 启用 {{username}}
  resetPassword: 重置 {{username}} 的密码
  madeToken: 为 {{username}} 创建 API 令牌 {{id}}
  revokedToken: 撤销 {{username}} 的 API 令牌 {{id}}
  renewedCode: 更换邀请码
  registration:
    open: 开放任何人注册
    invite: 改为凭邀请码注册
    closed: 关闭注册
error:
  studentsOnly: 只有管理员能管理教师和管理员的账号。
  lastAdmin: 这是最后一位管理员，请先将另一个账号设为管理员。
judge:
  title: 评测
  errors: 评测系统在这些提交上出错了。没有列出原因的，请看服务器日志。点开即可重新评测。
  sandbox: 沙箱
  tier:
    namespaces: 程序在各自的命名空间中运行，这是最强的隔离方式。
    landlock: 这台主机不允许命名空间，所以改用 Landlock 和 seccomp 隔离程序。
  judges_other: 同时运行 {{count}} 个。
  languages: 编程语言
  available: 可用
  missing: 不可用
  untested: 尚未自检
  extend: 要添加或修改语言，请在数据目录下编写 languages.yaml 并重启。在终端运行“assay doctor”可以看到同样的内容。
