audit: 从事件流导入比赛 {{slug}}
imported: 已将“{{title}}”导入为 {{slug}}：{{teams}} 支队伍、{{problems}} 道题、{{submissions}} 次提交。
refreshed: 已更新“{{title}}”（{{slug}}）：{{teams}} 支队伍、{{problems}} 道题、{{submissions}} 次提交。
wrote: 已写入 {{file}}。
import:
  title: 导入以往的比赛
  slug: 网址中的名称
  slugHelp: 例如 finals-2025。填写先前导入的名称，就会更新那场比赛。
  drop: 选择或拖入事件流文件
  limits: CLICS 2020-03 或更新的版本，不要压缩，最大 {{size}}。
  heading: 会导入什么
  about: 从 DOMjudge、PC² 等系统输出的 event-feed.ndjson 导入队伍、题目名称和所有结果，不会创建账号。
  next: 事件流不含题面和测试数据。在比赛设置中关联本站的题目后，学生就能虚拟参赛，与这些队伍较量。
export:
  title: 导出事件流
  about: CLICS 2023-06 事件流，可供 ICPC Resolver 或其他网站使用。它也包含封榜后的结果，揭榜前请勿外传。打星选手会标为隐藏；不含虚拟参赛者、作废的提交和源代码。
  download: 下载事件流
  link: 事件流
warning:
  notOver: 比赛尚未结束，因此事件流不会标为最终结果，Resolver 会拒绝它。
  unjudged_other: 有 {{count}} 次提交还没有结果，因此事件流不会标为最终结果，Resolver 会拒绝它。
  judgeErrors_other: 有 {{count}} 次提交发生评测错误，不计分也不罚时。重测可能改变排名。
note:
  frozen: 这份数据显示仍在封榜，因此在你揭晓结果前，这里也保持封榜。
  cutOff: 事件流在第 {{line}} 行中途结束，已跳过该行。之后的结果可能有缺失。
  hiddenTeams_other: 已跳过 {{count}} 支隐藏的队伍。
  strays_other: 有 {{count}} 次提交的队伍或题目不在事件流中，已跳过。
  outside_other: 已跳过 {{count}} 次开赛前或结束后的提交。
  unjudged_other: 有 {{count}} 次提交在事件流中没有结果，会显示为待定。
  scores: 这场比赛按分数排名：每题取最优的提交，总分相同则名次并列。
  orphans_other: 有 {{count}} 条评测结果的提交不在事件流中，已跳过。
error:
  tooLarge: 事件流最大 {{mib}} MiB。其中的“runs”事件用不到，可以删除那些行。
  longLine: 第 {{line}} 行超过 {{mib}} MiB。事件流应该每行一个事件。
  tooMany: 第 {{line}} 行：队伍、提交和评测结果合计最多 {{most}} 条。
  manyProblems: 事件流最多只能有 {{most}} 道题。
  notEvent: 第 {{line}} 行不是 CLICS 事件。每行都必须是含有“type”和“data”的 JSON 对象；不支持 XML 格式和压缩包。
  notUtf8: 第 {{line}} 行不是 UTF-8。请将文件保存为 UTF-8。
  missingField: 第 {{line}} 行：这个“{{type}}”事件缺少“{{field}}”。
  badField: 第 {{line}} 行：这个“{{type}}”事件的“{{field}}”不能是 {{value}}。
  noContest: 事件流中没有“contest”事件。请从头重新下载。
  noStart: 第 {{line}} 行：这场比赛没有开始时间，也从未开始。
  noProblems: 事件流中没有题目。公开的事件流在开赛前不含题目。
  sameLabel: 第 {{line}} 行：另一道题的编号也是 {{label}}。
  scoreboardType: 第 {{line}} 行：无法为“{{type}}”类型的榜单排名，只支持“pass-fail”和“score”。
  unknownVerdict: 第 {{line}} 行：事件流没有定义评测结果“{{type}}”。
  noScore: 第 {{line}} 行：比赛类型是“score”，但这条评测结果没有分数。
  highScore: 第 {{line}} 行：这条评测结果得到 {{score}} 分。“score”类型的比赛每题不得超过 100 分，才能排名。
  folder: "{{path}} 是文件夹。请指定其中的事件流文件，通常是 event-feed.ndjson。"
  heldHere: "{{slug}} 是本站举办的比赛，导入不会替换它。请换一个名称。"
  badPair: “{{pair}}”必须是题号和题目，例如 A=two-coins。
