written: "已寫入備份 {{file}}（{{files}} 個檔案，{{mib}} MiB）。"
sound: "{{file}} 是完好的備份（建立於 {{made}}，{{files}} 個檔案）。"
restored: "已將 {{folder}} 的網站還原到 {{made}} 的狀態（{{files}} 個檔案）。"
setAside: 原本的網站保留在 {{folder}}，不再需要時請自行刪除。
strangers: "下列 {{total}} 個項目在資料夾中，但不屬於網站，因此沒有備份："
skipped: "下列 {{total}} 個項目沒有備份，因為無法讀取、連結指向題目包之外，或名稱含有反斜線："
lost: "下列 {{total}} 個檔案在備份前就已遺失或損毀，較早的備份中可能還有："
exists: "{{file}} 已經存在。請改用其他名稱，或加上 --force 覆寫。"
notAFile: "{{file}} 不是一般檔案，請指定備份檔的名稱。"
insideSite: "{{file}} 位於網站本身的檔案之中，請把備份寫到別處。"
notCopied: "無法複製資料庫，可能是資料庫已損毀，或存放備份的磁碟空間不足：{{detail}}"
keptChanging: 複製期間網站不斷移除檔案，因此沒有寫入備份。請等清除個人資料的作業結束後再試。
stopped: 已停止，沒有寫入或取代任何內容。
notEmpty: "{{folder}} 不是空的。請用 --data 指定另一個資料夾，或加上 --force 取代其中的網站；原本的網站會另外保留。"
inUse: 有伺服器或其他指令正在使用 {{folder}}，請先停止它再還原。
foreign: "{{file}} 不是 assay backup 建立的備份。"
newer: "{{file}} 由較新版的 Assay（{{release}}）建立，請先升級 Assay 再還原。"
damaged: "無法還原備份 {{file}}。{{reason}}"
fault:
  cutShort: 檔案不完整，或其中的檔案清單已損毀。
  altered: 其中的 {{name}} 已損毀。
  missing: 其中缺少 {{name}}。
  twice: 其中的 {{name}} 出現了兩次。
  outside: 其中的 {{name}} 不在資料夾應有的範圍內。
  count: 清單列有 {{listed}} 個儲存的檔案，實際有 {{found}} 個。
  database: "其中的資料庫已損毀：{{detail}}"
progress:
  writing: "備份中：{{done}} / {{total}}"
  checking: "驗證中：{{done}} / {{total}}"
  unpacking: "解壓縮中：{{done}} / {{total}}"
upgrade:
  inUse: "{{folder}} 的資料庫需要升級才能用於這個版本，但有其他程式正在使用，很可能是舊版的伺服器。請先停止它。"
  failed: "資料庫無法升級，內容維持原狀：{{detail}}"
erase:
  copiesRemoved: 升級前留下的資料庫副本也已一併刪除。
  setAside: 資料夾中的 {{folder}} 存有還原前的網站，可能仍有此人的資料，請自行刪除。
