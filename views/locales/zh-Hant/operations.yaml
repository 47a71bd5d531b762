title: 運作狀況
allWell: 目前沒有需要處理的事。
queue: 佇列
work: 工作
waiting: 等待中
running: 執行中
oldest: 目前最久等待
recentWait: 近期等待時間
recentJudging: 近期評測時間
recentHelp: 近期時間是伺服器啟動後最近 200 件工作的中位數，括號內為最長值。
spread: "{{median}}（{{longest}}）"
lane:
  answers: 答案
  programs: 程式
  contests: 比賽重新評測
  background: 重新評測與提示
unit:
  ms: "{{amount}} 毫秒"
  seconds: "{{amount}} 秒"
  minutes: "{{amount}} 分鐘"
judges: 評測機
machine: 機器
busy: 忙碌
languages: 語言
thisServer: 本伺服器
seen: "{{time}}前回報"
alone: 目前只有本伺服器在評測。若要增加機器，請以 --redis 啟動，並在那些機器上執行「assay worker」。
noWorkers: 沒有評測機連線。在另一台機器上執行「assay worker」即可加入。
disk: 磁碟
free: 可用空間
database: 資料庫
stored: 測資與提交
counting: 計算中
amount_other: "{{count}} 個檔案，{{size}}"
tidied: 上次清理
freed: 當時移除
tidying: 正在清理。
tidyHelp: 不再需要的檔案每天清理一次，提交與結果一律保留。
tidyNow: 立即清理
warning:
  disk: 磁碟快滿了，滿了之後將無法提交。請立即清理或騰出空間。
  redis: Redis 沒有回應，其他評測機收不到工作。提交不會遺失。
  unserved_other: 有 {{count}} 件工作在等待 {{language}}，但目前沒有評測機支援。
  tidying: 上次清理失敗，原因記在伺服器日誌中。
place: 目前排在第 {{place}} 位
