notFound: 找不到比赛“{{slug}}”。
tab:
  label: 这场比赛
  overview: 概览
  standings: 榜单
  clarifications: 答疑
  judging: 评测
  participants: 参赛者
unjoined: 你还没有参加“{{title}}”，在这里提交不会计入比赛。
ask:
  no: 取消
  end:
    question: 要结束虚拟参赛吗？
    means: 计时将就此停止且无法继续，之后的提交都不计入。
    yes: 确定结束
  leave:
    question: 要退出这场比赛吗？
    means: 你会失去参赛资格，包括所在队伍和延长时间。最后一名成员退出时，队伍也会删除。
    yes: 确定退出
  remove:
    question: 要将 {{name}} 移出比赛吗？
    means: 参赛资格会连同队伍代码和延长时间一并删除，账号则会保留。
    yes: 确定移出
  takeOut:
    question: 要将 {{name}} 移出“{{team}}”吗？
    means: 这名成员会退出比赛，已提交的内容仍属于队伍。如果队伍有代码，会换成新的。
    yes: 确定移出
  unfreeze:
    question: 要解除封榜并公开吗？
    means: 所有隐藏的结果会立即在每个页面和导出文件中公开。
    yes: 确定解除封榜
