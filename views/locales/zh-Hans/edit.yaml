tab: 编辑
title: "{{section}} · {{problem}}"
saved: 已保存。
remove: 移除
seeTheirs: 在新标签页查看当前保存的内容。
theirs: 当前已保存的内容
section:
  unit-tests: 单元测试
  statement: 题面
  editorial: 题解
  calls: 解法与调用
  programs: 程序
  pattern: 输入格式
  starter: 语言与初始代码
  judging: 限制与评测
  rules: 规则
  groups: 子任务
  details: 标签与附件
  checklist: 检查与发布
new:
  title: 新建题目
  about: 发布之前，只有教师能看到这道题目。
  kindLegend: 学生要写的是
  kind:
    unit-test: 能通过单元测试的代码
    program: 完整的程序
    function: 函数
  kindHelp:
    unit-test: 你提供一份解法和现成的测试文件，可用 pytest、unittest、JUnit 5、node:test、doctest 或 Catch2。
    program: 程序读取输入并打印答案。你提供一份解法并描述输入，测试数据由网站生成。
    function: 你只要提供一份解法和几个调用，例如 median([3, 1, 2])。
  more: 语言与代号…
  language: 撰写语言
  slug: 代号（选填）
  slugHelp: 用于链接和命令，例如 two-sums。留空则由标题生成。之后无法更改。
  submit: 创建草稿
  orImport: 改为导入
folder:
  title: 这道题目要在磁盘上编辑
  about: 这道题目每次启动时都会按题目包文件夹更新。请编辑题目包，或将题目复制为可在这里编辑的草稿。
copy:
  heading: 复制或删除
  slug: 副本的代号
  submit: 复制为草稿
  done: 这是副本，代号为 {{slug}} 的草稿。
delete:
  open: 删除这份草稿…
  submit: 永久删除
  help: 题面、程序和测试数据都无法恢复。
  done: 已删除草稿 {{slug}}
  folder: 来自题目包文件夹的题目无法在这里删除。请将它归档或改为草稿。
  submitted: 已有提交的题目无法删除。请将它归档或改为草稿。
  notDraft: 只有草稿可以删除。
change:
  created: 创建题目
  copied: 复制自 {{slug}}
  statement: 修改题面
  editorial: 修改题解
  details: 修改标签、来源或附件
  judging: 修改限制或评测方式
  groups: 修改子任务
  included: 修改附加文件
  program: 保存程序：{{role}}
  programRemoved: 移除程序：{{role}}
text:
  title: 标题
  languages: 这份文字的语言
  help:
    statement: 使用 Markdown，公式放在 $ 之间。样例会从测试数据自动加入。清空后保存即可移除这个语言。
    editorial: 使用 Markdown，公式放在 $ 之间。学生解出题目后才能阅读。
  files: 图片与文件
  filesHelp: 保存时会上传，并为文中尚未提到的文件加上 ![](name.png)。
  preview: 预览
  nothing: 你写的内容会以学生看到的样子显示在这里。
  another: 用其他语言撰写…
  tag: 语言代码
  write: 打开
details:
  tagsHelp: 用逗号分隔。学生可以按标签筛选题目。
  source: 来源
  sourceHelp: 题目出自的比赛、书籍或作者。
  attachments: 附件
  attachmentsHelp: 能阅读题目的人都可以下载。
judging:
  limits: 限制
  time: 时间限制（秒）
  timeHelp: "{{min}} 到 {{max}}。检查清单会给出建议值。"
  memory: 内存限制（MiB）
  output: 输出限制（MiB）
  range: "{{min}} 到 {{max}}"
  exceptions_other: 有 {{count}} 个测试点在题目包中另有限制或比较方式，不受这里影响。
  comparison: 比较输出
  replaced: 评测结果由你的程序决定，因此这里的比较方式可能用不到：
  orProgram: 若正确输出不止一种，或程序需要交互，请编写评测用的程序：
  layout: 排版
  tokens: 逐词比较：空格与换行视为相同
  lines:
    filled: 逐行比较，忽略空格与空行
    indented: 逐行比较，忽略空行与空格的多少，但区分行首有无空格
    tokens: 逐行比较，行内空格不限
    trimmed: 逐行比较，忽略行末空格
    exact: 逐行精确比较
    strict: 逐行比较，每个空格与空行都必须相同
  flags: 比较细节
  case: 区分大小写
  space: 逐词比较时，所有空白都必须相同
  absolute: 绝对误差
  relative: 相对误差
  toleranceHelp: 例如 1e-6。未设置时，数字按文本比较。
  eitherHelp: 两者都设置时，满足其一即可。
  streams: 输入与输出
  fileName: 文件名（选填）
  fileNameHelp: 填入“sum”时，程序改为读取 sum.in、写入 sum.out，不使用标准输入输出。
  outputOnly: 提交答案题
  outputOnlyHelp: 所有计分测试点都会下发给学生，学生提交答案而非程序。
