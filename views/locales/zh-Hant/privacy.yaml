nickname: 暱稱
own:
  title: 別人看得到什麼
  private: 你的使用者名稱不公開，排行榜和比賽改為顯示暱稱。登入時仍用使用者名稱。
  public: 網站的排行榜和比賽會顯示你的使用者名稱。
  nicknameHelp: 任何人都看得到，請不要放入你的姓名或學號。
  unlisted: 不列入網站的排行榜，個人頁面只給我和我的老師看
  byCourse: 你有一門課隱藏了排行榜，所以無論是否勾選，你都不會列入網站的排行榜。
  save: 儲存
profile:
  nickname: 這是 {{username}} 的暱稱。只有本人和其教學人員看得到這一行。
  unlisted: 這個帳號不列入網站的排行榜，只有本人和其教學人員看得到這一頁。
board:
  title: "{{course}} 排行榜"
  rules: 計算已開放作業中每題的最高分，不論何時取得。這不是成績。
  aliases: 每個人都有只用於這門課的代號，只有教學人員知道誰是誰。
  names: 只有課程成員看得到這一頁。
  staff:
    nicknames: 學生只看得到代號和總分。
    names: 學生看得到彼此的姓名和分數，但看不到不公開的使用者名稱。
    hidden: 學生看不到這一頁，也不會列入網站的排行榜。
  hidden: 這門課的排行榜已隱藏。
  empty: 還沒有人上榜。學生在已開放作業的題目上有評測結果後就會出現。
error:
  nickname: 暱稱須為 1 到 {{most}} 個文字、數字、句點、連字號或底線，不能有空格。
  digits: 暱稱不能有連續四個數字，以免是學號。
  ownName: 暱稱是公開的，所以不能是你的使用者名稱。
  taken: "{{nickname}} 這個名稱已有人使用。"
  noNickname: 你的使用者名稱是公開的，所以沒有暱稱。老師可以為你產生一個。
  notYours: 只有這個帳號的教學人員能更改其暱稱。
  confirm: 沒有清除任何資料。請輸入使用者名稱 {{username}} 以確認。
  lastAdmin: 不能清除最後一位管理員。請先把別人設為管理員。
  needsYes: 沒有清除任何資料。清除 {{username}} 後無法復原；確定的話請加上 --yes。
  notZip: 要寫入的檔案名稱須以 .zip 結尾，{{file}} 不是。
manage:
  has: 這個帳號對外只顯示為 {{nickname}}。
  none: 這個帳號對外顯示使用者名稱。產生暱稱後就改為顯示暱稱。
  reset: 產生新暱稱
  wasReset: 新暱稱是 {{nickname}}。
data:
  title: 個人資料
  about: 壓縮檔包含網站保存的所有此人資料（以本人看得到的為準），不含其他人的資料。
  export: 匯出為 zip
  erase: 清除…
  wrote: 已將 {{username}} 的資料寫入 {{file}}。
erase:
  title: 清除 {{username}}
  warning: 清除後無法復原。如果還可能用到，請先匯出此人的資料或其課程的成績。
  goes: 帳號會連同選課紀錄、提交、程式、輸出、草稿、成績、作業上的評語和比賽提問一併刪除。
  stays: 比賽結果會保留，但不含姓名和程式碼，因此隊伍不會失分，名次也不變。稽核紀錄會保留，但不含其名稱。被設為參考解的程式副本也會保留，不含姓名。
  pause: 重寫資料庫時網站會暫停片刻。備份和先前匯出的檔案不受影響。
  confirm: 輸入 {{username}} 以確認
  button: 清除此人的資料
  cancel: 取消
  done: 已清除帳號及其資料。
  lingers: 另一個程式正在讀取資料庫，所以舊內容可能留在其日誌檔中，直到該程式和網站都停止。
audit:
  reset: 為 {{username}} 產生了新暱稱
  exported: 匯出了 {{username}} 的資料
  erased: 清除了一個帳號，現在顯示為 {{username}}
