title: 評測 · {{contest}}
queue:
  title: 佇列
  waiting: 等待中
  running: 評測中
  longest: 等待結果最久
  seconds: "{{seconds}} 秒"
errors:
  title: 評測錯誤
  none: 這場比賽沒有評測失敗的提交。
  inLog: 原因記錄在伺服器的日誌中。
  retry: 重試
  retryAll: 全部重試
  queued_other: 已將 {{count}} 筆提交重新排入佇列。
versions:
  title: 版本與重新評測
  about: 比賽結束前會跟隨題目的新版本，結束後則保留當時的版本。這裡的每次重新評測都會先列出誰的結果會改變。
  problem: 題目
  version: 版本
  current: 最新
  behind: 最新為 {{latest}}
  rejudge: 重新評測
  latest: 用最新版本
  afresh: 從頭重跑
  allLatest: 全部用最新版本重新評測
  allAfresh: 全部從頭重跑
preview:
  title: 重新評測之前
  proposal: 目前尚未變更。將重新評測：{{what}}。
what:
  latest: "{{labels}}，使用最新版本"
  afresh: "{{labels}}，以比賽的版本從頭重跑"
applied: 重新評測 {{what}}。
audit: 重新評測比賽 {{slug}}：{{what}}
discarded: 已捨棄這次重新評測，所有結果維持不變。
error:
  nothing: 這裡沒有可重新評測的本站題目。
  outdated: 預覽之後比賽的題目已有變動，因此沒有重新評測。請再預覽一次。
  gone: 該預覽已處理過，或已不再保留。
