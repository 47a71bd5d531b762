title: 评测 · {{contest}}
queue:
  title: 队列
  waiting: 等待中
  running: 评测中
  longest: 等待结果最久
  seconds: "{{seconds}} 秒"
errors:
  title: 评测错误
  none: 这场比赛没有评测失败的提交。
  inLog: 原因记录在服务器的日志中。
  retry: 重试
  retryAll: 全部重试
  queued_other: 已将 {{count}} 条提交重新加入队列。
versions:
  title: 版本与重新评测
  about: 比赛结束前会跟随题目的新版本，结束后则保留当时的版本。这里的每次重新评测都会先列出谁的结果会改变。
  problem: 题目
  version: 版本
  current: 最新
  behind: 最新为 {{latest}}
  rejudge: 重新评测
  latest: 用最新版本
  afresh: 从头重跑
  allLatest: 全部用最新版本重新评测
  allAfresh: 全部从头重跑
preview:
  title: 重新评测之前
  proposal: 目前尚未更改。将重新评测：{{what}}。
what:
  latest: "{{labels}}，使用最新版本"
  afresh: "{{labels}}，以比赛的版本从头重跑"
applied: 重新评测 {{what}}。
audit: 重新评测比赛 {{slug}}：{{what}}
discarded: 已放弃这次重新评测，所有结果保持不变。
error:
  nothing: 这里没有可重新评测的本站题目。
  outdated: 预览之后比赛的题目已有变动，因此没有重新评测。请再预览一次。
  gone: 该预览已处理过，或已不再保留。
