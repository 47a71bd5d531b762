call: 调用
sampleCall: 样例调用
secretCall: 隐藏调用
expectedValue: 预期结果
got: 实际结果
calls: 调用
more: 另有 {{count}} 个调用未列出。
printedDuring: 打印的内容：
printedHeading: 打印的内容：
failedOn: "{{call}}：{{verdict}}。"
failedOnSecret: "某个隐藏调用的结果：{{verdict}}。"
printed: 打印的文字与错误信息，不计入评分。
write: 请实现以下函数
outcome:
  raises: 抛出 {{raises}}
  leaves: "{{returns}}，并使 {{leaves}}"
did:
  return: 返回了 {{returns}}
  raise: 抛出了 {{raises}}
  leave: 使 {{leaves}}
  both: 返回了 {{returns}} 并使 {{leaves}}
  fail: 因错误而中止
expected: "{{did}}，预期为 {{expected}}"
expectedRaise: "{{did}}，预期应抛出 {{raises}}"
sentence: "`{{call}}` {{finding}}"
smallest: 目前找到的让你的程序出错的最小调用
smallestHeading: 目前找到的最小失败调用：
howToWrite: 只需写函数。系统会替你调用，所以请返回结果，不要读取输入。
run:
  own: 试试自己的调用
  yourCall: 你的调用
  submit: 运行这个调用
  help: 参数须直接写出值。
  notYetSolved: 结果未经比对。解出这道题目之后，才会显示自定义调用的预期结果。
path:
  title: 三个步骤就能出题。
  calls: 提供解法与几个调用
  checklist: 检查与发布
edit:
  solution: 标准程序
  about: 请像学生一样写出函数。每个调用的预期结果都由它算出，学生看不到它。
  samples: 样例调用
  samplesHelp: 一行一个。学生能看到这些调用与结果。
  secret: 隐藏调用
  secretHelp: 一行一个。分数来自这些调用，学生看不到。
  syntax: "无论使用哪种语言，参数都按 Python 的写法直接写出值。注释以 # 开头，学生看不到。"
  busy: 正在运行调用…
  values: 预期结果
  unsavedValues: 预期结果（尚未保存）
  nothing: 你的解法算出的结果会显示在这里。
  long: 有 {{count}} 个调用太长，无法在这里编辑，但会保留，并列在“测试数据”页。
  change: 更改了解法或调用
  open: 编辑解法与调用
  addAbout: 每个测试点是一个调用，结果由标准程序算出。
  addOne: 添加一个调用
  exposed: "{{call}} 同时是样例调用与隐藏调用，学生能看到它的结果。"
  raising: 你的解法在 {{call}} 抛出 {{raises}}，因此学生的函数也必须抛出它。
  comparing: 浮点数的比较
  tolerance: 浮点数只要足够接近预期结果就算正确。两栏都留空则采用常规规则，也可以填写 0.01 之类的误差。两栏都填时，满足其中一种即可。
error:
  noCalls: 请至少提供一个调用，例如 median([3, 1, 2])。
  inList: "{{list}}：{{reason}}"
  line: "{{list}}第 {{line}} 行"
  illegal: "{{place}}：{{reason}} 请修改这个调用，或先更改输入格式。"
  notFunction: 这不是函数题，所以没有调用。
check:
  noCalls: 还没有解法与调用。
  noSecret: 没有隐藏调用，而分数只来自隐藏调用。
  samples: 学生能看到 {{count}} 个样例调用。
  noSamples: 没有样例调用，学生看不到任何例子。
  secret: 有 {{count}} 个隐藏调用。
  constant: 所有隐藏调用的结果都相同，总是返回该值的函数就能拿到它们的全部分数。
