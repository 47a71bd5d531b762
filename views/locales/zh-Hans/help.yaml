kind:
  counterexamples: 显示让程序出错的最小输入
  crashLines: 指出程序出错的那一行
  growth: 说明程序为什么太慢
  drawings: 画出输入和它的解
  secretTests: 让学生看到未通过的保密测试点
  runShowsAnswers: 让“自测”显示任何输入的答案
about:
  counterexamples: 在答案错误或运行错误之后提供。它不会是该学生尚未回答的专属输入，也不会是下发的测试数据。
  crashLines: C 和 C++ 会开启编译器的 sanitizer，用该输入再运行一次；其他语言则从调用栈信息中找出那一行。
  growth: 用规模逐次翻倍的最坏情况计时，并与标准程序对比。
  drawings: 用于样例、反例和自测，仅限答案本来就会显示的地方。
  secretTests: 反例可以是保密测试点，或由它缩小而来；未通过的测试点不论大小，都能连同答案一起下载。
  runShowsAnswers: 否则要等学生解出这道题才会显示。
searching: 正在查找出错的原因…
failed: 查找原因的过程出了问题，评测结果不受影响。
title: 找到让你的程序出错的最小输入
load: 载入到自测
counterexample: 找到的最小出错输入：
expected: 正确答案：
actual: 程序打印：
nothing: （没有输出）
crashSite: 程序第 {{line}} 行：{{cause}}
sanitizer: Sanitizer 的报告
tooSlow: 为什么太慢
size: 规模
program: 程序
reference: 标准程序
handedOut: 找到的输入后来作为测试数据下发，因此不在这里显示。
