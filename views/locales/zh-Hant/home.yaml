title: 接下來做什麼
welcome: 任何人都可以閱讀題目。有了帳號就能作答，還能看到程式錯在哪裡。
step:
  operations: "{{warning}}"
  noPrograms: 這個網站還無法執行程式，目前只能提交答案。
  judgeErrors: 評測系統處理部分提交時出錯了。
  registration: 連得上這個網站的人都可以註冊。
  contestRunning: 「{{title}}」正在進行，結束時間：
  contestUpcoming: 「{{title}}」即將舉行，開始時間：
  contestQuestions: 「{{title}}」有提問尚未回覆。
  contestFrozen: 「{{title}}」已結束，但還在封榜。
  newCourse: 你還沒有任教的課程。課程用來管理班級、作業與成績。
  addStudents: 「{{title}}」還沒有學生。
  newAssignment: 「{{title}}」還沒有作業。
  grades: 看看「{{title}}」的作業情形。
  draft_other: 有 {{count}} 題是草稿，不在學生的題目列表上。
  joinCourse: 如果老師給了你加入碼，加入課程就能看到作業。
  firstProblem: 從下面挑一題，寫好程式後先執行範例，再提交。
  unfinished: 你試過「{{title}}」，但還沒解出來。
  nextProblem: "{{all}} 題中，你已解出 {{solved}} 題。"
  allSolved: 你已經解出所有題目。
  easyProblem: 從「{{title}}」開始：寫好程式後先執行範例，再提交。
  reportedInput: 有學生回報，「{{title}}」的反例不符合題目敘述。
go:
  reportedInput: 查看該輸入
  operations: 查看詳情
  noPrograms: 查看缺少什麼
  judgeErrors: 查看是哪些
  registration: 設定誰能註冊
  contestRunning: 前往比賽
  contestUpcoming: 前往比賽
  contestQuestions: 前往回覆
  contestFrozen: 揭曉結果
  newCourse: 建立課程
  addStudents: 匯入名單
  newAssignment: 出作業
  grades: 查看成績
  draft: 列出草稿
  joinCourse: 輸入加入碼
  unfinished: 繼續作答
  nextProblem: 列出其餘題目
  allSolved: 查看名次
  easyProblem: 開啟題目
