needed: '尚未保存。{{consequences}}如果确定，请在命令中加上 --confirm，或在 API 请求中加上 "confirm": true。'
onPage: 尚未保存。{{consequences}}如果确定，请勾选下方的复选框后重试。
"yes": 是，我确定要这样做
both: "{{first}}{{second}}"
ends: 比赛正在进行，时间改为 {{start}} 至 {{end}} 会使它立即结束。
moves: 比赛正在进行，这会把它的时间改为 {{start}} 至 {{end}}。
deletesRunning: 比赛正在进行，删除后所有人的比赛都会结束。
takesOut: 比赛正在进行，选手将无法再作答这些题目：{{slugs}}。
announcements_other: 被移除的题目有 {{count}} 条公告，将一并删除。
results: 当前隐藏的结果将会公开。
forPractice: 比赛的结束时间 {{end}} 已过，且开放赛后练习，因此任何人都能立即阅读这些草稿：{{slugs}}。
toAll: 之前的比赛已开放这些草稿供人练习，此后它们将不再保密：{{slugs}}。
toContestants: 比赛的开始时间 {{start}} 已过，因此{{who}}能立即阅读这些草稿：{{slugs}}。
who:
  open: 任何加入比赛的人都
  code: 任何持有参赛码的人都
  list: 参赛者
toClass: 作业的开放时间 {{time}} 已过，因此课程的学生能立即阅读这些草稿：{{slugs}}。
keptForContest: "{{slug}} 正为尚未结束的比赛“{{title}}”保密。"
keptForAssignment: "{{slug}} 正为尚未开放的作业保密。"
archivedDraft: "{{slug}} 是草稿，而归档的题目只要有链接就能阅读。"
leavesCourse: "{{slug}} 是“{{title}}”的专属题目，此后课程以外的人也能阅读。"
