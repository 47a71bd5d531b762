title: 匯入題目
heading: 從題目包或其他評測系統匯入
another: 匯入另一個檔案
drop: 將 zip 或 XML 檔拖放到這裡，或選擇檔案
limits: 上限 {{size}}；解壓縮後最多 {{unpacked}}、{{files}} 個檔案。
asDraft: 新題目會匯入為草稿，學生看不到。你可以在匯入報告中發布它們。
slug: 代號（選填）
slugHelp: 用於網址，例如 two-sum。僅適用於只含一題的檔案；預設由題目包決定。
replace: 取代使用此代號的題目
replaceHelp: 適用於站內既有題目的新版題目包。原有的提交會保留，並重新評測。
embargo: 題目包規定在 {{until}} 之前不得公開（embargo_until），因此它維持為草稿，屆時才能發布。
start: 匯入
uploading: 上傳中…
reading: 正在讀取檔案…
uploadFailed: 上傳未完成。請檢查連線與代理伺服器的大小限制，然後再試一次。
formats:
  heading: 可匯入的格式
  icpc: ICPC、Kattis 與 DOMjudge 題目包
  others: Polygon 題目包、Hydro 匯出檔，以及 DMOJ、SYZOJ 與 UOJ 的測資包
  fps: HUSTOJ 匯出的 FPS XML
  plain: 輸入與輸出檔（1.in、1.out），含洛谷格式
  help: 格式會依內容自動辨識，一個檔案可包含多題。只有同一個題目包、uuid 相同的題目包、該題自己匯出的檔案，或你明確要求時，才會取代站內的題目。若曾在本站編輯過，會另存一份草稿。
testlib:
  missing: 本站還沒有這個檔案。若題目包的檢查程式引用了 testlib.h 卻未附上，上傳一次即可。
  present: 本站已有這個檔案，供未附上的題目包使用。
  version: 本站已有 {{version}} 版，供未附上的題目包使用。
  drop: 將 testlib.h 拖放到這裡，或選擇檔案
  save: 儲存供全站使用
  saved: 已儲存 testlib.h。先前因缺少它而被拒絕的題目包，請重新匯入。
  notHeader: 「{{name}}」不是 C++ 標頭檔。請上傳 testlib.h 本身，而非 zip 或顯示它的網頁。
recent: 你最近的匯入
underWay: 匯入中
waiting: 待先前的匯入完成後即開啟檔案…
mayLeave: 你可以離開此頁，匯入會繼續進行。
refresh: 重新整理
gone: 該次匯入的報告已不再保留。已加入的題目可在題目列表中找到。
progress:
  problem: 第 {{number}} 題（共 {{problems}} 題）：{{name}}。
  tests: 測資：{{done}} / {{total}}。
  line: 正在匯入 {{name}}（{{number}}/{{problems}}）：測資 {{done}}/{{total}}
outcome:
  added: 已新增
  updated: 已更新
  unchanged: 未變更
  refused: 未匯入
state:
  draft: 草稿
  published: 已發布
tests_other: "{{count}} 筆測資"
notes_other: "{{count}} 則說明"
line:
  kept: "{{outcome}}：{{slug}}「{{title}}」（{{tests}}，{{state}}）"
  refused: 未匯入：{{name}}。{{reason}}
next:
  read: 閱讀題目敘述
  tests: 查看測資
  addTests: 新增測資
  publish: 發布…
  refused: 這一題完全沒有存入。請修正後重新匯入此檔案；已匯入的題目不會重複。
publish:
  all_other: 發布 {{count}} 道題目
  help: 若要用於比賽或作業，請保留為草稿，開放之前都會保密。
  done_other: 已發布 {{count}} 道題目。
  refused: "{{slug}} 沒有發布。{{reason}}"
  command: 學生看不到草稿。若要發布：assay problem set {{slugs}} --state published
publishAndDraft: publish 與 draft 只能擇一。
note:
  hidden: 題目包將它標為隱藏，在你到「設定」發布之前，它會維持為草稿。
  slugTaken: 已有另一題名為 {{wanted}}，因此這一題改用 {{slug}}。若它是 {{wanted}} 的新版本，請填入該代號並選擇「取代」（--replace）再匯入一次。
  retitled: 標題原為「{{title}}」，現已改用題目包中的標題。
  noTests: 這一題沒有測資，在你新增之前會維持草稿狀態。
  archived: 這一題仍為封存狀態。
  detached: 這一題今後以此次匯入為準，不再跟隨原先安裝的題目包。
  outside: 已略過「{{name}}」：其路徑或連結指向匯入範圍之外，或指向不存在的檔案。
  untestedGroup: 子任務 {{group}} 沒有測資，在你新增之前這一題會維持草稿狀態。
  editsCopied: 這次匯入取代了在編輯頁所做的修改。原本的題目已保留為草稿 {{copy}}。
change: 從 {{file}} 匯入
audit:
  added: 從 {{file}} 匯入題目 {{slug}}
  updated: 以 {{file}} 更新題目 {{slug}}
  testlib: 上傳了全站的 testlib.h
oneFile: 請選擇一個檔案。若要上傳資料夾或多個檔案，請先壓縮成 zip。
slugForMany: 這個檔案含有 {{count}} 題，無法共用一個名稱。請不要指定名稱。
ownerOnly: 只有主機的擁有者能從命令列信任題目包的程式碼。
diskFull: 伺服器的磁碟已滿。請騰出空間後重新匯入。
interrupted: 網站關閉，匯入因此中止。請重新匯入此檔案。
overtaken: 匯入期間這道題目在站內被修改，因此沒有取代任何內容。請再匯入一次。
