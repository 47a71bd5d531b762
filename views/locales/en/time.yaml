zone: Time zone
length:
  minutes: "{{minutes}} min"
  hours: "{{hours}} h"
  hoursMinutes: "{{hours}} h {{minutes}} min"
  days: "{{days}} d"
  daysHours: "{{days}} d {{hours}} h"
error:
  zone: “{{zone}}” is not the name of a time zone. Use a name such as Asia/Taipei, America/New_York or UTC.
  missing: "{{field}}: give a date and a time."
  spelling: "{{field}}: “{{typed}}” is not a date with a time of day. Write it like 2027-03-01 09:00."
  yearLast: "{{field}}: in “{{typed}}”, the day and the month could be read either way round. Put the whole year first, as in 2027-03-01 09:00."
  noSuchDate: "{{field}}: “{{typed}}” is not a real date and time from 1970 on."
  noZone: "{{field}}: “{{typed}}” has no time zone. Add an offset such as Z or +08:00, or send timeZone too."
  skipped: "{{field}}: {{typed}} does not exist in {{zone}}, because the clocks go forward past it. Choose another time."
  twice: "{{field}}: {{typed}} happens twice in {{zone}}, because the clocks go back: first at {{first}}, then at {{second}}. Choose another time, or give it in UTC."
