title: 你的草稿
about: 只有你看得到這一頁。還原某個版本時，被取代的版本也會保留。
none: 你在這一題還沒有草稿。在題目頁輸入的內容會隨時儲存到這裡。
back: 回到題目
program: "{{language}} 程式"
current: 目前的草稿
aside: 來自其他分頁或電腦
restore: 還原
restored: 已還原這個版本。
delete: 刪除這些草稿
deleteWarning: 刪除後無法復原。你的提交不受影響。
deleteAll: 刪除所有版本
deleted: 已刪除你在這一題的草稿。
versions: 先前的版本
saving: 儲存中…
saved: 草稿已儲存
rival: 這份草稿已在其他分頁或電腦上修改過。兩個版本都會保留。
take: 載入另一份
insist: 繼續用這一份
contested: 其他分頁或電腦儲存了不同的內容，可在「先前的版本」找到。
offline: 連不上伺服器。你的修改暫存在這個瀏覽器，恢復連線後就會儲存。
signedOut: 你已登出。你的修改暫存在這個瀏覽器，重新登入後就會儲存。
discard: 有些修改無法儲存，登出會把它們從這台電腦移除。仍要登出嗎？
error:
  name: 草稿的名稱必須是 source:LANGUAGE、input 或 output:ATTEMPT:ROUND:INPUT。
  tooLarge: 這段內容超過 {{kib}} KiB，不會存成草稿。請自行存成檔案。
  full: 你的草稿已達 {{mib}} MiB 或 {{most}} 個版本，所以這份沒有儲存。請到已完成題目的「先前的版本」刪除一些。
  gone: 那個版本已不再保留。請從下列版本中選擇。
  outdated: 草稿在那個修訂之後已有變動。你的內容已另存為一個版本。
