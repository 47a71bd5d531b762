skip: 跳到主要内容
copy: 复制
copied: 已复制
cut: 只显示开头部分。
viewingAsStudent: 你正以学生的身份查看网站。
backToStaff: 返回教师视图
language:
  en: English
  zh-Hant: 繁體中文
  zh-Hans: 简体中文
nav:
  main: 主菜单
  language: 语言
  problems: 题目
  submissions: 提交记录
  leaderboard: 排行榜
  manage: 管理
  signIn: 登录
  signOut: 退出
  contests: 比赛
pager:
  label: 分页
  previous: 上一页
  next: 下一页
  page: 第 {{page}} 页
upload:
  limits: 选择或拖放文件，也可以是 zip。上限 {{size}}；解压后上限 {{unpacked}}、{{files}} 个文件。
  tooLarge: 这些文件合计超过 {{size}}。
verdict:
  AC: 通过
  WA: 答案错误
  TLE: 超出时间限制
  MLE: 超出内存限制
  OLE: 超出输出限制
  RE: 运行时错误
  CE: 编译错误
  JE: 评测系统错误
  queued: 排队中
  running: 评测中
  partial: 部分正确
  voided: 已作废
  withheld: 已收到
error:
  title: 无法完成
  notFoundTitle: 未找到
  notFound: 没有这个页面。
  noSuchRoute: 没有这个路由。/api/v1/openapi.json 列出了所有路由。
  home: 前往题目列表
  typed: 以下是你刚才输入的内容，可以复制后再用。
  signIn: 请先登录。
  badToken: 这个 API 令牌不存在、已撤销，或其账号已停用。
  staffOnly: 只有教师和管理员可以这样做。
  adminOnly: 只有管理员可以这样做。
  staleForm: 没有提交：这份表单已过期，可能是因为你已退出登录。请重新打开该页面再提交。
  tooLarge: 内容超过 {{mib}} MiB 的上限。
  tooMany: 超过 {{limit}} 个文件或字段的上限。
  lengthRequired: 上传时必须提供 Content-Length。
  malformed: 无法解析这个请求：{{detail}}
  field: “{{field}}”不正确：{{detail}}
  internal: Assay 内部出错了。这不是你的问题，详情已记入服务器日志。
  plain: "{{text}}"
  back: 返回刚才的页面
  signInAgain: 登录后返回刚才的页面
