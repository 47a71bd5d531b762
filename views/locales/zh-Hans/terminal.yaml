verdict: 结果
passed: 通过
time: 时间
memory: 内存
expected: 预期：
actual: 实际：
hint: 提示：{{hint}}
stderr: 标准错误输出：
compiler: 编译器信息：
solution: 解答
slowest: 最慢 / 时限
surprise: ← 不符合预期
emptySource: 程序是空的。
whichLanguage: 无法从文件名 {{file}} 判断语言。请加上 --language 并指定其中之一：{{languages}}。
languageOfStdin: 从标准输入读取程序时，请加上 --language 并指定其中之一：{{languages}}。
doctor:
  testing: 正在测试沙箱和各种语言…
  versions: Assay {{assay}}，Node.js {{node}}（{{platform}}）
  sandbox: 沙箱：{{tier}}
  noSandbox: 沙箱：无
  languages: 语言：
  cache: 缓存（可以删除）：{{path}}
  languagesFile: 添加或修改语言：{{path}}
  ready: 这台计算机可以评测程序。
  notReady: 这台计算机无法评测程序，但仍可评测答案。
  needsSandbox: 已安装，但需要沙箱。
remote:
  badAddress: “{{address}}”不是网站的网址。请以 http:// 或 https:// 开头。
  notAToken: 这不是 API 令牌。请到账号页面创建。
  unreachable: 无法连接到 {{server}}（{{detail}}）。请确认网址正确且网站正在运行。
  moved: "{{server}} 重定向到 {{target}}。如果网站在那里，请用该网址运行 assay login。"
  notAssay: "{{server}} 的响应不像 Assay 网站（HTTP {{status}}）。请检查网址。"
  badToken: "{{server}} 不接受这个令牌，它可能已被撤销。请运行 assay login {{server}} 或更正 ASSAY_TOKEN。"
  refused: "{{server}} 回应：{{reason}}"
login:
  username: 用户名
  token: API 令牌
  needed: 尚未登录。请运行 assay login URL，或设置 ASSAY_SERVER 和 ASSAY_TOKEN。
  neededFor: 尚未登录 {{server}}。请运行 assay login {{server}} 或设置 ASSAY_TOKEN。
  noAddress: 请提供网站的网址：assay login URL
  tokenOnStdin: 请写 --token - 并从标准输入提供令牌，以免它留在命令历史中。
  incomplete: 需要用户名和密码。使用管道时请各占一行，或加上 --user。
  done: 已以 {{username}} 登录 {{server}}。令牌保存在 {{file}}
  none: 这台计算机没有保存任何登录信息。
  otherServer: 保存的登录信息属于 {{server}}。如需移除，请不要加上网址。
  revoked: 已移除并撤销 {{server}} 的令牌。
  removed: 已从这台计算机移除 {{server}} 的令牌。它是你自行创建的，在你到账号页面撤销之前仍然有效。
  notRevoked: 旧令牌已从这台计算机移除，但未能撤销，请到账号页面撤销。{{reason}}
submit:
  waiting: "{{status}}：{{url}}"
  lostTrack: "{{reason}}程序已提交，结果会显示在 {{url}}"
feedback: 检查器的信息：
