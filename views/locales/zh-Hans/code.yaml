tooMany: 一份程序最多只能有 {{most}} 个文件。
noCode: 这些文件都不是本题接受的程序。至少要有一个文件名以 {{extensions}} 结尾。
missing: 你的文件中找不到：{{names}}。本题要求文件名完全一致。本次没有提交。
misnamed: 你有 {{name}}，但本题需要名称正好是 {{wanted}} 的文件。请重命名或添加该文件。本次没有提交。
blank: "{{name}} 是空的，而本题需要这个文件。本次没有提交。"
unnamed: 有一个文件没有名称。请为它命名，或将它移除。
badName: “{{name}}”不能用作文件名。请使用字母、数字、点、连字符和下划线，并以字母开头。
twice: 有两个文件都叫 {{name}}，或只有大小写不同。请重命名或移除其中一个。
provided: "{{name}} 是题目自带的文件，不能用你的文件替换。请重命名或移除你的文件。"
notCode: "{{name}} 不像 {{language}} 的文件名。请让文件名以 {{extension}} 结尾、移除它，或改选其他语言。"
binary: "{{name}} 不是文本文件。"
whichMain: 程序可能从这些文件中的任何一个开始运行：{{names}}。请把正确的那个命名为 {{main}}，或移除其他文件。
sourceOrFiles: 请发送 language 和 source，或改发 files，二者选一。
required: 须提交的文件：{{names}}。
noSuchFile: 这份程序没有名为 {{name}} 的文件。
crashSite: "{{file}} 第 {{line}} 行：{{cause}}"
inFile: "{{file}}：{{text}}"
downloadAll: 全部下载
fileRemoved: 已移除文件。移除前的程序仍然保留着。
leftOut:
  provided: 题目已有同名文件，因此跳过：{{names}}。
  other: 不属于程序，因此跳过：{{names}}。
tab:
  files: 文件
  file: 文件
  add: 添加文件
  rename: 重命名
  remove: 移除
  name: 文件名
  unnamed: （未命名）
skipped:
  language: 已跳过 {{file}}。初始代码须放在以本站语言命名的文件夹中，例如 starter/python3/。
  unfit: 已跳过 {{file}}。初始代码最多 {{most}} 个文件，文件名须简单，合计不超过 {{kib}} KiB。
edit:
  handingIn: 学生要提交的内容
  languages: 编程语言
  languagesHelp: 都不勾选，即接受所有语言。
  required: 必须提交的文件
  requiredHelp: 填写完整文件名，例如 Stack.h, Stack.cpp。每个文件名只适用于其扩展名所属的语言。留空则不限文件名。
  included: "{{name}} 是题目自带的文件，不能同时要求学生提交。"
  notText: 提交只能包含文本文件，因此不能要求 {{name}}。
  starter: 初始代码
  written: 自定义
  own: 选择 {{language}} 的学生会从这份代码开始，已有草稿者除外。
  usual: 选择 {{language}} 的学生目前从这份代码开始。修改并保存后，他们就会改用你的版本。
  upload: 或上传文件或 zip
  uploadHelp: 上传的文件会替换上方的代码。
  save: 保存初始代码
  remove: 恢复默认的初始代码
  change:
    handingIn: 修改编程语言或必须提交的文件
    starter: 修改初始代码
