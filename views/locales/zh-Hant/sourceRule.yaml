construct:
  loop: 迴圈
  for: for 迴圈或生成式
  while: while 迴圈
  recursion: 遞迴
line: 第 {{line}} 行
lineOf: "{{file}} 第 {{line}} 行"
through: "{{name}}（透過 {{through}}）"
breach:
  forbid:
    calls: "{{where}}用了本題禁止的 {{name}}。"
    imports: "{{where}}匯入了本題禁止的 {{name}}。"
    constructs: "{{where}}用了本題禁止的寫法：{{name}}。"
  require:
    calls: 本題要求呼叫 {{name}}，但程式沒有呼叫它。
    imports: 本題要求匯入 {{name}}，但程式沒有匯入它。
    constructs: 程式沒有用到本題要求的寫法：{{name}}。
more_other: 另有 {{count}} 處違反規則。
refused: "{{breaches}}程式沒有執行，也沒有用掉提交次數。"
broken: "{{breaches}}程式沒有執行。"
unreadable: 本題有原始碼規則，而 {{language}} 的程式無法檢查。請改用其他語言。
fact:
  forbid:
    calls: 不可以呼叫：{{names}}。
    imports: 不可以匯入：{{names}}。
    loop: 不可以使用迴圈，生成式（comprehension）也不行。
    for: 不可以使用 for 迴圈，生成式（comprehension）也不行。
    while: 不可以使用 while 迴圈。
    recursion: 不可以使用遞迴。
  require:
    calls: 程式必須呼叫：{{names}}。
    imports: 程式必須匯入：{{names}}。
    loop: 程式必須使用迴圈。
    for: 程式必須使用 for 迴圈。
    while: 程式必須使用 while 迴圈。
    recursion: 程式必須使用遞迴。
  free: 違反這些規則的程式會被退回，不會用掉提交次數。
badName:
  calls: 「{{name}}」不是函式名稱。請寫成 sorted、sort 或 Arrays.sort 這樣的名稱。
  imports: 「{{name}}」不是模組或標頭檔的名稱。請寫成 itertools、java.util.Arrays 或 string.h 這樣的名稱。
tooMany: 原始碼規則的每份清單最多 {{limit}} 個名稱。
contradiction: 沒有程式能遵守這些規則，因為同一件事既被禁止又被要求：{{name}}。
own:
  solver: 參考解違反了原始碼規則。如果它只用來產生答案就沒有關係，但學生送出同樣的程式會被退回。{{breaches}}
  solution: 解答 {{name}} 違反了原始碼規則。{{breaches}}
  kept: 你自己的解答都遵守原始碼規則。
job: 檢查原始碼規則
edit:
  title: 原始碼規則
  about: 禁止或要求學生的原始碼使用某些寫法。註解和字串一律不算。違反規則的程式會被退回並指出行號，不會用掉提交次數。
  forbid:
    calls: 禁止呼叫
    imports: 禁止匯入
  require:
    calls: 必須呼叫
    imports: 必須匯入
  callsHelp: 函式與方法，例如 sorted, sort, math.sqrt。
  importsHelp: 模組與標頭檔，例如 itertools, string.h。
  construct:
    loop: 任何迴圈
    for: for 迴圈
    while: while 迴圈
    recursion: 遞迴
  stance:
    free: 允許
    forbid: 禁止
    require: 必須使用
  change: 修改了原始碼規則或函式庫
