learning: 学习输入格式
running: 在测试点“{{name}}”上运行
wrongOn: 它在测试点“{{name}}”上答案错误。
checkerWantsMore: 从测试点“{{name}}”可知，检查器需要的答案文件内容比这个程序的输出还多。
stopped: 输入格式还没学完，网站就停止了。
unknownGroup: "{{file}} 为子任务“{{group}}”设了限制，但现有的子任务是：{{groups}}。"
needsSolver: "要用 {{file}} 制作测试数据，需要一个正确的程序来作答。请在它旁边放一个，例如 solution.py 或 solution.cpp。"
fewTests: "这些子任务已有带答案的测试点（虽然很少），所以不会按输入格式为它们制作测试数据：{{groups}}。如果两者都要，请删除答案文件，或在 assay.yaml 中写上 make_tests: true。"
besideModule: 输入已由 problem.ts 描述，所以不使用 pattern.txt。
disagree: |-
  {{one}} 和 {{other}} 都是正确解，但它们在这个输入上的答案不同：
  {{input}}
mayBeIllegal: |-
  {{finding}}
  这个输入来自学到的输入格式，题面可能不允许它。
cli:
  learning: 正在学习 {{problem}} 的输入格式
  choosing: 正在用测试数据试运行 {{problem}} 的解答
  learned: 这份输入格式是从测试数据学到的，请对照题面检查。
  noneFits: 没有输入格式符合 {{problem}} 的测试数据。你可以自己写一份，请见 docs/patterns.md。
  fromLearned: 生成器来自从测试数据学到的输入格式，所以输入可能不符合题面。
  byLearned: 这道题没有校验器，所以改用从测试数据学到的输入格式检查。
  unlikeTests: "这个输入不符合测试数据的格式，答案可能没有意义。{{reason}}"
  checkFinds: 这些输入来自从测试数据学到的输入格式。添加之前，请逐个对照题面检查。
  noSolver: "这道题没有任何解答能当作标准程序。{{reason}}"
  oneChange: --set、--confirm 和 --forget 只能选一个。--make-tests 要搭配前两者。
  forgotten: 将重新从测试数据学习 {{problem}} 的输入格式。
