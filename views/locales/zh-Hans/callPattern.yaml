needsFunction: "函数题的格式要以“function median(xs)”这样的一行开头，并在其下缩进，每个参数各写一行。"
noSuchParameter: "上面的“function”那一行没有参数“{{name}}”。"
undescribed: "没有说明“{{name}}”可以是什么。请在这一行下面缩进，写上“{{name}}: 1..100”这样的一行。"
notConstant: "这里的范围只能用数字。像“k < len(xs)”这样的限制请另写一行。"
needsBrackets: "放在其他列表里的列表或字符串要加上圆括号，例如“list of (list of 0..9, length 3), length 3”。"
total: "{{name}} 不能这样用。请写成 len(xs)、sum(xs) 或 max(xs)。"
noForm: "格式只允许这些调用：{{forms}}。"
unfit: "参数 {{name}} 不符合它的格式：{{shape}}。"
broken: "这个调用违反了条件 {{condition}}。"
unmet: "无法生成符合格式的 {{call}} 调用。请检查各项范围与条件能否同时成立。"
about: 格式说明每个参数可以是什么。网站用它和标准程序，找出让学生的函数出错的最小调用。
originHelp:
  learned: 它依照你的调用，说明每个参数可以是什么。请对照题面，修正不同之处。确认之前，它只用来寻找出错的调用；确认之后，也会用来检查新的调用和加强数据。
  written: 它用来检查新的调用、寻找出错的调用和加强数据。
  none: 先为函数写一行，再在其下为每个参数各写一行。调用示例会随你输入的内容更新。
examples:
  title: 调用示例
  about: 每一个都应该是题面允许的调用。如果标准程序抛出了你的调用都没有预期的异常，学生不会看到那个调用。
  call: 调用
syntax:
  head: 一个函数，每个参数各一行
  number: 整数与浮点数
  list: 列表；元组和集合的写法相同
  text: 字符串
  choice: 几个选项之一
  grid: 列表中的列表
  pairs: 以数对为键的字典
  condition: 参数之间的条件
  all: 完整说明在 docs/functions.md。