included:
  title: 附加文件
  about: 编译前会放在每份提交旁：头文件、库，或调用学生函数的评测主程序。
  add: 添加文件
  filesHelp: 每个最多 1 MiB。同名文件会被替换。
  every: 其他所有语言
  main: 入口文件（选填）
  starts: 程序由此开始
groups:
  about: 分值总和为 100。子任务所依赖的先前子任务都通过时才计分。子任务改名时测试数据会跟着走；移除子任务时，其测试数据会移到无额外限制的子任务。
  sizeHelp: 每位学生在各子任务的个人输入，会按该子任务的个人输入规模生成（{{meaning}}：{{min}} 到 {{max}}）。
  new: 新子任务
  order: 顺序
  score: 分值
  label: 给学生的说明
  scoring: 计分方式
  aggregation:
    all: 全对才得分
    sum: 各测试点求和
    min: 取最低分
  requires: 依赖的子任务
  personalSize: 个人输入规模
  tests_other: "{{count}} 个测试点"
  moved_other: 有 {{count}} 个测试点的子任务已移除，现在位于 {{group}}。
role:
  solver: 标准程序
  generator: 生成器
  validator: 校验器
  solution: 示例解法
  checker: 检查器
  interactor: 交互器
purpose:
  solver: 从这里开始。它会算出答案，因此测试数据只需要输入。
  generator: 只在输入格式生成不出所需的输入时需要。搭配标准程序，可生成测试数据、个人输入和反例。
  validator: 只在输入格式无法表达某些限制时需要。它会拦下不符合限制的输入。
  solution: 正确、太慢或故意写错的解法。检查清单会确认测试数据能否区分它们。
  checker: 只在正确输出不止一种，或可得部分分时需要。
  interactor: 只在学生的程序要与评测系统交互时需要。
calling:
  solver: 从标准输入读取输入并输出答案。保存时会在每个测试点上运行它。
  generator: 接收种子和规模两个参数，并输出一份输入。参数相同时，输入必须完全相同。
  validator: 从标准输入读取输入，并在标准错误说明哪里不合规。保存时会在每个测试点上运行它。
  solution: 按学生的方式编写。检查清单会评测它，并与预期结果比较。
  checker: 判断输出是否正确。C++ 检查器可以引入 testlib.h。
  interactor: 它的标准输出是学生程序的标准输入，反之亦然。每一行之后都要 flush。
convention:
  validator:
    plain: 退出码 0 表示合法（同 testlib）
    icpc: ICPC：退出码 42 表示合法
  checker:
    icpc: ICPC：参数为输入、答案、反馈文件夹；输出由标准输入传入；42 通过，43 不通过
    testlib: testlib：参数为输入、输出、答案；0 通过，1 不通过
    hustoj: HUSTOJ：参数为输入、答案、输出；0 通过，1 不通过
    qduoj: 为 QDUOJ 编写
    lemon: 为 Lemon 编写
    syzoj: 为 SYZOJ 编写
  interactor:
    icpc: ICPC：参数为输入、答案、反馈文件夹；42 通过，43 不通过
    testlib: testlib：参数为输入、要写入的文件、答案；该文件随后作为输出评测
  solution:
    accepted: 通过
    partially_accepted: 得到部分分
    wrong_answer: 答案错误
    time_limit_exceeded: 超出时间限制
    run_time_error: 运行时错误
    brute_force: 太慢或崩溃，但答案不会错
    rejected: 以任何方式失败
program:
  add: 添加
  addRole: 添加：{{role}}
  language: 语言
  source: 源代码
  args: 额外参数（选填）
  convention: 调用方式
  promise: 预期结果
  meaning: 规模代表什么
  sizeHelp: 所有生成器共用这个范围。
  min: 最小规模
  max: 最大规模
  upload: 或上传文件
  uploadHelp: 源文件会替换上方的文字。头文件和其他文件会放在它旁边。
  back: 所有程序
  busy: 正在编译并试运行…
  saved: 程序已保存。
  remove: 移除这个程序…
  removed: 程序已移除。
  solverFiles: 读取 {{name}}.in 并写入 {{name}}.out。保存时会在每个测试点上运行它。
  typed: 这道题目的标准程序、校验器和生成器都在已编译的 problem.ts 中。在这里保存三者之一，就会替换整个模块。测试数据会保留。
  thenTests: 每种程序都不是必需的。下一步：
answers:
  legend: 若与测试点的答案不同
  choice:
    refuse: 不保存，告诉我哪里不同
    replace: 替换那些答案并重新评测
    keep: 保留那些答案（检查器可能两者都接受）
  differ_other: 没有保存：这个程序与 {{count}} 个测试点的答案不同。请修正程序，或在下方选择替换答案。
  replaced_other: 已替换 {{count}} 个测试点的答案：
  kept_other: 有 {{count}} 个测试点保留了与标准程序不同的答案：
  invalid_other: 现在有 {{count}} 个测试点不合法。请移除它们或修正校验器：
