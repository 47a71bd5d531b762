zone: 時區
length:
  minutes: "{{minutes}} 分鐘"
  hours: "{{hours}} 小時"
  hoursMinutes: "{{hours}} 小時 {{minutes}} 分鐘"
  days: "{{days}} 天"
  daysHours: "{{days}} 天 {{hours}} 小時"
error:
  zone: 「{{zone}}」不是時區名稱。請使用 Asia/Taipei、America/New_York 或 UTC 這類名稱。
  missing: "{{field}}：請填入日期與時間。"
  spelling: "{{field}}：「{{typed}}」不是完整的日期與時間。請寫成 2027-03-01 09:00 的形式。"
  yearLast: "{{field}}：「{{typed}}」的月與日可能被對調解讀。請把四位數年份寫在最前面，例如 2027-03-01 09:00。"
  noSuchDate: "{{field}}：「{{typed}}」不是 1970 年起實際存在的日期與時間。"
  noZone: "{{field}}：「{{typed}}」沒有時區。請加上 Z 或 +08:00 這類時差，或一併傳送 timeZone。"
  skipped: "{{field}}：{{zone}} 當天時鐘會往前撥，{{typed}} 並不存在。請改用其他時間。"
  twice: "{{field}}：{{zone}} 當天時鐘會往回撥，{{typed}} 會出現兩次（先是 {{first}}，再是 {{second}}）。請改用其他時間，或以 UTC 表示。"
