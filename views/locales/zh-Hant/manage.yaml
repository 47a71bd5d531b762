role: 角色
joined: 加入時間
disabled: 已停用
saved: 已儲存。
users:
  title: 帳號
  add: 新增帳號
  submit: 新增
  added: 已新增帳號 {{username}}。
  search: 搜尋
  none: 沒有符合的帳號。
  all: 顯示所有帳號
  find: 使用者名稱，或你的學生的姓名
user:
  rename: 重新命名
  reset: 重設密碼
  passwordSet: 新密碼已設定，此帳號在所有裝置上都已登出，API 權杖也已撤銷。
  changeRole: 變更角色
  roleHelp: 教師可管理題目與學生；管理員還能管理教師與設定。只有學生會列入排名。
  access: 使用權限
  disableHelp: 帳號停用後會立即登出、權杖失效，並從排行榜移除；提交紀錄仍會保留。
  disable: 停用帳號
  enable: 啟用帳號
settings:
  title: 設定
  who: 誰可以註冊
  open:
    name: 任何人
    help: 能連上本站的人都可以註冊學生帳號。
  invite:
    name: 持有邀請碼的人
    help: Assay 會產生一組邀請碼，供你發給班上同學。
  closed:
    name: 不開放
    help: 只能由教師與管理員新增帳號。
  save: 儲存
  share: 請發給班上同學
  renew: 更換邀請碼
  renewHelp: 邀請碼外流時可以更換，已註冊的帳號不受影響。
log:
  title: 稽核紀錄
  who: 操作者與時間
  what: 操作內容
  commandLine: 命令列
  none: 目前沒有紀錄。變更帳號、題目或設定後，就會記錄在這裡。
audit:
  setUp: 完成網站設定
  added: 新增帳號 {{username}}（{{role}}）
  renamed: 將 {{from}} 重新命名為 {{username}}
  changedRole: 將 {{username}} 的角色變更為{{role}}
  disabled: 停用 {{username}}
  enabled: 啟用 {{username}}
  resetPassword: 重設 {{username}} 的密碼
  madeToken: 為 {{username}} 建立 API 權杖 {{id}}
  revokedToken: 撤銷 {{username}} 的 API 權杖 {{id}}
  renewedCode: 更換邀請碼
  registration:
    open: 開放任何人註冊
    invite: 改為憑邀請碼註冊
    closed: 關閉註冊
error:
  studentsOnly: 只有管理員能管理教師與管理員的帳號。
  lastAdmin: 這是最後一位管理員，請先將另一個帳號設為管理員。
judge:
  title: 評測
  errors: 評測系統在這些提交上出錯了。沒有列出原因的，請看伺服器的記錄檔。點開即可重新評測。
  sandbox: 沙箱
  tier:
    namespaces: 程式在各自的命名空間中執行，這是最強的隔離方式。
    landlock: 這台主機不允許命名空間，所以改用 Landlock 和 seccomp 隔離程式。
  judges_other: 同時執行 {{count}} 個。
  languages: 程式語言
  available: 可用
  missing: 無法使用
  untested: 尚未自我測試
  extend: 要新增或修改語言，請在資料目錄下撰寫 languages.yaml 並重新啟動。在終端機執行「assay doctor」可以看到同樣的內容。
