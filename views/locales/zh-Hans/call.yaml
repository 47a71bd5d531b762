onLine: 第 {{line}} 行：{{reason}}
noDriver: 这些函数无法用 {{language}} 编写。
noStreams: 函数的实参来自调用，因此不使用输入或输出文件。
bad:
  empty: 请输入一个调用，例如 median([3, 1, 2])。
  notACall: "“{{found}}”不是调用。请写成 median([3, 1, 2]) 这样，或用 # 开始注释。"
  notALiteral: “{{found}}”这里应该是一个值。请把每个实参直接写成数字、带引号的字符串、列表、元组、集合或字典。
  computed: 实参不会被求值，请把“{{found}}”处的表达式改成它的值。
  lookalike: 请把 {{found}} 改成半角的 {{meant}}。
  separator: “{{found}}”前面缺少逗号或 {{close}}。
  unclosed: 缺少结尾的 {{close}}。
  unfinished: 括号还没闭合，调用就结束了。
  openString: 字符串缺少结尾的 {{quote}}。
  escape: 字符串中的转义序列 {{found}} 不代表任何字符。
  leftOver: 多出了“{{found}}”。每行请只写一个调用。
  statedResult: 请删掉“{{found}}”。每个调用的结果由标准程序给出。
  twice: 实参 {{name}} 给了两次。
  afterKeyword: “{{found}}”排在关键字实参之后，因此也要有名称。
  unhashable: 列表、集合或字典不能用作键或集合的元素，请改用元组。
  halfDict: 花括号内的各项要全部带冒号和值（字典），或全部不带（集合）。
  tooDeep: 值最多只能嵌套 {{most}} 层。
  tooLong: 一个调用最长 {{mib}} MiB。
  longNumber: 一个数最多 {{most}} 位。
  tooMany: 一份列表最多 {{most}} 个调用。
  unknownFunction: 这道题没有函数 {{name}}，只有 {{known}}。
  tooManyArguments: 传给 {{head}} 的实参太多了。
  unknownKeyword: "{{head}} 没有形参 {{name}}。"
  missingArgument: "{{head}} 需要 {{name}} 的值。"
wrong:
  returns:
    returns: "{{call}} 返回了 {{actual}}，应为 {{expected}}。"
    raises: "{{call}} 返回了 {{actual}}，但应该抛出 {{expected}}。"
  raises:
    returns: "{{call}} 抛出了 {{actual}}，但应该返回 {{expected}}。"
    raises: "{{call}} 抛出了 {{actual}}，但应该抛出 {{expected}}。"
  argument: "{{call}} 执行后 {{argument}} 是 {{actual}}，应为 {{expected}}。"
hint:
  missing: 你的代码没有定义名为 {{name}} 的函数。请在类和其他函数之外定义 {{head}}。
  misnamed: 你的代码定义了 {{found}}，但函数必须命名为 {{name}}。
  parameters: 你的函数的形参与调用不符。请对照 {{head}} 检查形参的个数和名称。
  loading: 函数之外的代码在调用 {{name}} 之前就出错了，请修正或删除它。
  input: 你的代码在最外层读取输入（例如 input()），但这里没有输入。请删除那几行：{{name}} 的值由实参传入。
  inputInside: 你的函数读取了输入（例如 input()），但这里没有输入。请使用 {{head}} 的形参。
  exit: 函数还没返回，你的代码就结束了程序。请使用 return，不要退出程序。
  tooLarge: "{{name}} 返回的值太大、没有尽头，或包含了它自己。"
  printed: "{{name}} 打印了内容，却没有返回值。请用 return 而不是 print 给出结果。"
  noReturn: "{{name}} 没有返回值。请检查每条执行路径是否都以 return 加上一个值结束。"
  changed: "{{name}} 修改了实参 {{argument}}，调用者不会预料到这一点。请在副本上操作。"
  changedInstead: "{{name}} 修改了实参 {{argument}}，却没有返回值。它应该返回结果。"
  inPlace: "{{name}} 必须原地修改 {{argument}}。给这个名字赋新值，对调用者没有影响。"
  kind: 你的结果中，应该是{{expected}}的地方却是{{actual}}。
kind:
  bool: 布尔值
  number: 数字
  string: 字符串
  list: 列表
  tuple: 元组
  set: 集合
  dict: 字典
  other: 对象
reference:
  failed: 标准程序在这个调用上失败了（{{verdict}}）。
  accident: 标准程序在这个调用上抛出了 {{exception}}，看来两者之一有误。
  missing: 标准程序没有定义名为 {{name}} 的函数。
  notPlain: 标准程序给出了无法比较的值（{{found}}）。结果只能由数字、字符串、布尔值、None、列表、元组、集合和字典组成。
  neverCalled: 设置要求检查 {{name}} 的实参，但没有任何调用用到这个函数。
package:
  noSolver: "函数题需要标准程序。请在 assay.yaml 中指明，例如“solver: solution.py”。"
  noCalls: 函数题需要调用。请在 calls/sample.txt 和 calls/secret.txt 中每行写一个。
  strayFile: "{{file}} 的名称不对应任何子任务。调用应放在这些文件中：{{files}}。"
  noKind: "这个题目包有 calls/，因此 assay.yaml 必须写上“kind: function”。"
  unfit: 函数题不能有 {{part}}。
  exported: 其他评测系统无法调用函数，只会把每个调用当作完整程序的输入，因此这个题目包只适用于 Assay。
judged:
  called: 只需编写题目要求的函数。评测系统会调用它们并比较返回值，因此不要读取输入。打印的内容不参与评测。
  afresh: 每个调用都重新开始，并各自享有完整的时间限制。
  values: 字符串和整数必须完全相同。列表讲究顺序，集合和字典则不讲究。
  floats: 小数结果的误差不超过其大小的百万分之一，且不超过 0.001，即为正确。小于 0.000000001 或第十二位有效数字之后的误差一律不计。
  arguments: "{{names}} 执行后实参的内容也会被比较。"
