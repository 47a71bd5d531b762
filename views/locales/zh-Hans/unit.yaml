tests: 测试
test: 测试
points: 分值
framework: 测试框架
visibility: 显示方式
hiddenTest: 隐藏测试 {{number}}
listed_other: 本题的 {{count}} 个测试
run: 运行公开的测试
sight:
  shown: 公开
  name-only: 只显示名称
  after-deadline: 截止后公开
sightHelp:
  shown: 学生能看到名称和失败原因，提交前也可以先试运行。
  name-only: 学生能看到名称和是否通过，但始终看不到失败原因。
  after-deadline: 学生只能看到是否通过，等自己的截止时间过了或比赛结束才公开。
result:
  passed_other: "{{count}} 个测试中通过了 {{passed}} 个。"
  total: "分值 {{most}}，得到 {{points}}"
  pass: 通过
  fail: 未通过
  printed: 输出
  forStudents: 对学生：{{sight}}
  kept:
    name-only: 这个测试不显示失败原因。
    after-deadline: 名称和消息会在你的截止时间过后公开。
tab:
  about: 这些测试来自本题的测试文件。
  edit: 修改文件、分值或显示方式
  refused: 单元测试题的测试和分值都来自测试文件。请到“编辑”的“单元测试”修改。
edit:
  found_other: "{{count}} 个测试"
  handIn: 学生需提交
  passes: 你的解答通过
  name: 学生看到的名称
  every: 所有测试的显示方式
  asAbove: 按上面的选择
  saveSettings: 保存测试的设置
  pointsHelp: 每个测试按分值的比例，分得总分 100 分的一部分。
  tests: 测试文件
  uploadTests: 上传测试文件
  uploadTestsHelp: 可用 pytest、unittest、JUnit 5、node:test、doctest 或 Catch2。辅助文件可一并上传，也可以上传 zip。同名文件会被替换。
  orPaste: 或直接粘贴
  fileName: 文件名
  automatic: 自动
  solution: 你的解答
  uploadSolution: 上传解答
  uploadSolutionHelp: 解答必须通过每个测试，学生不会看到它。如有多个文件，请一次选齐。
  find: 保存并查找测试
  again: 各测试的设置会保留，已有的提交会重新评测。
  busy: 正在用你的解答运行测试…
  lostFiles: 刚才上传的文件如果没有出现在下面的输入框里，请重新选择。
change:
  files: 修改了测试文件或解答
  settings: 修改了测试的名称、分值或显示方式
note:
  found_other: 找到 {{count}} 个 {{framework}} 测试，你的解答全部通过。
  added_other: 新的测试：{{names}}。
  addedHidden_other: 这些新的测试在截止前不公开，你可以另行设置：{{names}}。
  gone_other: 文件里已经没有这些测试：{{names}}。
  skipped_other: 这些测试被跳过或预期会失败，因此不计入：{{names}}。
  rejudged_other: 正在重新评测 {{count}} 份提交。
check:
  noTests: 本题还没有测试文件。
  tests_other: 共有 {{count}} 个测试，学生需提交 {{files}}。
  someShown_other: 学生可以查看并试运行 {{count}} 个测试。
  noneShown: 没有公开的测试，所以学生无法试运行，也不会知道测试为什么失败。
  allShown: 所有测试都公开，学生只要照抄消息里的值就能通过。建议隐藏一部分。
  waiting_other: 有 {{count}} 个测试在截止后公开。学生如果没有包含本题的作业或比赛，这些测试就不会公开。
fails:
  heading: "{{total}} 个测试中，解答有 {{failed}} 个没有通过。每个测试单独运行时，解答都必须通过。\n{{lines}}"
  lines: "{{first}}\n{{second}}"
  passed: ✓ {{title}}
  failed: "✗ {{title}}：{{detail}}"
export:
  onlyAssay: ICPC 格式没有单元测试题，所以只有 Assay 能评测这个题目包。
error:
  otherKind: 这不是单元测试题。请在新建题目时选择“能通过单元测试的代码”。
  noFiles: 请上传或粘贴测试文件。
  noSolution: 请上传或粘贴你的解答。要用它运行一次，才能找出有哪些测试。
  solutionAmongTests: "{{name}} 是学生要提交的文件，不能放在测试文件里。请把它移除，改作你的解答。"
  fileName: “{{name}}”不能用作这里的文件名。
  manyFiles: 一道题最多只能有 {{most}} 个测试文件和辅助文件。
  points: “{{name}}”的分值必须是 0 到 {{most}} 的数。
  longName: “{{name}}”的新名称超过 {{most}} 个字符。
  noPoints: 至少要有一个测试有分值。
  noFolder: 单元测试题的题目包要把测试文件放在 {{folder}}，但那里没有文件。
  noSolver: "单元测试题的题目包需要解答。请在 {{file}} 中指定，例如“solver: median.py”。"
  noSuchKey: "{{file}}：unit_tests 写了“{{name}}”，但找不到这个测试。找到的测试有：{{names}}。"
  needsKind: "{{file}}：unit_tests 必须配合“kind: unit-test”。"
