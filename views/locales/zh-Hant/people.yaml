starts: 開始
ends: 結束
countdown:
  startsIn: 距離開始
  left: 剩餘時間
  ended: 已結束
  extra: 含延長時間
virtual:
  tag: 模擬參賽
  about_other: 你仍可以模擬參賽一次，與當時的即時排名較量。按下按鈕就開始計時 {{count}} 分鐘。
  start: 開始模擬參賽
  end: 提前結束（無法繼續）
  tookPart: 你已參加過這場比賽。如果沒有提交過，請先退出比賽。
  notYet: 比賽結束並公布成績後，才能模擬參賽。
  noProblems: 教師為比賽加上題目後，才能模擬參賽。
  closed: 有題目未開放練習，因此無法模擬參賽。
  none: 你沒有在這場比賽模擬參賽。
freezes: 封榜
schedule: 時間
contestTime: 比賽時區
yourTime: 你的時區
title: "{{contest}}的參賽者"
count_other: 共 {{count}} 位參賽者
nobody: 還沒有人參賽。
noMatch: 沒有符合的參賽者。
rules:
  title: 規則
  length_other: 比賽時間 {{count}} 分鐘。
  teams: 每隊最多 {{most}} 人。
  alone: 個人參賽。
  freeze_other: 最後 {{count}} 分鐘封榜：其他人之後的結果要等教師揭曉才看得到。
  ways:
    program: 以程式提交。
    answers: 下載輸入後提交答案。
    both: 可以提交程式，或下載輸入後提交答案。
  languages: 可用語言：{{languages}}。
  anyLanguage: 本站的所有語言都可以使用。
  help: 開放下列協助：
  noHelp: 系統不會提示程式錯在哪裡。
  practice: 比賽結束後，題目開放練習。
problems:
  upcoming: 比賽開始時，題目會出現在這裡。
  running: 只有參賽者看得到題目。
  ended: 這場比賽沒有開放練習的題目。
  none: 這場比賽還沒有題目。
own:
  solved: 已解出
  pending: 等待結果
  score: "{{score}} 分"
  tries_other: 已嘗試 {{count}} 次
next:
  as: 以「{{name}}」參賽
  upcoming: 請留在這一頁，比賽開始時會自動顯示題目。
  running: 計時中。點選題目即可閱讀與提交。
  ended: 你的時間到了，之後的提交不計入排名。
  extra_other: 你的時間包含延長的 {{count}} 分鐘。
  teamCode: 把這組代碼給隊友
  staffCode: 請把這組代碼給參賽者：
  staff:
    upcoming: 加入參賽者，或為他們產生帳號
    running: 查看評測狀況
    ended: 檢視與匯出成績
join:
  title: 參加比賽
  submit: 參加
  signIn: 登入以參賽
  asStaff: 教師以觀摩身分參加，不列入名次。
  code: 比賽代碼
  codeHelp: 請向老師索取。
  teamName: 隊名
  teamNameHelp: 為新隊伍命名後，會得到給隊友的代碼。留空則個人參賽。
  teamCode: 隊伍代碼
  haveTeamCode: 或輸入隊友給的代碼
  team: 加入該隊
  leave: 退出比賽
done:
  join: 你已參加比賽。
  leave: 你已退出比賽。
  start: 模擬參賽已開始。
  end: 模擬參賽已結束。
entrant:
  name: 名稱
  members: 成員
  organization: 單位
  guest: 觀摩
  guestHelp: 會出現在排名中，但不計名次與首殺。
  plus: +{{minutes}} 分鐘
  extra: 延長時間（分鐘）
  extraHelp: 加在比賽最後。所有人的延長時間用完，比賽才算結束。
  reopens: 比賽已結束，參賽者可能已討論過題目。若延長到現在之後，比賽會為這位參賽者重新開放。
  save: 儲存
  remove: 移出比賽
  takeOut: 移出隊伍
  takeOutOf: 將 {{name}} 移出隊伍
  takenOut: 已將 {{name}} 移出「{{team}}」。
  removed: 已將 {{name}} 移出比賽。
