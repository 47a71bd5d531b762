title: "{{contest}} 榜单"
name: 名称
penalty: 罚时
guest: 打星
virtual: 虚拟参赛
search: 名称或单位
find: 搜索
showAll: 显示所有人
matches_other: 有 {{count}} 条符合“{{search}}”。
noMatch: 没有符合“{{search}}”的参赛者。
empty: 还没有人参赛。参赛者加入后会显示在这里。
toOverview: 查看比赛说明
projector: 投影模式
frozen: 已于第 {{minute}} 分钟封榜。
frozenHelp: 之后的提交在揭晓前都显示为待定。
sealed: 比赛结束前不公布结果，所有提交都显示为待定。
replaying: 其他参赛者显示的是比赛进行到此刻时的成绩。
cell:
  tries_other: "{{count}} 次"
  waiting_other: "{{count}} 次待定"
tried:
  first: 一血，第 {{minute}} 分钟，尝试 {{tried}}
  solved: 第 {{minute}} 分钟通过，尝试 {{tried}}
  failed: 未通过，尝试 {{tried}}
  pending: "{{waiting}}，此前尝试 {{tried}}"
scored:
  first: 最先满分，尝试 {{tried}}
  solved: 满分，尝试 {{tried}}
  partial: "{{score}} 分，尝试 {{tried}}"
  failed: 未得分，尝试 {{tried}}
  pending: "{{waiting}}，目前 {{score}} 分"
totals:
  label: 通过数／尝试次数
  words: 通过 {{solves}}，尝试 {{tries}} 次，待定 {{pending}} 次
key:
  label: 图例
  first: 一血
  solved: 已通过（第几分钟）
  failed: 未通过的次数
  full: 满分
  partial: 部分得分
  none: 未得分
  pending: 待定
own:
  label: 你的成绩
  frozen: 是实际结果，名次则是封榜时的名次。
  page: 前往第 {{page}} 页
view:
  label: 查看方式
  staff: 实际结果
  public: 公开视图
  warning: 你看到的是尚未公开的结果。要给全场看，请使用投影模式。
over:
  frozen: 比赛已结束，公开的榜单仍处于封榜状态。
  public: 比赛已结束，结果已公开。
plot:
  title: 名次变化
  line: 第 {{minute}} 分钟起第 {{rank}} 名，最低第 {{lowest}} 名
stage:
  pause: 暂停滚动
  fullScreen: 全屏
  leave: 退出
reveal:
  title: "{{contest}} 滚榜"
  start: 开始滚榜
  ready: 按 → 或空格键揭晓下一个结果，按 ← 回到上一步。
  nothing: 没有被隐藏的结果，这就是最终名次。
  solved: "{{name}} 通过了 {{label}}。"
  scored: "{{name}} 在 {{label}} 得到 {{score}} 分。"
  unsolved: "{{name}} 未通过 {{label}}。"
  unjudged: "{{name}} 的 {{label}} 仍在等待评测。"
  ranked: "{{outcome}}目前第 {{rank}} 名。"
  waiting_other: 还有 {{count}} 个提交尚未评测，名次可能再变动。
  failed_other: 有 {{count}} 个提交发生评测错误，请先重测。
  next: 下一步
  back: 上一步
  restart: 从头开始
  end: 跳到最后
unfreeze:
  button: 解除封榜并公开
  now: 跳过滚榜
  done: 已解除封榜，所有结果都已公开。
  notOver: 比赛（含加时）结束后才能揭晓结果。
  noFreeze: 这场比赛没有设置封榜。
  audit: 解除了 {{slug}} 的封榜
