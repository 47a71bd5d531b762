says: 检查器说：{{feedback}}
rejects: 检查器不接受这份输出。
role:
  checker: 本题的检查器
  interactor: 本题的交互器
fault:
  silent: "{{summary}}"
  saying: "{{summary}}它的消息：{{words}}"
  onTest: 测试点 {{test}}：{{summary}}
  exceeded:
    cpu: "{{who}}运行超时。"
    wall: "{{who}}等待太久，已被终止。"
    memory: "{{who}}用完了内存。"
    output: "{{who}}输出太多。"
  signal: "{{who}}因 {{signal}} 而崩溃。"
  crashed: "{{who}}因未捕获的异常而崩溃。"
  failed: "{{who}}报告测试数据、答案或它本身有误。"
  twoScores: "{{who}}同时写出了 score.txt 和 score_multiplier.txt。"
  unknown: "{{who}}的退出码是 {{status}}，这在 {{convention}} 约定中不代表任何结果。"
  noScore: "{{who}}没有给分，或给的分数是负数或不是数字。"
  tooHigh: "{{who}}给了 {{score}} 分，但满分是 {{most}}。"
  notYours: 这是题目本身的错误，请告诉老师。
  cannotJudge: 无法评判这份输出。
run:
  samplesOnly: 这是交互题，程序只能在样例上试运行。
oneAnswer: 其中一种正确答案
oneAnswerHeading: 其中一种正确答案：
command:
  interactive: "{{problem}} 是交互题，无法单独评判一份输出。请改用 assay judge 评测程序。"
