construct:
  loop: 循环
  for: for 循环或推导式
  while: while 循环
  recursion: 递归
line: 第 {{line}} 行
lineOf: "{{file}} 第 {{line}} 行"
through: "{{name}}（通过 {{through}}）"
breach:
  forbid:
    calls: "{{where}}用了本题禁止的 {{name}}。"
    imports: "{{where}}导入了本题禁止的 {{name}}。"
    constructs: "{{where}}用了本题禁止的写法：{{name}}。"
  require:
    calls: 本题要求调用 {{name}}，但程序没有调用它。
    imports: 本题要求导入 {{name}}，但程序没有导入它。
    constructs: 程序没有用到本题要求的写法：{{name}}。
more_other: 另有 {{count}} 处违反规则。
refused: "{{breaches}}程序没有运行，也没有消耗提交次数。"
broken: "{{breaches}}程序没有运行。"
unreadable: 本题有源代码规则，而 {{language}} 的程序无法检查。请改用其他语言。
fact:
  forbid:
    calls: 不可以调用：{{names}}。
    imports: 不可以导入：{{names}}。
    loop: 不可以使用循环，推导式也不行。
    for: 不可以使用 for 循环，推导式也不行。
    while: 不可以使用 while 循环。
    recursion: 不可以使用递归。
  require:
    calls: 程序必须调用：{{names}}。
    imports: 程序必须导入：{{names}}。
    loop: 程序必须使用循环。
    for: 程序必须使用 for 循环。
    while: 程序必须使用 while 循环。
    recursion: 程序必须使用递归。
  free: 违反这些规则的程序会被退回，不消耗提交次数。
badName:
  calls: “{{name}}”不是函数名。请写成 sorted、sort 或 Arrays.sort 这样的名称。
  imports: “{{name}}”不是模块或头文件的名称。请写成 itertools、java.util.Arrays 或 string.h 这样的名称。
tooMany: 源代码规则的每个列表最多 {{limit}} 个名称。
contradiction: 没有程序能遵守这些规则，因为同一件事既被禁止又被要求：{{name}}。
own:
  solver: 标准程序违反了源代码规则。如果它只用来生成答案就没有关系，但学生提交同样的程序会被退回。{{breaches}}
  solution: 解答 {{name}} 违反了源代码规则。{{breaches}}
job: 检查源代码规则
edit:
  title: 源代码规则
  about: 禁止或要求学生的源代码使用某些写法。注释和字符串一律不算。违反规则的程序会被退回并指出行号，不消耗提交次数。
  forbid:
    calls: 禁止调用
    imports: 禁止导入
  require:
    calls: 必须调用
    imports: 必须导入
  help:
    calls: 函数与方法，例如 sorted, sort, math.sqrt。
    imports: 模块与头文件，例如 itertools, string.h。
  construct:
    loop: 任何循环
    for: for 循环
    while: while 循环
    recursion: 递归
  stance:
    free: 允许
    forbid: 禁止
    require: 必须使用
  rejudges: 保存更改后，本题之前的提交会按新规则重新评测。
  change: 修改了规则
tangled: 这份源代码太长或太复杂，无法检查规则。
keyword: “{{name}}”不是调用，也不是导入。循环和递归另有专门的规则。
prompts:
  title: 提示语
  ignore: 'input("请输入 n：") 这类提示语不算输出'
  help: 适用于 Python，标准程序也一样。若要容许任何语言的提示语，请在“限制与评测”页改为只比较数值。
  fact: '在 Python 中，input("请输入 n：") 的提示语不算输出，但你自己打印的内容都算。'
  rewritten_other: 标准程序重新生成了 {{count}} 个答案。
numbers:
  only: 只比较数值
  help: 文字、提示语和排版都不计，5 等于 5.0。没有数的答案照常比较。
  fact: 只按顺序比较你的输出与答案中的数，数值相同即可。提示语或标签里的数也算。
  ofWords: 答案里没有数时，改为比较文字。
