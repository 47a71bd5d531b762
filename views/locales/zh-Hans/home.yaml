title: 接下来做什么
welcome: 任何人都可以阅读题目。有了账号就能作答，还能看到程序错在哪里。
step:
  operations: "{{warning}}"
  noPrograms: 这个网站还无法运行程序，目前只能提交答案。
  judgeErrors: 评测系统处理部分提交时出错了。
  registration: 能访问这个网站的人都可以注册。
  contestRunning: “{{title}}”正在进行，结束时间：
  contestUpcoming: “{{title}}”即将举行，开始时间：
  contestQuestions: “{{title}}”有提问尚未回复。
  contestFrozen: “{{title}}”已结束，但仍在封榜。
  newCourse: 你还没有任教的课程。课程用来管理班级、作业和成绩。
  addStudents: “{{title}}”还没有学生。
  newAssignment: “{{title}}”还没有作业。
  grades: 看看“{{title}}”的作业情况。
  draft_other: 有 {{count}} 道题是草稿，不在学生的题目列表中。
  joinCourse: 如果老师给了你加入码，加入课程就能看到作业。
  firstProblem: 从下面挑一道题，写好程序后先运行样例，再提交。
  unfinished: 你尝试过“{{title}}”，但还没解出来。
  nextProblem: "{{all}} 道题中，你已解出 {{solved}} 道。"
  allSolved: 你已经解出所有题目。
  easyProblem: 从“{{title}}”开始：写好程序后先运行样例，再提交。
  reportedInput: 有学生反馈，“{{title}}”的反例不符合题面。
go:
  reportedInput: 查看该输入
  operations: 查看详情
  noPrograms: 查看缺少什么
  judgeErrors: 查看是哪些
  registration: 设置谁能注册
  contestRunning: 前往比赛
  contestUpcoming: 前往比赛
  contestQuestions: 前往回复
  contestFrozen: 揭晓结果
  newCourse: 创建课程
  addStudents: 导入名单
  newAssignment: 布置作业
  grades: 查看成绩
  draft: 列出草稿
  joinCourse: 输入加入码
  unfinished: 继续作答
  nextProblem: 列出其余题目
  allSolved: 查看名次
  easyProblem: 打开题目
