skip: 跳到主要內容
copy: 複製
copied: 已複製
cut: 只顯示開頭的部分。
viewingAsStudent: 你正以學生的身分檢視網站。
backToStaff: 回到教師畫面
language:
  en: English
  zh-Hant: 繁體中文
  zh-Hans: 简体中文
nav:
  main: 主選單
  language: 語言
  problems: 題目
  submissions: 提交紀錄
  leaderboard: 排行榜
  manage: 管理
  signIn: 登入
  signOut: 登出
  contests: 比賽
pager:
  label: 分頁
  previous: 上一頁
  next: 下一頁
  page: 第 {{page}} 頁
upload:
  limits: 選擇或拖放檔案，也可以是 zip。上限 {{size}}；解壓縮後上限 {{unpacked}}、{{files}} 個檔案。
  tooLarge: 這些檔案合計超過 {{size}}。
verdict:
  AC: 通過
  WA: 答案錯誤
  TLE: 超過時間限制
  MLE: 超過記憶體限制
  OLE: 超過輸出限制
  RE: 執行時期錯誤
  CE: 編譯錯誤
  JE: 評測系統錯誤
  queued: 排隊中
  running: 評測中
  partial: 部分正確
  voided: 已作廢
  withheld: 已收到
error:
  title: 無法完成
  notFoundTitle: 找不到
  notFound: 沒有這個頁面。
  noSuchRoute: 沒有這個路由。/api/v1/openapi.json 列出了所有路由。
  home: 前往題目列表
  typed: 以下是你剛才輸入的內容，可以複製後再用。
  signIn: 請先登入。
  badToken: 這個 API 權杖不存在、已撤銷，或其帳號已停用。
  staffOnly: 只有教師和管理員可以這麼做。
  adminOnly: 只有管理員可以這麼做。
  staleForm: 沒有送出：這份表單已過期，可能是因為你已登出。請重新開啟該頁面再送出。
  tooLarge: 內容超過 {{mib}} MiB 的上限。
  tooMany: 超過 {{limit}} 個檔案或欄位的上限。
  lengthRequired: 上傳時必須提供 Content-Length。
  malformed: 無法解讀這個請求：{{detail}}
  field: 「{{field}}」不正確：{{detail}}
  internal: Assay 內部發生錯誤。這不是你的問題，詳情記在伺服器的日誌裡。
  plain: "{{text}}"
  back: 回到剛才的頁面
  signInAgain: 登入後回到剛才的頁面
