title: 运行状况
allWell: 目前没有需要处理的事项。
queue: 队列
work: 任务
waiting: 等待中
running: 运行中
oldest: 当前最长等待
recentWait: 近期等待时间
recentJudging: 近期评测时间
recentHelp: 近期时间是服务器启动后最近 200 个任务的中位数，括号内为最长值。
spread: "{{median}}（{{longest}}）"
lane:
  answers: 答案
  programs: 程序
  contests: 比赛重测
  background: 重测与提示
unit:
  ms: "{{amount}} 毫秒"
  seconds: "{{amount}} 秒"
  minutes: "{{amount}} 分钟"
judges: 评测机
machine: 机器
busy: 忙碌
languages: 语言
thisServer: 本服务器
seen: "{{time}}前上报"
alone: 目前只有本服务器在评测。如需增加机器，请用 --redis 启动，并在那些机器上运行“assay worker”。
noWorkers: 没有评测机连接。在另一台机器上运行“assay worker”即可加入。
disk: 磁盘
free: 可用空间
database: 数据库
stored: 测试数据与提交
counting: 统计中
amount_other: "{{count}} 个文件，{{size}}"
tidied: 上次清理
freed: 当时移除
tidying: 正在清理。
tidyHelp: 不再需要的文件每天清理一次，提交与结果始终保留。
tidyNow: 立即清理
warning:
  disk: 磁盘快满了，满了之后将无法提交。请立即清理或腾出空间。
  redis: Redis 没有响应，其他评测机收不到任务。提交不会丢失。
  unserved_other: 有 {{count}} 个任务在等待 {{language}}，但目前没有评测机支持。
  tidying: 上次清理失败，原因记在服务器日志中。
place: 当前排在第 {{place}} 位
