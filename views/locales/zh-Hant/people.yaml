starts: 開始
ends: 結束
countdown:
  startsIn: 距離開始
  left: 剩餘時間
  ended: 已結束
  extra: 含延長時間
virtual:
  tag: 模擬參賽
