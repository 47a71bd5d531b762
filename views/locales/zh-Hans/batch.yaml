title: 批量编辑题目
editTicked: 编辑勾选的题目
editAll_other: 编辑符合条件的全部 {{count}} 道题
select: 选择
tick: 选择“{{title}}”
tickAll: 选择本页所有题目
chosen_other: 已选择 {{count}} 道题
noneChosen: 尚未选择题目。请在列表中勾选，或先筛选再选择所有符合的题目。
about: 只需填写要更改的项目。保存之前会先显示预览。
toList: 返回题目列表
form:
  keep: 保持原样
  add: 添加这些标签
  addHelp: 用逗号分隔多个标签。
  replace: 移除其他所有标签
  remove: 移除部分标签
  languagesHelp: 这些题目将只接受勾选的语言。全部不勾则保持原样。
  preview: 预览更改
field:
  tags: 标签
  timeLimitMs: 时间限制
  memoryLimitMiB: 内存限制
  languages: 编程语言
none: 无
everyLanguage: 所有语言
label: "{{setting}}："
difference: "{{setting}}：{{before}} → {{after}}"
both: "{{first}}；{{second}}"
refusal: "{{slug}}：{{reason}}"
planning: 已检查 {{done}} / {{total}} 道题
more_other: 其余 {{count}} 道题
outcome:
  refused: 无法更改
  unchanged: 没有更改
would:
  title: 更改这些题目之前
  changed_other: 将更改 {{count}} 道题。
  refused_other: 有 {{count}} 道题无法更改。
  rejudged_other: 将重测 {{count}} 份提交。
did:
  title: 更改已保存
  changed_other: 已更改 {{count}} 道题。
  refused_other: 已跳过 {{count}} 道题。
  rejudged_other: 有 {{count}} 份提交正等待服务器重测。
unchanged_other: 有 {{count}} 道题无需更改。
toRejudge_other: "{{count}} 份提交需重测"
ownLimits_other: 有 {{count}} 个测试点另有自己的限制，保持不变。
inContest: 题目 {{slug}} 属于进行中的比赛“{{title}}”。选手将改按新的限制或语言评测，排名可能改变。
rejudge:
  heading: 重测会带来的改变
  mayApply: 不必等待试运行结束，也可以直接应用更改。
allowEmpty: 连空程序也能得分的题目一并发布
again: 重新预览
apply_other: 更改 {{count}} 道题
applySome_other: 更改 {{count}} 道题，跳过 {{refused}} 道
back: 返回表单
discarded: 已放弃预览，没有任何更改。
gone: 这份预览已不再保留。请在列表中确认题目，必要时重新选择。
dryRun: 尚未保存。若要完全照此更改，请把 --dry-run 换成 --revision {{revision}}
error:
  nothing: 请至少填写一项要更改的内容。
  noProblems: 没有符合的题目，因此没有任何更改。
  selection: 请用代号或筛选条件中的一种方式选择题目。
  languages: “所有语言”与单个语言只能勾选其一。
  unitTests: 这道题目的语言由它的单元测试决定。
  noLanguage: 这道题目的函数、驱动程序或源代码规则不支持其中任何一种语言，将没有人能提交程序。
  outdated: 这些题目已和预览时不同，因此没有任何更改。请重新预览。
  refused_other: '有 {{count}} 道题无法更改，因此没有任何更改。若要更改其余题目，请在命令中加上 --skip-refused，或在 API 请求中加上 "skipRefused": true。'
