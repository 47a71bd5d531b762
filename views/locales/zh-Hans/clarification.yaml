title: 提问 · {{contest}}
news:
  unread_other: "{{count}} 条新的回复或公告"
  waiting_other: "{{count}} 个提问等待回复"
reply:
  yes: 是。
  no: 否。
  readStatement: 请仔细阅读题面。
  noComment: 无可奉告。
list: 提问与公告
empty: 目前没有提问或公告。有新内容时会自动显示。
about: 关于
general: 一般事项
announcement: 公告
new: 新
own: 你的提问
waiting: 尚未回复
toAll: 公开回复
private: 私下回复
corrected: 已更正
ask:
  title: 向裁判提问
  text: 问题
  hint: 最多 {{most}} 个字符。裁判可能会公开你的问题，但不会显示你的名字。
  send: 发送提问
  done: 已发送你的提问。
announce:
  title: 发布公告
  text: 公告内容
  hint: 最多 {{most}} 个字符。关于题目的公告在比赛开始后才会显示。
  send: 向所有人公告
  done: 已发布公告。
answer:
  title: 回复
  write: 撰写回复
  correct: 更正
  correctOrShow: 更正或公开
  keeps: 留空则保留原回复“{{reply}}”
  quick: 私下回复：
  stock: 或直接回复：
  public: 向所有人公开问题与回复，但不显示提问者
  send: 发送
  back: 返回提问列表
  done: 已发送。
error:
  empty: 请先输入内容。
  long: 内容太长，最多 {{most}} 个字符。
  both: 请在自己的文字与现成回复之间选择一种。若要使用现成回复，请先清空文字。
  tooOften: 你刚才已提出多个问题，请在 {{seconds}} 秒后再问。
  outsider: 提问与公告仅限本场比赛的参赛者。
  closed: 比赛结束后或虚拟参赛时无法提问。
  problem: 这场比赛没有可选的题目“{{label}}”。
  notFound: 这场比赛没有这个提问。
  overtaken: 已有其他人回复。请先阅读该回复；再次发送即可替换它。
