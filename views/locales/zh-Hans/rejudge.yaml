submission: 提交
before: 更改前
after: 更改后
audit: 要求重测 {{username}} 在 {{slug}} 的提交 {{id}}
queued_other: "{{done}}已将 {{count}} 份程序加入队列，由服务器重测。"
error:
  pending: 这份提交已在等待评测，请等结果出来后再试。
  answers: 只有评测系统出错时，才能重测答案。
preview:
  title: 应用更改之前
  proposal: 目前尚未更改。新版本将是：{{what}}。
  progress: 已试运行 {{done}} / {{total}} 份程序
  none: 没有人的评测结果或分数会改变。
  noneKnown: 能试运行的程序中，没有发现任何改变。
  changes_other: "{{count}} 份程序的评测结果或分数会改变。"
  unaffected_other: "{{count}} 份程序不受影响。"
  unknown_other: "{{count}} 份程序因尚无结果或评测系统出错而无法试运行，之后同样会重测。"
  table: 会改变的结果
  more_other: 另有 {{count}} 份。
  outdated: 本次预览之后题目又有更改，实际结果可能不同。
  apply: 应用并重测
  discard: 放弃
  discarded: 已放弃这项更改，测试数据和所有结果保持原样。
  undecided: 尚未应用：{{what}}。
  open: 应用或放弃
  kept_other: 有 {{count}} 个程序不在此列，因为已结束的比赛会保留当时的版本。
history:
  title: 重测改变了这份结果。
  became: 变为
reason:
  added_other: 第 {{version}} 版新增了 {{count}} 个测试点。
  moved_other: 第 {{version}} 版移动了 {{count}} 个测试点。
  removed_other: 第 {{version}} 版移除了 {{count}} 个测试点。
  updated: 题目的测试数据或限制已更新至第 {{version}} 版。
  asked: 教师要求用相同的测试数据重测。
  recovered: 此前评测系统出了错。
list:
  language: 语言
  answers: 答案
  pending: 重测中
  changed: 重测后有变动
