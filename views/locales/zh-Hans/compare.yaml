wrong: "第 {{line}} 行：应该是“{{expected}}”，却是“{{actual}}”。"
extra: "第 {{line}} 行：输出应该已经结束，却多了“{{actual}}”。"
missing: "第 {{line}} 行：应该还有“{{expected}}”，但输出已经结束。"
empty: "输出是空的；开头应该是“{{expected}}”。"
spacing: "第 {{line}} 行：空格或换行与答案不同。"
hint:
  indent: 每个值都正确，但本题要求行首有无空格和答案相同。
  letterCase: "这里只有大小写不同。大写和小写字母视为不同的字符。"
  stopsEarly: "已输出的部分都正确，但提前结束了。请确认程序处理了每一组数据并运行到最后，而且你提交了完整的输出。"
  empty: "请确认程序输出了答案，而且你提交的是保存输出的文件。"
  extra: "答案已经完整，但后面还有多余的输出。请检查是否留有调试信息，或循环多执行了一次。"
  prompt: "这一行似乎含有提示语、标签或调试信息。请只输出题目要求的内容，读取输入时不要打印提示语。"
  surplusNumber: "你输出的数比答案多。每个数都算，提示语或标签里的也算，而 1,000 会被当成两个数。"
  spacing: "其余都正确，但本题的空格和换行必须完全一致。"
  invisible: "你的输出在这里有一个不可见字符：{{code}}（{{name}}）。"
  nul: "你的输出在这里有一个不可见字符：{{code}}（{{name}}）。保存为 UTF-16 的文件会有很多这种字符，请改存为 UTF-8。输出时越过字符串末尾也可能造成这种情况。"
  lookAlike: "你的输出在这里有一个外形相似的字符：{{code}}（{{name}}）。这通常来自输入法或粘贴的文字，请改用半角的 ASCII 字符。"
  invalidByte: "你的输出在这里有字节 {{byte}}，不是有效的 UTF-8。可能是文件用了其他编码，或程序输出了未初始化的内存。"
  rounded: "这是正确的数像 double（浮点数）那样舍入后的结果。请全程使用整数类型；除法和 pow() 常会得到浮点数。"
  overflow32: "这是正确的数在 32 位整数溢出后的结果。请改用更大的类型，例如 C++ 的 long long 或 Java 的 long，中间运算也一样。"
  overflow64: "这是正确的数在 64 位整数溢出后的结果。请改用更大的类型，例如 C++ 的 __int128 或 Java 的 BigInteger。"
  offByOne: "这个数差了 1。请检查循环和计数的起点与终点。"
  notation: "数值相同，但写法不同。请参照样例，注意小数点、前导零、正负号、逗号和指数。"
  tolerance: "这个数超出了允许误差。如果很接近，请多输出几位小数，并用 double 而不是 float 计算。"
  notFinite: "这不是有限的数。请检查是否除以零、对负数开方，或初始值从未更新。"
  missingBreak: 每个值都对，但本题的换行位置也必须正确。请在这里换行。
  extraBreak: 每个值都对，但本题的换行位置也必须正确。请把这些值输出在同一行。
  missingBlank: 每个值都对，但本题的空行也必须正确。请看题目要求在哪里空一行，例如各组之间。
  extraBlank: 每个值都对，但本题的空行也必须正确。请检查是否重复输出了换行。
  spaces: 每个值都对，但本题一行之中的空格和制表符必须完全相同。
  spacesAtEnd: 每个值都对，但本题连行末的空格也要相同。每个值后面都输出一个空格的循环会多出一个。
character:
  nul: "NUL 空字符"
  noBreakSpace: "不换行空格"
  fullWidthSpace: "全角空格"
  byteOrderMark: "字节顺序标记"
  zeroWidth: "零宽字符"
  otherSpace: "特殊的空格或分隔符"
  control: "控制字符"
  invisible: "格式字符"
  fullWidthDigit: "全角数字"
  fullWidth: "全角字母或符号"
  minus: "数学减号"
  dash: "排版用的连接号"
  curlyQuote: "弯引号"
  greek: "希腊字母"
  cyrillic: "西里尔字母"
flags:
  unknown: "“{{flag}}”不是比较选项。可用的选项有 case_sensitive、space_change_sensitive、float_tolerance、float_absolute_tolerance 和 float_relative_tolerance。"
  badNumber: "{{flag}} 后面必须是不小于 0 的数，而不是“{{value}}”。"
  repeated: "{{flag}} 要设置的允许误差，前面的选项已经设置过了。"
layout:
  indent: 第 {{line}} 行：行首的空格与答案不同。
  missingBreak: 第 {{line}} 行：这一行应该已经结束，却接着出现“{{actual}}”。
  extraBreak: 第 {{line}} 行：应为“{{expected}}”，但这一行已经结束。
  missingBlank: 第 {{line}} 行：应为空行，却是“{{actual}}”。
  extraBlank: 第 {{line}} 行：应为“{{expected}}”，却是空行。
  spaces: 第 {{line}} 行：空格与答案不同。
  spacesAtEnd: 第 {{line}} 行：行末的空格与答案不同。
