kind:
  explaining: 本题用单元测试评测，因此不会搜索出错的输入。请阅读未通过测试的消息。
  hardening: 单元测试题不适用数据加强。
  ownInput: 本题用单元测试评测，因此只能用公开的测试试运行程序。
  solver: 单元测试题的答案写在测试里，因此没有标准程序。请把该程序保存为通过的示例解答。
  files: 单元测试题不读取输入，因此不能设置文件名，也不能设为提交答案题。
  checkCommand: "{{problem}} 用单元测试评测，没有输出可以检查。请用 assay judge 评测程序。"
  judged: 单元测试会调用你的代码并检查它的行为。打印的内容不计分。
  alone: 每个测试都重新开始，并享有完整的时间限制，所以崩溃或死循环只会影响该测试。
unknown: 这些文件里找不到测试。Assay 能运行为 pytest、unittest、JUnit 5、node:test、doctest 和 Catch2 编写的测试。
junit4: "{{file}} 是为 JUnit 4 或更早的版本编写的。Assay 运行的是 JUnit 5，其 import 以 org.junit.jupiter 开头。"
catch3: "{{file}} 包含了 Catch2 第 3 版的头文件。Assay 运行的是第 2 版的单个头文件，请改为包含 <catch2/catch.hpp>。"
mixed: 这些文件含有多个框架的测试：{{frameworks}}。一道题目只能使用一个框架。
noSolutionName: Assay 无法从 {{file}} 判断学生应提交哪个文件。请在测试中导入或包含该文件。
notBuilt: 无法用已安装的版本构建 Assay 的测试运行程序。
notCompiled: 测试无法与解答一起编译：{{log}}
notListed: "{{framework}} 无法配合解答加载测试：{{log}}"
noTests: "{{framework}} 在 {{files}} 里找不到可运行的测试。"
tooMany: 这些文件含有 {{count}} 个测试，而一道题目最多只能有 {{limit}} 个。
solutionFails: 每个测试单独运行时，解答都必须通过，但“{{title}}”的结果是{{verdict}}。{{detail}}
wrongLanguage: 本题的测试用 {{framework}} 运行，因此只接受测试所用的语言。
hiddenDoNotCompile: 你的代码无法与隐藏的测试一起编译。请对照题面检查每个名称和类型。
unreported: 测试还没完成，程序就结束了。
skipped: 这个测试被跳过，因此不算通过。
tampered: 你的代码替换了测试框架的一部分，因此这个测试不予计分。
unavailable: 本题的测试需要 {{framework}}，但它无法在这台评测机上工作。{{reason}}
install: 尚未安装。安装方法：{{install}}
needsLanguage: 它需要 {{language}}。
doctor: 测试框架（供单元测试题使用）：
