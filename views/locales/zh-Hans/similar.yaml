job: 比对程序
title: 相似代码 · {{assignment}}
caution: 这些只是供查看的线索，不是结论。上同一堂课的学生可能写得很像，请先阅读代码并与学生谈过再下判断。
problems: 题目
progress: 已读取 {{done}} / {{total}} 份程序。
stale: 以下是上一次的比对结果。
compared_other: 已比对 {{count}} 对学生。
usual: 本班有一半的配对相似度不超过 {{median}}%，四分之三不超过 {{high}}%。
noUsual: 数量太少，看不出这道题通常的相似度。
alike: 相似度
earlier: 先提交
later: 后提交
identical: 文件完全相同
notGraded: 非计分的提交
look: 并排查看
back: 所有配对
pairAlike: 这两份程序的相似度为 {{alike}}%。
marks: 匹配的片段编号相同，并可互相跳转。
part: 片段 {{part}}，第 {{first}}–{{last}} 行
unlisted: 这两次提交不在当前列出的配对中，因此没有标记，也没有相似度。
tooFew: 有两名学生提交程序后才会比对。
noPairs: 没有可列出的配对：这些程序自行编写的部分并不相同、语言不同，或短得无从判断。
noProblems: 这份作业还没有题目，请到作业设置中添加。
tooShort_other: "{{count}} 名学生的代码短得无从判断"
tooShortAbout: 扣除初始代码与多数同学共有的部分后所剩太少，匹配也可能只是巧合，因此不给相似度。
cut: 下列程序太长，只比对了开头：
noSuchProblem: 这份作业没有“{{slug}}”这道题目。
noSuchPair: 这不是本作业同一道题的两份程序。
starter:
  title: 初始代码
  set: 使用中
  about: 粘贴这道题发给全班的代码，例如模板或课堂示例。比对时会扣除这些内容；编辑器的初始代码与题面中的代码已自动扣除。学生看不到这里的内容。
  save: 保存并重新比对
  saved: 已保存初始代码。
  tooLarge: 初始代码最多 {{kib}} KiB。
  whichProblem: 请用 --problem 指定初始代码属于哪道题。
