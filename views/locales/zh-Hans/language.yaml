unknown: 没有“{{language}}”这种编程语言。请从以下选择：{{known}}。
unavailable: 这台计算机无法评测 {{language}}。{{reason}}
missing: 在 PATH 中找不到可用的 {{program}}。请安装后重新启动 Assay。
install: 在 PATH 中找不到可用的 {{program}}。请安装（Debian 或 Ubuntu：{{install}}）后重新启动 Assay。
selfTestFailed: 已安装，但用于自检的小程序未能在沙箱中输出“hello”：{{detail}}
badConfig: "{{file}} 的内容有误：{{detail}}"
cause:
  aborted: 程序自行中止（abort）。
  arithmetic: 除以零：整数除以 0 或对 0 取模（少数情况是最小的整数除以 −1）。
  assertion: 断言（assert）不成立。
  badAccess: 访问了无效的内存。请检查下标是否越界、数组是否太小，或容器是否为空。
  badIndex: 下标越界。
  badNumber: 有一段文本无法转成数字：它可能为空、含有好几个数字或其他字符，或超出该类型的范围。请检查每一行输入是怎么拆分的。
  badSize: 数组或字符串的大小不合理，例如是负数。
  compileMemory: 编译器的内存耗尽。
  compileOutput: 编译器的输出过多。
  compileTime: 编译时间过长。
  corruptedMemory: 内存遭到破坏。请检查是否越界写入数组，或重复释放内存。
  disk: 程序写入文件的数据过多。
  divisionByZero: 除以零。
  endOfInput: 输入已经结束，程序仍试图读取。请检查是否重复读取输入，或留着等待按键的暂停。
  exception: 程序因未处理的异常而停止。
  exitStatus: 程序的退出码不是 0。
  file: 程序试图打开它无法使用的文件。请确认题目规定的输入方式。
  forbidden: 程序向系统请求了这里不允许的功能，例如创建进程或使用网络。
  hugeGlobals: 全局数组太大，合计超过 2 GiB。
  missingKey: 查找的键不在字典、map 或集合中。
  missingModule: 程序导入了这里没有的模块。只能使用标准库。
  noMain: 程序没有可作为入口的 main 函数。
  noOutputFile: 程序没有写出 {{file}}。本题的输出必须写入这个文件。
  nullValue: 程序使用了不存在的值：空指针、null、None 或 undefined。
  outOfMemory: 程序申请的内存超过限制。
  process: 程序试图启动另一个进程，这是不允许的。
  python2: 这个程序是用 Python 2 写的。在 Python 3 中请写 print(x)，并用 input() 代替 raw_input()、用 range() 代替 xrange()。
  recursionLimit: 递归深度超过 Python 的上限。若确实需要这么深，请用 sys.setrecursionlimit 调高上限。
  signal: 程序被信号终止。
  stackOverflow: 栈溢出：递归没有终止或太深，或是局部数组太大。
  threads: 程序启动的线程过多。
  trap: 程序执行到不该执行的位置。请检查是否有函数缺少 return、空指针或除以零。
  unknownName: 使用了尚未定义的名称。请检查拼写。
  valueCount: 值的个数与变量的个数不符。请检查每一行输入的拆分方式。
  waiting: 程序因等待或休眠太久而被停止，并非因为计算太久。
  notFlushed: 程序与交互器都在等待对方。每输出一行后，是否刷新（flush）了输出缓冲区？
