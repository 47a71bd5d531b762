badScript: "{{file}} 第 {{line}} 行：{{cause}}。"
tooLong: "{{file}} 超过 checktestdata 脚本的上限 {{kib}} KiB。"
refused: "第 {{line}} 行：{{cause}}。请见 {{file}} 第 {{scriptLine}} 行的 {{command}}。"
stopped: "{{file}} 在第 {{scriptLine}} 行的 {{command}} 被终止：{{cause}}。"
cause:
  unexpected: "这里应该是{{wanted}}，却出现“{{found}}”"
  scriptEnds: "这里应该是{{wanted}}，脚本却结束了"
  inputEnds: "这里应该是{{wanted}}，输入却结束了"
  lineEnds: "这里应该是{{wanted}}，这一行却结束了"
  emptyLine: 输入应该在这里结束，却多了换行
  range: "{{found}} 不在 {{min}} 到 {{max}} 之间"
  namedRange: "{{name}} 是 {{found}}，但必须满足 {{min}} ≤ {{name}} ≤ {{max}}"
  places: "{{found}} 必须有 {{places}} 位小数"
  untrue: 条件不成立
  untrueFor: "{{values}} 时条件不成立"
  repeats: "{{name}} = {{found}} 与 {{other}} 重复"
  uneven: "{{names}} 的下标不一致"
  undefined: "{{name}} 没有值"
  count: "{{found}} 不能作为个数"
  exponent: "{{found}} 不能作为指数"
  byZero: 算式除以零
  notNumber: "算式需要数字，却得到 {{found}}"
  notInteger: "算式需要整数，却得到 {{found}}"
  notString: "算式需要字符串，却得到 {{found}}"
  regex: "正则表达式“{{regex}}”的第 {{at}} 个字符有误"
  escape: "“{{found}}”不是一个字节，最大是 \\377"
  unclosedQuote: 引号没有闭合
  unclosed: "{{found}} 缺少 END"
  stray: "这个 {{found}} 没有对应的语句块"
  separator: 分隔命令不能是循环或 IF
  testAsValue: 这里应该是值，却出现条件
  tooDeep: "语句块和括号最多 {{most}} 层"
  longFormula: "一条命令最多有 {{most}} 个运算符"
  endless: 对这份输入的大小而言步骤太多，可能永远不会结束
  memory: 变量保存的数据太多
  hugeNumber: "有数字超过 {{most}} 位"
wanted:
  text: "“{{text}}”"
  command: 命令（例如 INT 或 NEWLINE）
  name: 小写的名称
  value: 数字、字符串或名称
  comparison: 比较运算（例如 <=）
  notation: “FIXED”或“SCIENTIFIC”
  space: 一个空格
  lineEnd: 行尾
  inputEnd: 输入的结尾
  integer: 常规写法的整数
  number: 常规写法的数字
  scientific: 像 1.5e3 这样的数字
  match: "匹配“{{text}}”的文本"
