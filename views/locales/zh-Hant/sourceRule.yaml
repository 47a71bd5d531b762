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
  help:
    calls: 函式與方法，例如 sorted, sort, math.sqrt。
    imports: 模組與標頭檔，例如 itertools, string.h。
  construct:
    loop: 任何迴圈
    for: for 迴圈
    while: while 迴圈
    recursion: 遞迴
  stance:
    free: 允許
    forbid: 禁止
    require: 必須使用
  rejudges: 儲存變更後，本題先前的提交會依新規則重新評測。
  change: 修改了規則
tangled: 這份原始碼太長或太複雜，無法檢查規則。
keyword: 「{{name}}」不是呼叫，也不是匯入。迴圈和遞迴另有專屬的規則。
prompts:
  title: 提示文字
  ignore: 'input("請輸入 n：") 這類提示文字不算輸出'
  help: 適用於 Python，參考解也一樣。若要容許任何語言的提示文字，請在「限制與評測」頁改為只比對數字。
  fact: '在 Python 中，input("請輸入 n：") 的提示文字不算輸出，但你自己印出的內容都算。'
  rewritten_other: 參考解重新產生了 {{count}} 個答案。
numbers:
  only: 只比對數字
  help: 文字、提示和排版都不計，5 等於 5.0。沒有數字的答案照常比對。
  fact: 只依序比對你的輸出與答案中的數字，數值相同即可。提示文字或標籤裡的數字也算。
  ofWords: 答案裡沒有數字時，改為比對文字。
