title: "{{problem}}的测试数据"
name: 名称
group: 子任务
size: 输入大小
input: 输入
answer: 答案
save: 保存
back: 所有测试数据
downloadInput: 下载输入（{{size}}）
downloadAnswer: 下载答案（{{size}}）
meanings: 样例连同答案对所有人公开。保密数据只有教师能看到。下发的数据会加入每位学生的输入，答案永不公开。
onlyHandouts: 这道题不会生成个人输入，因此不交程序、改交答案的学生，只能作答下发的测试数据。
noHandouts: 目前还没有。若要允许提交答案，请在下方勾选测试数据，标为“下发”。
audit: "{{slug}}：{{what}}"
visibility:
  label: 可见性
  sample: 样例
  secret: 保密
  handout: 下发
origin:
  label: 来源
  package: 题目包
  added: 教师添加
  recipe: "{{generator}}，规模 {{size}}，种子 {{seed}}"
  generated: 生成器生成
add:
  title: 添加测试数据
  checked: 每个输入都会按所属子任务的限制校验，并由标准程序生成答案。如果你附上答案，会与标准程序的答案比对。
  validatedAndSolved: 校验器会按整道题的限制校验每个输入，并由标准程序生成答案。如果你附上答案，会与标准程序的答案比对。
  unchecked: 这道题没有校验器和标准程序，因此每个输入都要附上答案，而且两者都无法校验。
  solved: 标准程序会算出每份输入的答案；你提供的答案会与它比较。没有校验器，因此不会检查输入。
  validated: 每份输入都会经校验器检查。没有标准程序，因此都需要附上答案。
  interactive: 交互器会读取每份输入。只有在交互器或检查器需要时才须提供答案。
  programs: 添加标准程序、校验器或生成器
paste:
  title: 粘贴输入
  limit: 上限 {{size}}，更大的请以文件上传。
  optionalAnswer: 答案（选填）
  name: 名称（选填）
  submit: 添加这组数据
upload:
  title: 上传文件或 zip
  files: 输入（1.in）和对应的答案（1.ans 或 1.out）
  again: 浏览器不会保留文件，请重新选择。
  submit: 上传并添加
generate:
  title: 使用生成器
  generator: 生成器
  size: 规模
  sizeHelp: "{{meaning}}：{{min}} 到 {{max}}"
  seeds: 种子
  seedsHelp: 每个种子一组数据，例如 1-5, 9，最多 {{limit}} 个。
  submit: 生成并添加
list:
  title_other: "{{count}} 组测试数据，第 {{version}} 版"
  download: 全部下载为 zip
  points: "{{score}} 分"
  unscored: 不计分
  select: 选择 {{name}}
  fresh: 刚刚
  empty: 这一页没有测试数据。
selected:
  title: 对勾选的测试数据
  keep: 保持不变
  submit: 修改
remove:
  selected: 删除勾选的测试数据…
  one: 删除这组数据…
  submit: 删除
  help: 以后可能再用到的数据，请先下载。
history:
  title: 版本记录
  all: 所有版本
  version: 版本
  change: 变更
  author: 操作者
  when: 时间
task:
  title: 正在校验测试数据
  progress: 已校验 {{done}} 组，共 {{total}} 组
  help: 本页会自动更新。离开后仍会继续处理。
change:
  added_other: 在 {{groups}} 添加 {{count}} 组数据（{{visibility}}）：{{names}}
  moved_other: 将 {{count}} 组数据设为 {{groups}}（{{visibility}}）：{{names}}
  removed_other: 从 {{groups}} 删除 {{count}} 组数据：{{names}}
  sameVisibility: 可见性不变
outcome:
  applied: "{{what}}。题目现在是第 {{version}} 版。"
  dryRun: 这是试运行，没有任何修改。实际执行时会：{{what}}。
  unchanged: 没有需要修改的内容。
warning:
  alreadyThere: 已有相同的输入“{{name}}”，因此没有重复添加。
  emptyAnswer: 答案为空，因此正确的程序不会输出任何内容。如果是忘了填写，请移除该测试点后重新添加。
  equalsSample: “{{name}}”会下发给学生，但它的输入与样例“{{sample}}”相同，学生能看到答案。
  wasSample: “{{name}}”原本是样例，学生可能已看过答案。
  empty: “{{name}}”的输入是空的。
error:
  notFound: 这道题没有名为“{{name}}”的测试数据。
  batch: 没有任何修改。请改正下列问题后重试：
  noInputs: 没有找到输入文件。请选择名称如 1.in 的文件，或包含这些文件的 zip。
  answerNeeded: 这道题没有标准程序来生成答案，请附上答案。
  disagrees: 附上的答案与标准程序的答案不同。{{where}}
  contradicts: 测试数据“{{name}}”的输入相同，答案却不同。{{where}}
  noGenerators: 这道题没有生成器，请粘贴或上传测试数据。
  badSize: 规模必须是整数。
  badSeeds: “{{part}}”不是种子，也不是从小到大的范围。请输入最多 15 位的整数，例如 1-5, 9。
  noSeeds: 请至少输入一个种子，例如 1-5, 9。
  tooManySeeds: 种子太多了，一次最多 {{limit}} 个。
  onlySamples: 子任务“sample”只能放样例。请将可见性设为样例，或改选其他子任务。
  lastOfGroup: 这会使子任务 {{group}} 没有任何测试数据，请先为它添加一组。
  noneSelected: 请至少勾选一组测试数据。
  nothingAsked: 请选择子任务或可见性。
  stale: 题目刚被修改，因此没有执行。请重试。
  taskGone: 这次修改的报告已不再保留。可从下方的版本记录确认是否完成。
  oneInput: --answer 和 --name 只能搭配一个输入文件。
  ungenerated: "没有保存：下列输入无法生成，学生的个人输入也会失败。请先修改生成器或其规模，或修正以下问题："
  noSolver: 生成的输入需要标准程序来算出答案，请先添加。
  outputOnly: 这是提交答案题，因此所有计分测试点都必须下发。样例请放在“sample”子任务。
lines: |-
  {{first}}
  {{second}}
untested: 每个有分值的子任务都有测试数据后才能发布。尚无测试数据的子任务：{{groups}}。
draft: 这是草稿。测试数据齐全后：
unlimited:
  about: 有一个子任务没有额外限制。强化找到的测试点、未指定子任务的新测试点，以及最大的个人输入都归它。目前是 {{group}}。
  automatic: 由测试数据决定
  automaticHelp: 最后一个子任务，除非另一个子任务的测试数据明显更大。
  choose: 无额外限制
  sizes: 留空时，按该子任务已生成的测试点而定。
  onlyOne: 只能有一个子任务设为无额外限制。
renewal:
  answer: 添加的测试点“{{name}}”已改用新标准程序的答案。
  unsolved: 新标准程序在添加的测试点“{{name}}”上失败，因此保留原答案。{{reason}}
  moved: 测试点“{{name}}”在这个版本不符合原子任务，已移到 {{group}}。
  setAside: 有一个添加的测试点在这个版本不合法，已先搁置，等以后的版本接受它再放回。{{reason}}
titled:
  label: 给学生看的标题（选填）
  help: 例如“长度为偶数”。即使测试点不公开，学生的结果也会用这个标题称呼它。
  quoted: “{{title}}”
  tooLong: 测试点的标题最多 {{limit}} 个字符。
  change: 修改了测试点 {{names}}
