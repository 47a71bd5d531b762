audit: 從事件串流匯入比賽 {{slug}}
imported: 已將「{{title}}」匯入為 {{slug}}：{{teams}} 隊、{{problems}} 題、{{submissions}} 筆提交。
refreshed: 已更新「{{title}}」（{{slug}}）：{{teams}} 隊、{{problems}} 題、{{submissions}} 筆提交。
wrote: 已寫入 {{file}}。
import:
  title: 匯入過去的比賽
  slug: 網址中的名稱
  slugHelp: 例如 finals-2025。填入先前匯入的名稱，就會更新那場比賽。
  drop: 選擇或拖入事件串流檔案
  limits: CLICS 2020-03 或更新的版本，不要壓縮，最大 {{size}}。
  heading: 會匯入什麼
  about: 從 DOMjudge、PC² 等系統輸出的 event-feed.ndjson 匯入隊伍、題目名稱和所有結果，不會建立帳號。
  next: 事件串流不含題目敘述和測資。在比賽設定中連結本站的題目後，學生就能虛擬參賽，和這些隊伍較量。
export:
  title: 匯出事件串流
  about: CLICS 2023-06 事件串流，可供 ICPC Resolver 或其他網站使用。它也包含封榜後的結果，揭榜前請勿外流。觀摩的參賽者會標為隱藏；不含虛擬參賽者、作廢的提交和原始碼。
  download: 下載事件串流
  link: 事件串流
warning:
  notOver: 比賽尚未結束，因此事件串流不會標為定案，Resolver 會拒絕它。
  unjudged_other: 有 {{count}} 筆提交還沒有結果，因此事件串流不會標為定案，Resolver 會拒絕它。
  judgeErrors_other: 有 {{count}} 筆提交發生評測錯誤，不計分也不罰時。重新評測可能改變排名。
note:
  frozen: 這份資料顯示計分板仍在凍結中，因此在你揭曉結果前，這裡也維持凍結。
  cutOff: 事件串流在第 {{line}} 行中途結束，已略過該行。之後的結果可能有缺漏。
  hiddenTeams_other: 已略過 {{count}} 個隱藏的隊伍。
  strays_other: 有 {{count}} 筆提交的隊伍或題目不在事件串流中，已略過。
  outside_other: 已略過 {{count}} 筆開賽前或結束後的提交。
  unjudged_other: 有 {{count}} 筆提交在事件串流中沒有結果，會顯示為待定。
  scores: 這場比賽依分數排名：每題取最佳的提交，總分相同則名次並列。
  orphans_other: 有 {{count}} 筆評測結果的提交不在事件串流中，已略過。
error:
  tooLarge: 事件串流最大 {{mib}} MiB。其中的「runs」事件用不到，可以刪除那些行。
  longLine: 第 {{line}} 行超過 {{mib}} MiB。事件串流應該一行一個事件。
  tooMany: 第 {{line}} 行：隊伍、提交和評測結果合計最多 {{most}} 筆。
  manyProblems: 事件串流最多只能有 {{most}} 題。
  notEvent: 第 {{line}} 行不是 CLICS 事件。每行都必須是含有「type」和「data」的 JSON 物件；不支援 XML 格式和壓縮檔。
  notUtf8: 第 {{line}} 行不是 UTF-8。請將檔案存成 UTF-8。
  missingField: 第 {{line}} 行：這個「{{type}}」事件缺少「{{field}}」。
  badField: 第 {{line}} 行：這個「{{type}}」事件的「{{field}}」不能是 {{value}}。
  noContest: 事件串流中沒有「contest」事件。請從頭重新下載。
  noStart: 第 {{line}} 行：這場比賽沒有開始時間，也從未開始。
  noProblems: 事件串流中沒有題目。公開的事件串流在開賽前不含題目。
  sameLabel: 第 {{line}} 行：有另一題的編號也是 {{label}}。
  scoreboardType: 第 {{line}} 行：無法為「{{type}}」類型的記分板排名，只支援「pass-fail」和「score」。
  unknownVerdict: 第 {{line}} 行：事件串流沒有定義評測結果「{{type}}」。
  noScore: 第 {{line}} 行：比賽類型是「score」，但這筆評測結果沒有分數。
  highScore: 第 {{line}} 行：這筆評測結果得到 {{score}} 分。「score」類型的比賽每題不得超過 100 分，才能排名。
  folder: "{{path}} 是資料夾。請指定其中的事件串流檔案，通常是 event-feed.ndjson。"
  heldHere: "{{slug}} 是本站舉辦的比賽，匯入不會取代它。請換一個名稱。"
  badPair: 「{{pair}}」必須是題號和題目，例如 A=two-coins。
