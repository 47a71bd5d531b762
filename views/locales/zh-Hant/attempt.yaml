title: 回答你的專屬輸入
signIn: 登入後即可取得你的專屬輸入。
solved: 你已經解出這題。
again: 用新的輸入再練習
noInputs: 老師發放測資之前，這題沒有可以回答的輸入。
handOut: 發放測資
step:
  download: 下載你的輸入
  run: 用你的程式執行每一筆
  send: 送出輸出
yours: 這些輸入是專為你產生的，同學的輸出對你沒有用。
downloadAll_other: 下載 {{count}} 筆輸入（zip）
loops: 一行指令全部跑完
loopsHelp: 先解壓縮，把你的程式放進同一個資料夾，再在那裡執行下列其中一行（換成你的程式名稱）。它會在每個 .in 檔旁邊寫出 .out 檔。在 Windows 的資料夾網址列輸入 cmd，就能在該處開啟命令提示字元。
files: 輸出檔（.out）
orPaste: 也可以把輸出貼在對應的輸入旁邊。留白的可以之後再答。
countsWith: 要和子任務 {{group}} 一起答對才計分。
handout: 老師發放
fresh: 新的輸入
right: 正確
outputFor: "{{name}} 的輸出"
submit: 提交答案
rules: 答錯時，該子任務的輸入會換成新的。從第三次答錯起，每次都要多等一會兒。
wait: 連續答錯後需要暫停一下，{{seconds}} 秒後可以再提交。
tooFrequent: 提交太頻繁了，請在 {{seconds}} 秒後再試。
notFound: 你沒有這筆作答。
noSuchInput: 這裡沒有名為「{{name}}」的輸入。
closed: 這次作答已經結束。請重新開啟題目，取得新的輸入。
nothingSent: 沒有收到任何待答輸入的輸出。請貼上輸出，或選擇與輸入同名、把 .in 換成 .out 的檔案。
alreadySent: 剛才已經送出 {{name}} 的輸出，請先查看結果。
sentTwice: "{{name}} 的輸出同時以貼上和檔案兩種方式送出，請只留一種。"
best: 最佳：{{percent}}%
shared:
  title: 繳交輸出
  signIn: 登入後即可下載輸入並繳交輸出。
  again: 重新作答
  same: 每個人的輸入都相同，可以用任何方法求解。
  rules: 可以先交一部分，之後再改進：每筆輸入都會保留最佳成績。從第三次含有錯誤輸出的提交起，每次都要多等一會兒。
runHelp: 在自己的電腦上把每筆輸入交給你的程式，它印出來的內容就是這筆的輸出。
commandPrompt: Windows 命令提示字元
show: 檢視
inputsSent: 這些是你下載的輸入檔，裡面沒有輸出。請用你的程式執行每一筆，再送出它印出的內容。
programSent: 「{{name}}」是程式，但這裡要的是程式印出的內容。請用它執行每一筆輸入，再送出那些輸出。
empty: 沒有任何輸出
notEmpty: "{{name}} 勾選了「沒有任何輸出」，欄位裡卻有內容。請清空欄位，或不要勾選。"
waitOver: 等待結束，可以再試一次了。
