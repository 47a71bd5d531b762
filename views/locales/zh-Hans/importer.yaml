nothingFound: 在“{{name}}”中找不到题目。Assay 接受含 problem.yaml 的 ICPC（Kattis、DOMjudge）题目包、含 problem.xml 的 Polygon 题目包、Hydro 导出文件、DMOJ、SYZOJ 与 UOJ 的数据包、FPS XML 文件，以及 1.in、1.out 这类成对的测试数据文件。
nestedArchive: “{{name}}”是导入内容中的另一个压缩包。请以 zip 或文件夹单独导入。
otherJudge: "{{file}} 是 {{judge}} 的配置文件，Assay 无法读取。缺少其中的检查器、子任务和分值，评测结果可能有误。若测试数据用不到这些，请删除 {{file}}，再作为成对数据导入。"
leadsOutside: 已忽略“{{file}}”：它是失效的链接，或指向压缩包之外。
missingFile: "{{file}} 提到的“{{name}}”不在题目包中。"
missingSetting: "{{file}} 缺少“{{name}}”。"
badSetting: "{{file}}：“{{name}}”不能是“{{value}}”。"
badDependency: "{{file}}：子任务“{{group}}”依赖的“{{other}}”不存在，或形成循环依赖。"
groupTwice: "{{file}} 有两个名为“{{group}}”的子任务。"
emptyGroup: "{{file}}：子任务“{{group}}”有分值，却没有测试数据。"
noPoints: "{{file}}：所有测试数据都没有分值。"
noAnswer: “{{file}}”没有答案，也没有能生成答案的标准程序。请补上答案或将它移除。
twoAnswers: “{{first}}”与“{{second}}”是“{{name}}”的两份不同答案。请移除错误的那份。
programLeftOut: 已忽略“{{file}}”。{{reason}}
onlyCpp: 提交的程序须与 {{file}} 一起编译，因此只接受 C++。
garbled: zip 文件里有些文件名不是 UTF-8（可能是 GBK 或 Big5），因此会显示为乱码，例如“{{name}}”。文件内容不受影响。如需保留文件名，请改用 UTF-8 文件名重新压缩。
noEffect: "{{file}}：“{{name}}”在这里不起作用；在题目包原来的评测系统上，它也不影响评测结果。"
notApplied: "{{file}}：未采用“{{name}}”，Assay 对此有自己的规则。"
scaled: "{{file}}：各项分数合计为 {{total}}，已按比例换算为 100 分。"
unusedFiles: "{{file}} 没有用到这些文件，已忽略：{{names}}。"
otherLanguages: "{{file}}：“{{name}}”提到了本站没有的语言，已略过：{{languages}}。"
asGiven:
  kept: 测试点保留了原有的换行符、BOM，也没有补上文末换行，因为整理之后“{{file}}”无法通过。
  failsEitherWay: 题目自带的解法“{{file}}”无法通过测试点“{{name}}”（{{verdict}}），无论是否整理换行符都一样。请检查解法与测试点。
xml:
  broken: "{{file}} 第 {{line}} 行不是正确的 XML（{{detail}}）。"
  cutShort: "{{file}} 的 XML 尚未结束，文件可能不完整。请重新导出或下载。"
  tooLarge: "{{file}}：这个 <{{element}}> 超过 {{limit}} MiB。请将测试数据成对打包为 zip 后导入。"
polygon:
  otherTestset: 已忽略测试集“{{name}}”：只评测主测试集。
  noPromise: 已忽略“{{file}}”：标签“{{tag}}”没有预期的评测结果。
  missingTest: 题目包中没有“{{file}}”，也没有能输出它的生成器。请从 Polygon 下载 Linux 版的完整题目包。
  testCount: problem.xml 的 test-count 是 {{stated}}，却列出 {{listed}} 组测试数据。
hydro:
  detail: "{{file}}：没有采用“detail: {{value}}”。在这里，学生始终看不到隐藏测试点的数据和检查器的消息；能得到哪些帮助由题目设置决定。"
  notFound: 与 Hydro 一样，“{{file}}”不参与评测，因为 Hydro 只识别名称中带编号的测试点。如需使用，请在 config.yaml 中列出，或者重命名。
  scaled: "{{file}}：正确的程序在 Hydro 上得 {{total}} 分，这里按比例换算为 100 分。"
  checkerUnused: checker_type 是“{{type}}”，因此与 Hydro 相同，不使用“{{file}}”。
  handedOut: 这是提交答案题，学生可以下载每个输入文件。请确认其中没有只给检查器看的内容。
fps:
  unread: "{{file}}：已略过 <{{name}}>，它不影响评测结果。"
  tooMany: "{{file}} 的题目超过 {{limit}} 道，其余未读取。"
  alternating: 没有 test_output，因此将每第二个 test_input 视为前一个的答案。
  counts: "{{file}} 有 {{inputs}} 个 test_input、{{outputs}} 个 test_output，无法判断如何配对。"
  spareOutputs: 已忽略没有对应输入的 test_output（共 {{number}} 个）。
  unwrapped: 已忽略 {{language}} 题解程序：它与题目的 prepend、append 不匹配。
  otherLanguages: 已忽略下列语言的题解程序：{{languages}}。
  noLimit: 未指定 {{name}}，已采用默认值。
  remote: 测试数据存放在另一个评测系统（{{judge}}），不在文件中。
plain:
  otherFileNames: 没有采用“{{file}}”，程序将使用标准输入输出。只有 input.name 与 output.name 分别写着 NAME.in 与 NAME.out 时，才能使用文件读写。
  usualLimits: 未指定限制，已采用 {{seconds}} 秒和 {{memory}} MiB。
  equalGroups: 文件夹 {{groups}} 成为分值相同的子任务，每组全对才得分。
  bundled: "{{file}} 未说明子任务的计分方式。取各子任务最低分时总分恰为 100，因此采用此方式。"
  summed: "{{file}} 未说明子任务的计分方式，已采用各测试点得分之和。"
  unclearProgram: 评测结果可能取决于“{{file}}”，但无法判断如何编译或调用它。请提供一份名为 checker.cpp 的 testlib 源代码，或将它移除。
  notStatement: 已忽略“{{file}}”：无法确定它是题面。若要使用，请命名为 problem 或 statement。
  twoConfigs: “{{first}}”与“{{second}}”都是同一题的配置。请一次导入一题，或移除其中之一。
