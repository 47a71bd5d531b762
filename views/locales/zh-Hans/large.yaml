title: 大规模输入会让你的程序出错
failsFrom: 在试过的生成输入中，{{size}} = {{passed}} 以内都正确，从 {{size}} = {{failed}} 开始出错。
failsAt: 程序在一组 {{size}} = {{failed}} 的生成输入上出错。原因不一定是规模，更小的输入也可能让它出错。
shape: 出错的输入属于这一类：“{{shape}}”。
advice: 请检查数组大小、递归深度、溢出，以及用来表示无穷大的值。
input: 输入（{{bytes}}）
remake: 生成这组输入：assay generate PROBLEM {{generator}} --size {{size}} --seed {{seed}}
gone: 题目已经更改，无法再生成这组输入。请重新提交程序，以获得新的输入。
notOffered: 这组输入目前无法下载。请刷新提交页面，查看可以下载的内容。
unanswered: 这个答案无法下载，因为它也是你尚未回答的专属输入或下发测试数据的答案。
secret:
  title: 未通过的保密测试点
  about: 教师允许下载这些测试点。较小的排在前面。
  answer: 答案
