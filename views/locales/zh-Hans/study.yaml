learning: 学习输入格式
running: 在测试点“{{name}}”上运行
wrongOn: 它在测试点“{{name}}”上答案错误。
checkerWantsMore: 从测试点“{{name}}”可知，检查器需要的答案文件内容比这个程序的输出还多。
stopped: 输入格式还没学完，网站就停止了。
