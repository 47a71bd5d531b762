learning: 学习输入格式
running: 在测试点“{{name}}”上运行
wrongOn: 它在测试点“{{name}}”上答案错误。
checkerWantsMore: 从测试点“{{name}}”可知，检查器需要的答案文件内容比这个程序的输出还多。
stopped: 输入格式还没学完，网站就停止了。
unknownGroup: "{{file}} 为子任务“{{group}}”设了限制，但现有的子任务是：{{groups}}。"
needsSolver: "要用 {{file}} 制作测试数据，需要一个正确的程序来作答。请在它旁边放一个，例如 solution.py 或 solution.cpp。"
fewTests: "这些子任务已有带答案的测试点（虽然很少），所以不会按输入格式为它们制作测试数据：{{groups}}。如果两者都要，请删除答案文件，或在 assay.yaml 中写上 make_tests: true。"
besideModule: 输入已由 problem.ts 描述，所以不使用 pattern.txt。
