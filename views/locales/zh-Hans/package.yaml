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
noAnswer: "{{file}} 没有对应的 .ans 或 .out 文件，题目包中也没有可生成答案的标准程序。"
noTests: 这道题目没有任何测试数据。
planWithoutModule: assay.yaml 要求生成输入，但题目包没有 problem.ts，也没有标准程序和生成器。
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
  solver: 运行标准程序
  validator: 校验输入
  module: "加载 problem.ts "
  comparison: 比对输出
  threw: "{{subject}}时出错：{{detail}}"
  hung: "{{subject}}超过 {{seconds}} 秒，已被终止。"
  outOfMemory: "{{subject}}所需的内存超过 {{mib}} MiB，已被终止。"
  interrupted: Assay 正在关闭，{{subject}}的任务已中断。
verify:
  wrongExample: "{{file}}：给学生看的输出并不正确。{{reason}}"
  overOutputLimit: "{{file}}：答案超过 {{limit}} MiB 的输出限制，正确的程序也无法通过。请把限制提高到至少 {{mib}} MiB。"
  barelySlow: "{{file}} 在 {{factor}} 倍的时间限制下不会超时，不符合 time_limit_to_tle 的要求。"
  emptyGroup: 子任务 {{group}} 没有测试数据。
  wrongAnswer: "{{file}}：所附的答案与标准程序不符。{{difference}}"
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
  noModule: "{{problem}} 没有标准程序、校验器或生成器。"
  oneStdin: 输入与输出只能有一个是“-”。
  unknownGroup: 没有名为“{{group}}”的子任务。现有的子任务：{{groups}}。
  notATest: "{{problem}} 没有标准程序，输入必须是它的测试数据之一，但这份输入不是。"
  valid: 输入合法。
  sizes: 规模（{{meaning}}）：{{min}} 到 {{max}}。
  building: 正在构建 {{problem}} 的测试数据
  wrote_other: 已将 {{count}} 组测试数据写入 {{folder}}。
  accepted: 输出正确。
  manyPackages: "{{path}} 含有多道题目。请导入它，或解开后指定其中一道。"
  outputOnly: "{{problem}} 只收输出，不收程序。"
noSandbox: 这台计算机无法运行程序。{{reason}}
noLanguage: 这台计算机无法使用 {{language}}。{{reason}}
solutions:
  ruledOut: "在 {{group}} 的测试点 {{name}} 得到 {{verdict}}，但 submissions.yaml 不允许。"
  noMessage: 校验器给裁判的信息，在任何测试点上都没有出现约定的“{{words}}”。
  notPermitted: 在 {{group}} 的测试点 {{name}} 得到 {{verdict}}，但 {{folder}}/ 不允许这个结果。
  notPartial: 它得到 {{score}} 分，但 partially_accepted/ 中的解答应高于 0 分且低于 100 分。
  noPromise: "{{file}} 没有写明预期结果，也不在 {{folders}} 这些文件夹中。"
  notJudged_other: 有 {{count}} 份解答未评测。{{reason}}
  lacks: 没有任何测试点让它得到所承诺的 {{verdicts}}。
  otherScore: 它得到 {{score}} 分，但承诺的是 {{expected}} 分。
program:
  missing: 题目包在 {{file}} 没有程序。
  language: "{{file}} 不是用本站支持的任一语言写的。"
  python2: "{{file}} 是用 Python 2 写的，Assay 不运行 Python 2。"
  noMain: 无法判断 {{file}} 的程序从哪个文件开始。请把该文件命名为 main。
  script: "{{file}} 不只是编译或启动程序，而 Assay 不运行这类脚本。"
nestedScores: "{{file}} 以“{{by}}”合并其下文件夹的分数，Assay 的测试组无法表达。"
unbounded: "{{file}} 没有用“range”或“accept_score”给出最高分，因此检查器的分数无法换算成 100 分。"
badGroupName: "{{file}}：测试组不能命名为“{{group}}”。名称已被使用，或不能作为文件夹名称。"
noName: problem.yaml 需要“name”。
noValidator: problem.yaml 要求自定义的检查器，但题目包里没有。
manyValidators: 题目包有多个检查器（{{names}}），而 Assay 只运行一个。
missingFile: "{{file}} 提到 {{name}}，但题目包里没有这个文件。"
badTimeLimit: "{{file}} 必须以秒数给出时间限制。"
twoTimeLimits: "{{first}} 和 {{other}} 给出的时间限制不同。"
notGenerated: 题目包有 generators/generators.yaml，却没有隐藏测试数据。请先在其中运行“bt generate”。
noTestlib: "{{file}} 引入了 testlib.h，但题目包里没有。请把它放在该文件旁，或提供给整个网站：在导入页面上传，或复制到数据目录。"
timeInferred: 题目包没有给出时间限制。按正确解在这台机器上的用时，定为 {{seconds}} 秒。
timeAssumed: 题目包没有给出时间限制，也没有正确解能在这里通过，因此定为 {{seconds}} 秒。
skipped:
  unused: 已跳过在这里不起作用的内容：{{names}}。
  limit: 已跳过 problem.yaml 的 {{name}}：本站最多提供 {{most}}。
  hints: 已跳过隐藏测试点的提示：只有设了 full_feedback 的测试点会显示提示。
  name: 已跳过 {{file}} 及同类文件：此格式会忽略以连字符开头，或含有英文字母、数字和“_.-”以外字符的名称。
  noMatch: 已跳过 {{file}} 中的“{{name}}”：题目包里没有匹配的内容。
  anyFolder: 未把 {{file}} 的 accept_if_any_accepted 当作条件：即使这个文件夹全部失败，后面的子任务仍会评测。
  because: 已跳过：{{reason}}
  key: 已跳过 {{file}} 中不认识的键“{{name}}”。
  folder: 已跳过 {{file}}：只有 data/sample/ 和 data/secret/ 存放测试数据。
  validator: "已跳过 output_validators/：problem.yaml 没有写“validation: custom”。"
  include: 已跳过 {{file}}：本站没有这种语言。
  languages: 已跳过本站没有的语言：{{names}}。
  sampleScores: 已跳过样例的分数：样例在这里不计分。
  solutions: 已跳过 submissions/：提交答案题不收程序。
  solver: "{{file}} 的输出与已存的答案不同，因此不会用它回答新的输入。"
wholeScore: "{{file}}：accept_score（{{score}}）按 DOMjudge 的方式解读：是文件夹内所有测试点合计的分数，不是每个的分数。"
exited: 你的代码在题目的程序运行完之前就结束了整个程序（例如调用 exit()）。请改为从函数返回。
codeLimit: 源代码超过本题 {{kib}} KiB 的长度限制。
testHint: 提示：{{hint}}
staffFeedback: 检查器给教学人员的信息
