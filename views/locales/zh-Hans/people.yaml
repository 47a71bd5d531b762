starts: 开始
ends: 结束
countdown:
  startsIn: 距离开始
  left: 剩余时间
  ended: 已结束
  extra: 含延长时间
virtual:
  tag: 虚拟参赛
