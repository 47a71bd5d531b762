zone: 时区
length:
  minutes: "{{minutes}} 分钟"
  hours: "{{hours}} 小时"
  hoursMinutes: "{{hours}} 小时 {{minutes}} 分钟"
  days: "{{days}} 天"
  daysHours: "{{days}} 天 {{hours}} 小时"
error:
  zone: “{{zone}}”不是时区名称。请使用 Asia/Shanghai、America/New_York 或 UTC 这类名称。
  missing: "{{field}}：请填写日期和时间。"
  spelling: "{{field}}：“{{typed}}”不是完整的日期和时间。请写成 2027-03-01 09:00 的形式。"
  yearLast: "{{field}}：“{{typed}}”的月和日可能被颠倒理解。请把四位年份写在最前面，例如 2027-03-01 09:00。"
  noSuchDate: "{{field}}：“{{typed}}”不是 1970 年起实际存在的日期和时间。"
  noZone: "{{field}}：“{{typed}}”没有时区。请加上 Z 或 +08:00 这类时差，或同时发送 timeZone。"
  skipped: "{{field}}：{{zone}} 当天时钟会拨快，{{typed}} 并不存在。请改用其他时间。"
  twice: "{{field}}：{{zone}} 当天时钟会拨慢，{{typed}} 会出现两次（先是 {{first}}，再是 {{second}}）。请改用其他时间，或用 UTC 表示。"
