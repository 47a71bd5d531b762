notFound: 找不到比賽「{{slug}}」。
tab:
  label: 這場比賽
  overview: 總覽
  standings: 計分板
  clarifications: 提問
  judging: 評測
  participants: 參賽者
unjoined: 你還沒有參加「{{title}}」，在這裡提交不會計入比賽。