slip:
  mainType: "main 必须返回 int。请把 void main() 改成 int main()；如果用了 #define int long long，请写 signed main()。"
  gets: 这里不能用 {{name}}()：gets 已从语言标准中删除。请用 fgets(s, sizeof s, stdin) 读入一行（会保留换行符），C++ 也可以用 getline。
  visualStudio: "{{name}} 是 Visual Studio 的函数，这里没有。请改用 {{plain}}，并去掉缓冲区大小等多出来的参数。"
  pause: "{{name}}() 属于 Windows 控制台，这里没有。请删掉它：在这里，程序不需要暂停或清屏。要读一个字符，请用 getchar()。"
  windowsFunction: "{{name}}() 不是标准函数，只有 Windows 才有。请改用标准函数，或自己写一个。"
  bool: "在 C 中使用 {{name}}，需要 #include <stdbool.h>。"
  inline: 在 C 中，只标了 inline 的函数可能不会编进程序。请把 {{name}} 声明为 static inline，或去掉 inline。
  readIntoPointer: 从 C++20 起，cin >> 不能读入 char 指针（例如 cin >> s + 1），也不能读入长度是变量的数组。请读入 std::string 或固定长度的数组，或改用 scanf("%s", s + 1)。如果题目接受 C++14 或 C++17，改选其中之一就能直接编译。
  nameTaken: 标准库已经用了 {{name}} 这个名字。请换一个名字。
  minMax: C 本身没有 {{name}}()，只是有些 Windows 编译器会附带。请自己写这个函数。
  notIncluded: "如果你指的是 C++ 库里的 {{name}}，需要包含它的头文件（或 #include <bits/stdc++.h>），并加上 std:: 或 using namespace std;。"
  tooNew: 这个编译器的库还没有 std::{{name}}。要格式化输出，请用 printf 或 cout。
  oldHeader: "<{{name}}.h> 是 C++ 标准化之前的写法。请写 #include <{{name}}> 和 using namespace std;。"
  missingHeader: 这里没有 {{header}} 这个头文件。只能使用标准库，而且头文件名区分大小写。
  missingLibrary: 这里没有 {{name}}。只能使用标准库。
  publicClasses: 一个 Java 文件的最外层只能有一个 public 类。除了含有 main 的类，请去掉其他类的 public。
  noBreakSpace: 第 {{line}} 行有不换行空格（{{code}}），它看起来和普通空格一样，常在从网页复制代码时混进来。请重新输入这一行的空格，并检查后面各行。
  invisible: 第 {{line}} 行有看不见的字符或特殊空格（{{code}}），常在复制代码时混进来。请删掉这一行再重新输入。
  oddCharacter: 代码在字符串和注释之外，有这种语言不允许的字符，例如全角符号或不换行空格。请重新输入编译器指出的那一行。
site:
  globalBounds: 这一行访问到了全局数组的范围之外。请检查下标，以及数组是否够大。
  localBounds: 这一行访问到了局部数组的范围之外。请检查下标，以及数组是否够大。
  heapBounds: 这一行访问到了容器或用 new、malloc 分配的数组之外。请检查下标与大小。
  index: 这一行对大小为 {{length}} 的数组使用了下标 {{index}}。下标只能从 0 到大小减 1。
  containerIndex: 这一行使用的下标超出了 vector、字符串或其他容器的范围。下标只能从 0 到大小减 1。
  emptyContainer: 这一行从空的容器中取元素。
  useAfterFree: 这一行使用了已释放的内存。vector 扩容后，原先指向它的指针、引用和迭代器都会失效。
  useAfterScope: 这一行使用了已不存在的局部变量。
  badFree: 这一行释放了已释放或从未分配的内存。
  nullPointer: 这一行使用了空指针。
  badAddress: 这一行访问了不属于程序的内存。请检查下标是否远超出数组、指针是否未初始化，或 scanf 是否漏了 &。
  divisionByZero: 这一行除以 0，或对 0 取模。
  overflow: 这一行的运算溢出：结果超出 {{type}} 的范围。请在运算前转成更大的类型；若本来就要让它回绕，请改用无符号类型。
  shift: 这一行的移位量是负数，或超过了类型的位数。需要 64 位的结果时，请写成 1LL << k。
  stackOverflow: 栈在这里溢出：递归没有终止或太深，或局部数组太大。
  missingReturn: 从这里开始的函数运行到结尾，却没有返回值。
  exception: 这一行抛出了异常（{{type}}），但没有被捕获。
  assertion: 这一行的断言不成立。
badFileName: 程序不能包含名为“{{name}}”的文件。请使用简短的相对路径，且各段不能以 - 或 @ 开头。
noSuchMain: 程序从“{{name}}”开始运行，但它的文件中没有这个文件。
tooManyFiles: 一个程序最多只能有 {{limit}} 个文件。
dialogue: 交互过程（< 交互器，> 你的程序）
