needed: '尚未儲存。{{consequences}}若確定要這麼做，請在指令加上 --confirm，或在 API 請求加上 "confirm": true。'
onPage: 尚未儲存。{{consequences}}若確定要這麼做，請勾選下方的方塊後再試一次。
"yes": 是，我確定要這麼做
both: "{{first}}{{second}}"
ends: 比賽正在進行，時間改為 {{start}} 至 {{end}} 會讓它立刻結束。
moves: 比賽正在進行，這會把它的時間改為 {{start}} 至 {{end}}。
deletesRunning: 比賽正在進行，刪除後所有人的比賽都會結束。
takesOut: 比賽正在進行，參賽者將無法再作答這些題目：{{slugs}}。
announcements_other: 被移除的題目有 {{count}} 則公告，將一併刪除。
results: 目前隱藏的結果將會公開。
forPractice: 比賽的結束時間 {{end}} 已過，且開放賽後練習，因此任何人都能立刻閱讀這些草稿：{{slugs}}。
toAll: 先前的比賽已開放這些草稿供人練習，之後它們將不再保密：{{slugs}}。
toContestants: 比賽的開始時間 {{start}} 已過，因此{{who}}能立刻閱讀這些草稿：{{slugs}}。
who:
  open: 任何加入比賽的人都
  code: 任何持有參賽碼的人都
  list: 參賽者
toClass: 作業的開放時間 {{time}} 已過，因此課程的學生能立刻閱讀這些草稿：{{slugs}}。
keptForContest: "{{slug}} 正為尚未結束的比賽「{{title}}」保密。"
keptForAssignment: "{{slug}} 正為尚未開放的作業保密。"
archivedDraft: "{{slug}} 是草稿，而封存的題目只要有連結就能閱讀。"
leavesCourse: "{{slug}} 是「{{title}}」的專屬題目，之後課程以外的人也能閱讀。"
