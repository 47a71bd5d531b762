notAPackage: "{{path}} 不是题目包：其中没有 problem.yaml。"
notYaml: "{{file}} 不是有效的 YAML：{{detail}}。"
notAMap: "{{file}} 的内容必须是“键: 值”的形式。"
unknownKey: "{{file}}：Assay 不支持“{{name}}”这个键。"
badValue: "{{file}}：“{{name}}”缺失或有误（{{detail}}）。"
unsupported: "{{file}}：Assay 无法评测使用“{{feature}}”的题目包。"
badLink: "{{file}} 是失效、循环或指向题目包之外的链接。"
noScore: "{{file}} 必须设置 max_score，且至少要有一个子任务大于 0。"
badRequirement: "{{file}}：require_pass 中的“{{group}}”不是排在前面的子任务。"
nestedGroup: "{{file}}：子任务必须直接放在 data/secret 之下。"
outsideGroups: "{{file}} 不属于任何子任务，请将它移到某个子任务的文件夹。"
noInput: "{{file}} 没有对应的 .in 文件。"
noAnswer: "{{file}} 没有对应的 .ans 或 .out 文件，题目包中也没有可生成答案的标程。"
noTests: 这道题目没有任何测试数据。
mixedComparison: "{{first}} 与 {{other}} 的 output_validator_args 不同，所有测试数据必须一致。"
planWithoutModule: assay.yaml 要求生成输入，但题目包中没有 problem.ts。
planUnknownGroup: assay.yaml 提到子任务“{{group}}”，但现有的子任务是：{{groups}}。
moduleUnknownGroup: problem.ts 提到子任务“{{group}}”，但现有的子任务是：{{groups}}。
doesNotCompile: "{{file}} 第 {{line}} 行无法编译：{{detail}}"
notAModule: problem.ts 必须包含“export default defineProblem({…})”。
inFile: "{{file}}：{{reason}}"
unknownGenerator: 没有名为“{{generator}}”的生成器。可用的生成器：{{generators}}。
sizeOutOfRange: 生成器“{{generator}}”的规模（{{meaning}}）必须在 {{min}} 到 {{max}} 之间，不能是 {{size}}。
badSeed: 种子必须是至多 15 位的整数，不能是 {{seed}}。
generatedIllegal: 生成器“{{generator}}”（规模 {{size}}，种子 {{seed}}）生成了不合法的输入。{{reason}}
generatedUnfit: 生成器“{{generator}}”（规模 {{size}}，种子 {{seed}}）生成的输入不符合子任务 {{group}} 的限制。{{reason}}
job:
  generator: 用生成器“{{generator}}”（规模 {{size}}，种子 {{seed}}）制作测试数据
  solver: 运行标程
  validator: 校验输入
  module: "加载 problem.ts "
  comparison: 比对输出
  reading: "读取 {{file}} "
  threw: "{{subject}}时出错：{{detail}}"
  hung: "{{subject}}超过 {{seconds}} 秒，已被终止。"
  outOfMemory: "{{subject}}所需的内存超过 {{mib}} MiB，已被终止。"
  interrupted: Assay 正在关闭，{{subject}}的任务已中断。
verify:
  emptyGroup: 子任务 {{group}} 没有测试数据。
  wrongAnswer: "{{file}}：所附的答案与标程不符。{{difference}}"
  unrepeatable: 生成器“{{generator}}”（规模 {{size}}，种子 {{seed}}）两次生成的测试数据不同。它只能使用传入的“random”，也不能保留状态。
  solversDisagree: solve 与 solveSlowly 在“{{generator}}”（规模 {{size}}，种子 {{seed}}）上的答案不同。{{difference}}
  hashes_other: generated.sha256 与 {{count}} 个文件不符，第一个是 {{file}}。如果是有意修改，请运行 assay verify --update-hashes。
  noPersonal: assay.yaml 没有为子任务 {{group}} 设置个人输入。
  constant: 每位学生在子任务 {{group}} 的答案都会相同。请让输入有所变化，或在 assay.yaml 中为它设置 counts_with。
  badPartner: 子任务 {{group}} 与 {{partner}} 一并计分，但后者必须有个人输入，且本身不能设置 counts_with。
  sound: "{{problem}}：校验通过。"
  progress: 正在校验 {{problem}}
  hashesInZip: --update-hashes 只能用于题目包文件夹，不能用于 zip 文件。
command:
  unknownProblem: “{{problem}}”不是题目包文件夹、zip 文件或已知的题目。已知的题目：{{problems}}。
  noModule: "{{problem}} 没有 problem.ts，因此没有标程、校验器和生成器。"
  oneStdin: 输入与输出只能有一个是“-”。
  unknownGroup: 没有名为“{{group}}”的子任务。现有的子任务：{{groups}}。
  notATest: "{{problem}} 没有标程，输入必须是它的测试数据之一，但这份输入不是。"
  valid: 输入合法。
  sizes: 规模（{{meaning}}）：{{min}} 到 {{max}}。
  building: 正在构建 {{problem}} 的测试数据
  wrote_other: 已将 {{count}} 组测试数据写入 {{folder}}。
  accepted: 输出正确。
  manyPackages: "{{path}} 包含多个题目包，请解压后指定其中一个。"
noSandbox: 这台计算机无法运行程序。{{reason}}
noLanguage: 这台计算机无法使用 {{language}}。{{reason}}
solutions:
  progress: 正在评测 {{problem}} 的示例解答
  notPermitted: 在 {{group}} 的测试点 {{name}} 得到 {{verdict}}，但 {{folder}}/ 不允许这个结果。
  passes: 它通过了所有测试点，但 {{folder}}/ 中的解答应当失败。
  notPartial: 它得到 {{score}} 分，但 partially_accepted/ 中的解答应高于 0 分且低于 100 分。
  settingsUnread: 已跳过 {{name}}：解答的预期结果只由所在文件夹决定。
  noPromise: 已跳过 {{name}}：它不在 {{folders}} 任何一个文件夹中。
  severalFiles: 已跳过 {{name}}：解答必须是单个文件。
  unknownLanguage: 已跳过 {{name}}：没有已知的语言使用这个扩展名。
  notJudged_other: 有 {{count}} 份解答未评测。{{reason}}
program:
  missing: 题目包在 {{file}} 没有程序。
  language: "{{file}} 不是用本站支持的任一语言写的。"
  python2: "{{file}} 是用 Python 2 写的，Assay 不运行 Python 2。"
  noMain: 无法判断 {{file}} 的程序从哪个文件开始。请把该文件命名为 main。
  script: "{{file}} 不只是编译或启动程序，而 Assay 不运行这类脚本。"