list:
  title: 從名單加入
  people: 使用者名稱
  peopleHelp: 以換行、空格、逗號或分號分隔，或貼上試算表的一欄。
  teams: 每行一隊
  teamsHelp: "例如「紅隊: student1, student2」，或貼上第一欄是隊名的試算表。只寫使用者名稱則個人參賽。"
  add: 加入
  added_other: 已加入 {{count}} 人。
  fault: 第 {{line}} 行：{{reason}}
  faults: "{{first}}\n{{next}}"
  refused: "沒有加入任何人。請修正下列各行後再送出。\n{{faults}}"
  unchecked: 第 {{line}} 行起尚未檢查。
  unknown: 沒有名為 {{names}} 的帳號。
  elsewhere: "{{username}} 已經以「{{name}}」參賽。"
course:
  title: 加入整門課的學生
  label: 課程
  choose: 請選擇課程
  help: 加入這門課目前的學生。之後若有新學生，請再加入一次。
  teamsHelp: 還沒有隊伍的人會個人參賽，所以請先加入隊伍。
  add: 加入學生
accounts:
  title: 產生帳號
  about: 每個帳號都會加入這場比賽，並附上可列印的帳密條。每隊共用一個帳號。
  prefix: 使用者名稱開頭
  prefixHelp: 後面接編號，如 team01、team02。
  count: 數量
  teams: 或為下列每個名稱各產生一個
  teamsHelp: 每行一個名稱，會顯示在排名中。若貼上試算表的兩欄，第二欄是單位。
  countOrTeams: 請填寫帳號數量或名單，二擇一。
  range: 一次可產生 1 到 {{most}} 個帳號。
  once_other: 已產生 {{count}} 個帳號。請在登出前列印或儲存，網站不會儲存密碼。
  local: 帳密條上的網址只能在這台電腦使用，請另外告知參賽者它在網路上的位址。
  print: 列印
error:
  name: 名稱須為 1 到 {{most}} 個字元，且不能有控制字元。
  nameTaken: 這場比賽已有「{{name}}」，請換個名稱。
  nameOfAccount: 「{{name}}」是使用者名稱，不能當作隊名。
  nameOfTeam: 這場比賽已有隊伍叫「{{name}}」。教師可以更改隊名或帳號名稱。
  emptyList: 名單是空的。
  longList: 名單最多 {{most}} 行。
  ended: 比賽已結束，無法再加入。成績公布後或可模擬參賽。
  listOnly: 只有名單上的人可以參賽。如果你應該在名單上，請洽詢老師。
  wait: 代碼錯誤次數過多，請在 {{seconds}} 秒後再試。
  wrongCode: 代碼不正確。
  needsCode: 參加這場比賽需要代碼。
  noTeams: 這是個人賽，不能組隊。
  nameAndCode: 新隊名與隊伍代碼只能填一個。
  staffInTeam: 「{{name}}」計入名次，教師不能加入。
  teamFull: 「{{name}}」最多只能有 {{most}} 人。
  hasSubmitted: 你或你的隊伍已經提交過，不能退出。
  listed: 你是由教師加入比賽的，如要退出請洽教師。
  noSuchParticipant: 這場比賽沒有這位參賽者。
  noSuchMember: 「{{team}}」沒有名為 {{name}} 的成員。
  lastMember: 「{{team}}」只有這一位成員，請直接將這位參賽者移出比賽。
  extraTime: 延長時間須為 0 到 {{most}} 的整數分鐘。
  resultsOut: 成績已公布，不能再更改延長時間。
  extraUsed: "{{name}} 已在要取消的那段時間內提交過。"
  notATeam: "{{name}} 不是隊伍，名稱就是使用者名稱。"
  hasResults: "{{name}} 已有成績，移除會使成績遺失。若不想計入名次，請標為觀摩。"
audit:
  added_other: 將 {{count}} 人加入比賽 {{contest}}
  generated_other: 為比賽 {{contest}} 產生 {{count}} 個帳號，自 {{first}} 起
  removed: 將 {{name}} 移出比賽 {{contest}}
  takenOut: 將 {{name}} 移出比賽 {{contest}} 的隊伍 {{team}}
  renamed: 將比賽 {{contest}} 的隊伍 {{name}} 改名為 {{to}}
  organization: 將比賽 {{contest}} 中 {{name}} 的單位設為「{{to}}」
  extraTime: 將比賽 {{contest}} 中 {{name}} 的延長時間設為 {{minutes}} 分鐘
  guest: 將比賽 {{contest}} 中的 {{name}} 標為觀摩
  ranked: 將比賽 {{contest}} 中的 {{name}} 計入名次
