title: 导入名单
done: 名单已导入。新账号：{{create}}；加入的现有账号：{{enrol}}；更新：{{change}}；不变：{{keep}}。
field:
  number: 学号
  name: 姓名
  lastName: 姓
  firstName: 名
  username: 用户名
  email: 电子邮箱
  section: 班级
  canvasId: Canvas ID
  login: 登录名
encoding:
  utf-8: UTF-8
  gbk: GBK（简体中文 Windows）
  big5: Big5（繁体中文 Windows）
  windows-1252: Windows-1252（西欧和美洲 Windows）
outcome:
  create: 新账号
  enrol: 现有账号
  change: 更新
  keep: 不变
form:
  file: 选择或拖放学生名单
  replace: 选择或拖放修正后的文件
  fileHelp: CSV、TSV 或 .xlsx，最多 {{size}}、{{students}} 名学生。每人需有姓名，以及学号、用户名或电子邮箱。
  kept: 文件：{{name}}
  another: 重新开始
  text: 或粘贴表格
  textHelp: 从电子表格复制单元格，连同表头。确认预览之前不会有任何更改。
  textUnused: 当前使用的是文件，而不是这段文字。
  encoding: 文件的编码
  encodingHelp: 请在预览中确认姓名显示正确。
  columns: 列的对应关系
  found: 自动：{{column}}
  notFound: 未找到
  automatic: 按表头判断
  none: 不导入
  headerRow: 表头所在的行
  headerRowHelp: 没有表头请填 0。
  preview: 预览
  again: 重新预览
preview:
  refused: 修正下列问题后才能导入：
  stale: 名单或课程在上次预览后有变动，因此尚未导入。请检查后再确认一次。
  confirm: 导入
  nothingNew: 课程已与这份名单一致，没有需要导入的内容。
  skipped: 视为备注或合计而跳过的行
  skippedRow: 第 {{row}} 行：{{text}}
  missing_other: 有 {{count}} 名已加入的学生不在这份名单中，仍会留在课程里
  row: 行
  outcome: 结果
matches:
  title: 这些是同一人吗？
  help: 确定账号属于该学生才勾选；该账号会加入课程，密码不变。未勾选的行会得到新账号和激活单。
  same: 第 {{row}} 行的 {{name}}（{{listedAs}}）与“{{username}}”是同一人。
  different: 第 {{row}} 行的 {{name}}（{{listedAs}}）与“{{username}}”不视为同一人。
  all: 勾选所有学生账号
known:
  member: 该账号已在本课程中。
  former: 该账号曾从本课程中移除。
  elsewhere: 该账号是“{{course}}”的学生。
  site: 该账号创建于 {{day}}，你没有其所有者的记录。
  nothing: 该账号不在你的任何课程中，因此你看不到它属于谁。请询问学生。
  record: 记录：{{record}}。
  typed: 凭加入码加入时自行填写：{{record}}。
  instructor: 这是教师的账号。
  admin: 这是管理员的账号。
  disabled: 该账号已停用。
note:
  changes: "{{field}}：“{{from}}”改为“{{to}}”。"
  gains: "{{field}}：新增“{{to}}”。"
  staff: 仍是本课程的教学人员。
  existing: 加入课程，密码不变。
  disabled: 加入课程，但账号已停用，无法登录。
  oneSheet: 工作簿有多个工作表，只读取了“{{name}}”。
  taken: 用户名“{{username}}”已被占用。
  takesNumber: “{{username}}”凭加入码加入时填了这个学号，其学号将被清除。
fault:
  at: 第 {{row}} 行 {{column}} 列：{{reason}}
  noName: 缺少姓名。
  name: “{{value}}”不是姓名。若文字在保存时丢失，请另存为 .xlsx 或“CSV UTF-8”。
  noKey: 没有学号、用户名或电子邮箱，无法为账号命名。
  rounded: 电子表格已把这个号码变成 {{value}}。请将该列设为文本格式，再重新输入或导出。
  email: “{{value}}”不是电子邮箱地址。
  username: “{{value}}”不能作为用户名（最多 {{most}} 个文字、数字、点、连字符或下划线）。请修正，或另加一列用户名。
  long: 这个单元格超过 {{most}} 个字符。
  duplicate: “{{value}}”与第 {{other}} 行重复。
  surplus: 这一行的单元格比表头多。含分隔符的单元格请加上引号，或为这一列加上表头。
  held: 在本课程中，学号 {{number}} 属于账号“{{username}}”。请确认是同一人，或给这一行另一个学号。
  zeros: 这个学号与“{{username}}”的 {{number}} 只差开头的 0。请将该列设为文本格式，电子表格才会保留。
  noSuchColumn: 表格中没有“{{name}}”这一列。
  twoColumns: 不止一列的表头是“{{field}}”（{{columns}}）。请选择一列，或把并排的名单改成上下排列。
  noNameColumn: 找不到姓名列。请以“姓名”为表头，或手动指定。
  noKeyColumn: 找不到学号、用户名或电子邮箱列。请以“学号”为表头，或手动指定。
  notAsked: 第 {{row}} 行不在可能已有账号的行之中；试运行会列出这些行。
