title: 我的帳號
username: 使用者名稱
usernameHelp: 最多 40 個字元，可用中英文等文字、數字及 _ . -
password: 密碼
newPassword: 新密碼
passwordAgain: 再次輸入密碼
passwordHelp: 至少 8 個字元。
profile: 公開個人頁
viewAsStudent: 以學生身分檢視
role:
  student: 學生
  instructor: 教師
  admin: 管理員
signIn:
  title: 登入
  forgot: 忘記密碼？請老師幫你重設。
  new: 還沒有帳號？
register:
  title: 註冊帳號
  submit: 註冊
  known: 已經有帳號了？
  closed: 目前不開放註冊，請向教師索取帳號。
  code: 邀請碼
  codeHelp: 由教師提供。
  done: "{{username}}，歡迎！你的帳號已建立。"
setUp:
  title: 設定 Assay
  intro: 請建立第一個管理員帳號。此連結只能使用一次。
  submit: 建立管理員帳號
  done: Assay 已就緒。你可以在「管理」中新增教師，並決定誰能註冊。
  pending: 本站還沒有管理員。若你是架站者，請開啟 Assay 啟動時顯示的設定連結。
change:
  title: 變更密碼
  intro: 變更後，其他裝置都會登出，你的 API 權杖也會撤銷。
  current: 目前的密碼
  done: 密碼已變更，其他裝置都已登出，你的 API 權杖也已撤銷。
tokens:
  title: API 權杖
  intro: 權杖讓指令稿能以你的身分操作，請像密碼一樣保密。
  label: 用途
  make: 建立權杖
  made: 請立即複製這個權杖，網站不會儲存它。
  new: 新的權杖
  token: 權杖
  unnamed: 權杖 {{id}}
  revoke: 撤銷
  revoked: 權杖已撤銷。
  none: 你還沒有權杖，指令稿需要時再建立即可。
secrets:
  gone: 這一頁先前顯示的內容已不再保留。開啟這一頁沒有造成任何變更。
  spent_other: 有 {{count}} 張已使用或已被取代，因此未列出。
  made: 你先前已在這裡產生過一批。
  again: 再次顯示最近的一批
cli:
  cancelled: 已取消，未做任何變更。
  passwordSet: "{{username}} 現在可以用新密碼登入。此帳號原有的登入狀態和 API 權杖都已失效。"
  noSite: "{{folder}} 沒有網站資料，請用 --data 指定資料夾。"
error:
  username: 使用者名稱須為 1 到 {{most}} 個文字、數字或 _ . -，不能有空格，也不能只有一或兩個點。
  password: 密碼須為 {{least}} 到 {{most}} 個字元，且不能換行。
  mismatch: 兩次輸入的密碼不同，請重新輸入。
  taken: 使用者名稱 {{username}} 已有人使用。
  noSuchUser: 沒有名為 {{username}} 的帳號。
  wrongPassword: 使用者名稱或密碼不正確。
  wrongCurrent: 目前的密碼不正確。
  disabled: 此帳號已停用，可請老師或管理員重新啟用。
  wait: 這個使用者名稱輸錯密碼太多次。請於 {{seconds}} 秒後再試，或請老師重設密碼。
  registeringTooFast: 來自這個位址的註冊太多，請於 {{seconds}} 秒後再試。
  inviteCode: 邀請碼不正確或已更換，請向教師確認。
  staleSetUp: 這個設定連結已失效，請使用 Assay 最近一次啟動時顯示的連結。
  alreadySetUp: 本站已設定完成，請直接登入。
  label: 權杖的用途最多 {{most}} 個字元。
  tooManyTokens: 每個帳號最多 {{most}} 個權杖，請先撤銷一個。
  noSuchToken: 找不到權杖 {{id}}。
