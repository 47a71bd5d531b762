title: "{{contest}} 計分板"
name: 名稱
penalty: 罰時
guest: 觀摩
virtual: 模擬參賽
search: 名稱或單位
find: 搜尋
showAll: 顯示所有人
matches_other: 有 {{count}} 筆符合「{{search}}」。
noMatch: 沒有符合「{{search}}」的參賽者。
empty: 還沒有人參賽。參賽者加入後會顯示在這裡。
toOverview: 查看比賽說明
projector: 投影模式
frozen: 計分板已於第 {{minute}} 分鐘凍結。
frozenHelp: 之後的提交在揭曉前都顯示為待定。
sealed: 比賽結束前不公布結果，所有提交都顯示為待定。
replaying: 其他參賽者顯示的是比賽進行到此刻時的成績。
cell:
  tries_other: "{{count}} 次"
  waiting_other: "{{count}} 次待定"
tried:
  first: 首殺，第 {{minute}} 分鐘，嘗試 {{tried}}
  solved: 第 {{minute}} 分鐘解出，嘗試 {{tried}}
  failed: 未解出，嘗試 {{tried}}
  pending: "{{waiting}}，先前嘗試 {{tried}}"
scored:
  first: 最先滿分，嘗試 {{tried}}
  solved: 滿分，嘗試 {{tried}}
  partial: "{{score}} 分，嘗試 {{tried}}"
  failed: 未得分，嘗試 {{tried}}
  pending: "{{waiting}}，目前 {{score}} 分"
totals:
  label: 解出數／嘗試次數
  words: 解出 {{solves}}，嘗試 {{tries}} 次，待定 {{pending}} 次
key:
  label: 圖例
  first: 首殺
  solved: 已解出（第幾分鐘）
  failed: 未通過的次數
  full: 滿分
  partial: 部分得分
  none: 未得分
  pending: 待定
own:
  label: 你的成績
  frozen: 是實際結果，名次則是凍結時的名次。
  page: 前往第 {{page}} 頁
view:
  label: 檢視方式
  staff: 實際結果
  public: 公開畫面
  warning: 你看到的是尚未公開的結果。要給全場看，請使用投影模式。
over:
  frozen: 比賽已結束，公開的計分板仍然凍結。
  public: 比賽已結束，結果已公開。
plot:
  title: 名次變化
  line: 第 {{minute}} 分鐘起第 {{rank}} 名，最低第 {{lowest}} 名
stage:
  pause: 暫停捲動
  fullScreen: 全螢幕
  leave: 離開
reveal:
  title: 揭曉 {{contest}}
  start: 揭曉結果
  ready: 按 → 或空白鍵揭曉下一個結果，按 ← 回到上一步。
  nothing: 沒有被隱藏的結果，這就是最終名次。
  solved: "{{name}} 解出了 {{label}}。"
  scored: "{{name}} 在 {{label}} 得到 {{score}} 分。"
  unsolved: "{{name}} 未解出 {{label}}。"
  unjudged: "{{name}} 的 {{label}} 仍在等待評測。"
  ranked: "{{outcome}}目前第 {{rank}} 名。"
  waiting_other: 還有 {{count}} 筆提交尚未評測，名次可能再變動。
  failed_other: 有 {{count}} 筆提交發生評測錯誤，請先重新評測。
  next: 下一步
  back: 上一步
  restart: 從頭開始
  end: 跳到最後
unfreeze:
  button: 解除凍結並公開
  now: 略過揭曉
  done: 計分板已解除凍結，所有結果都已公開。
  notOver: 比賽（含延長時間）結束後才能揭曉結果。
  noFreeze: 這場比賽沒有設定凍結。
  audit: 解除了 {{slug}} 的計分板凍結