error:
  overtaken: 在你打开之后有人改过这部分，因此没有保存。你的内容保留在下方：再保存一次就会替换对方的版本。
  title: 题目至少要有一种语言的标题，且不超过 {{most}} 个字。
  longText: 文字太长，上限为 {{most}} 个字。
  language: “{{tag}}”不是 en、ja 或 zh-Hans 这类语言代码。
  slugTaken: 已经有代号为 {{slug}} 的题目。
  tags: 每道题目最多 {{most}} 个标签，每个最多 {{longest}} 个字。
  name: “{{name}}”不能作为名称。请使用最多 60 个文字、数字、点、连字符和下划线，不含空格。
  fileInUse: "{{language}} 版本的正文还在使用“{{name}}”，因此无法移除。"
  nameTaken: 名称“{{name}}”已被使用。
  range: “{{field}}”必须在 {{min}} 到 {{max}} 之间。
  tolerance: 误差必须是非负数，例如 0.001 或 1e-6。
  spacesInLines: “所有空白都必须相同”只适用于逐词比较。逐行比较请选“逐行精确比较”。
  fileName: 文件名最多 40 个字符，只能用英文字母、数字、连字符和下划线。
  interactiveStreams: 交互题使用标准输入输出，因此不能设置文件名，也不能是提交答案题。
  interactiveSolver: 交互题没有标准程序，因为输入没有可预先算出的答案。请把该程序存为会通过的示例解法。
  noSuchGroup: 没有可修改的子任务“{{name}}”，或它被列了两次。
  score: “{{name}}”的分值必须是 0 到 100 的数。
  total: 分值总和是 {{total}}，必须是 100。
  requires: “{{name}}”依赖“{{needed}}”，但它不是排在前面的子任务。
  personalSize: “{{name}}”的个人输入规模必须是 {{min}} 到 {{max}} 的整数。
  typedGroups: 这道题目的 problem.ts 按名称识别子任务，因此无法在这里改名。请改为修改说明。
  untestedGroup: 题目已在使用中，而子任务 {{group}} 会有分值却没有测试数据。请先以 0 分添加，加入测试数据后再给分值。
  noSuchMain: “{{name}}”不在这个语言的附加文件中。
  roleOfKind: 这类题目无法在这里更改“{{role}}”。
  noSuchProgram: 这道题目没有这个程序。
  convention: “{{name}}”不是下列之一：{{names}}。
  size: 规模必须是不小于 0 的整数，且最小规模不得大于最大规模。
check:
  title: 发布之前
  outcome:
    passed: 完成
    advice: 建议
    failed: 待修正
  fix: 前往修正
  statement: 已有题面。
  noPicture:
    statement: "{{language}} 版本的题面用到图片“{{name}}”，但找不到这张图片。"
    editorial: "{{language}} 版本的题解用到图片“{{name}}”，但找不到这张图片。"
  noStatement: 还没有题面。
  samples_other: 学生能看到 {{count}} 组样例。
  noSamples: 没有任何测试点设为样例，学生看不到例子。
  tests: 每个有分值的子任务都有测试数据（共 {{count}} 个）。
  verified: 测试数据与题目自身的程序一致。
  unverified: 没有标准程序或校验器可用来检查测试数据。
  noPersonal: 子任务 {{group}} 没有个人输入规模，因此只能靠程序得分。
  constant: 每位学生在子任务 {{group}} 的答案都会相同。请让生成器使用种子。
  unrepeatable: “{{generator}}”（规模 {{size}}、种子 {{seed}}）生成的输入或答案与已存的不同。所有随机性都必须来自种子。
  promises: 每个解法都得到预期的结果。
  surprises_other: 有 {{count}} 个解法没有得到预期的结果。
  noSolutions: 没有评测任何解法，因此无法确认限制是否合理。
  run: 运行检查
  again: 重新检查
  runHelp: 校验每个测试点、评测各解法，并建议时间限制。
  program: 程序
  result: 结果
  slowest: 最慢的测试点
  promise: 预期
  kept: 符合
  broken: 不符
  limit: 根据通过的解法，建议时间限制为 {{suggested}} 秒。当前是 {{current}} 秒。
  take: 采用 {{seconds}} 秒
  publish: 发布
  publishAnyway: 仍要发布
  published: 题目已发布。
  blocked: 每个有分值的子任务都有测试数据后，才能检查与发布。
  orAssign: 若要用于作业或比赛，请保持草稿：开始之前学生都看不到。
empty:
  solves: 空程序就能通过这道题。请添加一组“什么都不输出”会答错的测试数据，或修正检查器、交互器或驱动程序。
  scores: 空程序就能得到这道题 100 分中的 {{score}} 分。
  none: 空程序得不到分数。
  refused: "“{{slug}}”没有发布。{{finding}}若要照原样发布，请勾选下方的复选框（在脚本中则使用 allowEmpty 或 --allow-empty）。"
  allow: 即使空程序能得分，仍要发布
  wouldSolve: 未作任何更改，因为这样一来，空程序就能通过这道已发布的题目。如果确实需要，请先在“设置”中把它改为草稿。
  held: "{{finding}}在你到“设置”中发布之前，它将保持为草稿。"
  audit: "发布了 {{slug}}，尽管空程序能得 {{score}} 分"
