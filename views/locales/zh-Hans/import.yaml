title: 导入题目
heading: 从题目包或其他评测系统导入
another: 导入另一个文件
drop: 将 zip 或 XML 文件拖放到这里，或选择文件
limits: 上限 {{size}}；解压后最多 {{unpacked}}、{{files}} 个文件。
asDraft: 新题目会导入为草稿，学生不可见。你可以在导入报告中发布它们。
slug: 代号（选填）
slugHelp: 用于网址，例如 two-sum。仅适用于只含一题的文件；默认由题目包决定。
replace: 替换使用此代号的题目
replaceHelp: 适用于站内已有题目的新版题目包。原有提交会保留，并重新评测。
embargo: 题目包规定在 {{until}} 之前不得公开（embargo_until），因此它保持为草稿，届时才能发布。
start: 导入
uploading: 正在上传…
reading: 正在读取文件…
uploadFailed: 上传未完成。请检查网络连接和代理服务器的大小限制，然后重试。
formats:
  heading: 可导入的格式
  icpc: ICPC、Kattis 和 DOMjudge 题目包
  others: Polygon 题目包、Hydro 导出文件，以及 DMOJ、SYZOJ 和 UOJ 的数据包
  fps: HUSTOJ 导出的 FPS XML
  plain: 输入与输出文件（1.in、1.out），含洛谷格式
  help: 格式会按内容自动识别，一个文件可包含多题。只有同一题目包、uuid 相同的题目包、该题自己导出的文件，或你明确要求时，才会替换站内的题目。若曾在本站编辑过，会另存一份草稿。
testlib:
  missing: 本站还没有这个文件。若题目包的检查器引用了 testlib.h 却未附带，上传一次即可。
  present: 本站已有这个文件，供未附带的题目包使用。
  version: 本站已有 {{version}} 版，供未附带的题目包使用。
  drop: 将 testlib.h 拖放到这里，或选择文件
  save: 保存供全站使用
  saved: 已保存 testlib.h。之前因缺少它而被拒绝的题目包，请重新导入。
  notHeader: “{{name}}”不是 C++ 头文件。请上传 testlib.h 本身，而不是 zip 或显示它的网页。
recent: 你最近的导入
underWay: 正在导入
waiting: 待之前的导入完成后即打开文件…
mayLeave: 你可以离开此页，导入会继续进行。
refresh: 刷新
gone: 该次导入的报告已不再保留。已添加的题目可在题目列表中找到。
progress:
  problem: 第 {{number}} 题（共 {{problems}} 题）：{{name}}。
  tests: 测试数据：{{done}} / {{total}}。
  line: 正在导入 {{name}}（{{number}}/{{problems}}）：测试数据 {{done}}/{{total}}
outcome:
  added: 已添加
  updated: 已更新
  unchanged: 未变更
  refused: 未导入
state:
  draft: 草稿
  published: 已发布
tests_other: "{{count}} 个测试点"
notes_other: "{{count}} 条说明"
line:
  kept: "{{outcome}}：{{slug}}“{{title}}”（{{tests}}，{{state}}）"
  refused: 未导入：{{name}}。{{reason}}
next:
  read: 阅读题面
  tests: 查看测试数据
  addTests: 添加测试数据
  publish: 发布…
  refused: 这道题完全没有存入。请修正后重新导入此文件；已导入的题目不会重复。
publish:
  all_other: 发布 {{count}} 道题目
  help: 如果要用于比赛或作业，请保留为草稿，开放之前都会保密。
  done_other: 已发布 {{count}} 道题目。
  refused: "{{slug}} 没有发布。{{reason}}"
  command: 学生看不到草稿。如需发布：assay problem set {{slugs}} --state published
publishAndDraft: publish 与 draft 只能选择一个。
note:
  hidden: 题目包将它标为隐藏，在你到“设置”中发布之前，它将保持为草稿。
  slugTaken: 已有另一题名为 {{wanted}}，因此这道题改用 {{slug}}。若它是 {{wanted}} 的新版本，请填入该代号并选择“替换”（--replace）再导入一次。
  retitled: 标题原为“{{title}}”，现已改用题目包中的标题。
  noTests: 这道题没有测试数据，在你添加之前会保持草稿状态。
  archived: 这道题仍处于归档状态。
  detached: 这道题今后以此次导入为准，不再跟随原先安装的题目包。
  outside: 已跳过“{{name}}”：其路径或链接指向导入范围之外，或指向不存在的文件。
  untestedGroup: 子任务 {{group}} 没有测试数据，在你添加之前这道题会保持草稿状态。
  editsCopied: 这次导入替换了在编辑页所做的修改。原来的题目已保留为草稿 {{copy}}。
change: 从 {{file}} 导入
audit:
  added: 从 {{file}} 导入题目 {{slug}}
  updated: 用 {{file}} 更新题目 {{slug}}
  testlib: 上传了全站的 testlib.h
oneFile: 请选择一个文件。若要上传文件夹或多个文件，请先压缩成 zip。
slugForMany: 这个文件含有 {{count}} 道题，无法共用一个名称。请不要指定名称。
ownerOnly: 只有主机的所有者能从命令行信任题目包的代码。
diskFull: 服务器的磁盘已满。请腾出空间后重新导入。
interrupted: 网站关闭，导入因此中止。请重新导入此文件。
overtaken: 导入期间这道题目在站内被修改，因此没有替换任何内容。请再导入一次。
