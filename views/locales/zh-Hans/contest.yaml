notFound: 找不到比赛“{{slug}}”。
tab:
  label: 这场比赛
  overview: 概览
  standings: 榜单
  clarifications: 答疑
  judging: 评测
  participants: 参赛者
unjoined: 你还没有参加“{{title}}”，在这里提交不会计入比赛。