error:
  empty: 名单是空的，没有任何学生。
  encoding: 这个文件不是 {{encoding}} 文本。请选择编码，或另存为 .xlsx 或“CSV UTF-8”。
  isUtf8: 这个文件是 UTF-8，用所选的编码会使姓名变成乱码。请选择 UTF-8。
  notTable: 无法将这个文件读成表格。请从电子表格另存为 .xlsx 或“CSV UTF-8”。
  oldExcel: 这是旧版 .xls 文件，或设有密码的工作簿。请用 Excel 打开，再另存为没有密码的 .xlsx。
  quote: 第 {{row}} 行有单元格以引号开头，却没有以引号结尾。
  tooLarge: 名单太大。上限为 {{mib}} MiB（解压后 {{unpacked}} MiB）、{{students}} 名学生、{{rows}} 行、{{columns}} 列。
  columns: “{{pair}}”不是像 number=A 这样的对应关系。可用的字段：{{fields}}。
  oneSource: 请发送一个文件，或一份表格文本。
  refused_other: 没有导入任何内容。共 {{count}} 个问题，第一个是：{{first}}
  rows: “{{typed}}”不是像 2,5 或 all 这样的行号列表。
  bothAnswers: 同一行不能既是同一人，又是不同的人。
cli:
  once: 请立即打印或保存激活码，之后无法再次显示。
  nothing: 没有导入任何内容。
  skipped: 第 {{row}} 行视为备注或合计而跳过：{{text}}
  missing: "{{username}} 不在这份名单中，仍会留在课程里。"
  encoding: 请加上 --encoding gbk、--encoding big5 或 --encoding windows-1252。
  columns: 指定列的方式：--columns number=A,name=B
  answer: 如需更改，请加上 --same 或 --different 和行号，例如 --same 2,5。
  mend: 如果其中有人其实是同一人，请将新账号从课程中移除，再添加其原有账号，并填上该行的学号或电子邮箱。
audit:
  imported: 将名单导入 {{slug}}：新建 {{create}}、加入 {{enrol}}、更新 {{change}}
  slips: 在 {{slug}} 重发了 {{number}} 张激活单
  slip: 在 {{slug}} 为 {{username}} 发了激活单
slips:
  title: 激活单
  once: 请在退出登录前打印或保存激活码，网站不会保存它们。
  local: 激活单上的网址只能在这台电脑上使用，请另外告知学生它在网络上的地址。
  goTo: 请到 {{address}} 设置密码
  expires: 有效期至
  waiting: 尚未激活
  waitingHelp: 下列学生还没设置密码。重发激活单后，先前的就会失效。
  noneWaiting: 本课程没有尚待激活的账号。
  issueAll_other: 重发 {{count}} 张激活单
  lost: 丢失激活单或密码
  lostHelp: 学生用激活单设置新密码，在那之前旧密码仍然有效。
  issueOne: 发激活单
  askAdmin: 需由管理员处理
  notMember: 本课程没有用户名、学号或姓名为“{{username}}”的人。
  notYours: 无法在此为“{{username}}”发激活单。该账号须是未停用的学生账号，而你须是网站的教师，且教授其所有课程。请联系管理员。
  nobody: 没有可由你发激活单的未激活账号。
  language: zh-Hans
  goToSignIn: 请在登录页面点击“激活账号”。
activate:
  title: 激活账号
  haveSlip: 拿到激活单了吗？
  code: 激活码
  codeHelp: 印在老师发的激活单上，大小写和连字符都不影响。
  password: 设置密码
  submit: 激活并登录
  already: 已经设置过密码？
  done: 账号已激活。以后请用 {{username}} 和你设置的密码登录。
  wrong: 激活码有误、已经用过，或已被新的激活单取代。请再检查，或请老师重发。
  expired: 激活码已过期，请老师重发激活单。
  wait: 这个网络发出太多错误的激活码，请 {{seconds}} 秒后再试。
