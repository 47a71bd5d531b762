notZip: "“{{name}}”不是可以打开的 zip 文件：文件已损坏，或是 RAR、7z 等其他压缩格式。请重新压缩成普通的 zip 文件；只改扩展名是不够的。"
encrypted: "“{{name}}”设有密码，不是可以使用的 zip 文件。请重新压缩，不要设置密码。"
garbled: "“{{name}}”里有些文件名不是 UTF-8（可能是 GBK 或 Big5），因此会显示为乱码；文件内容不受影响。如需保留文件名，请直接上传文件，或改用 UTF-8 文件名压缩。"
tooMany: "文件太多。一次最多 {{limit}} 个，zip 文件里的也计算在内。"
tooLarge: "文件太大。解压后一次最多 {{limit}} MiB。"
twoOutputs: "“{{first}}”和“{{second}}”都是输入“{{input}}”的输出，但内容不同。请只提交其中一个。"
skipped:
  outside: "已忽略“{{name}}”：路径指向上传内容之外。"
  link: "已忽略“{{name}}”：这是符号链接。"
  nested: "已忽略“{{name}}”：这是 zip 文件里的压缩包。请单独以 zip 文件上传。"
  notTest: "已忽略“{{name}}”：文件名不像输入（1.in）或答案（1.out、1.ans）。"
  noInput: "已忽略“{{name}}”：这是答案，但没有同名的输入。"
  twoInputs: "已忽略“{{name}}”：无法判断它是“{{first}}”还是“{{second}}”的答案。"
  twoAnswers: "已忽略“{{first}}”和“{{second}}”：两者都是输入“{{name}}”的答案，但内容不同。"
  unknownOutput: "已忽略“{{name}}”：文件名与你当前的输入都不匹配。请沿用输入的文件名，把 .in 改成 .out。"
fileTooLarge: "{{name}} 超过 {{limit}} MiB，只有测试数据可以这么大。"
compression: “{{name}}”是用少见的方法（如 Deflate64 或 LZMA）压缩的 zip。请改用常规的 Deflate 重新压缩。
damaged: zip 文件“{{name}}”已损坏：“{{file}}”解压后与原内容不符。请重新下载或重新压缩。
twice: zip 文件在路径“{{name}}”有两份不同的内容。请只保留一份后重新压缩。
tooDeep: 文件夹的层数超过 {{limit}} 层。
archiveTooLarge: 文件太大，无法导入。上限为 {{limit}} MiB。
missing: “{{name}}”不是现有的文件或文件夹。
otherArchive: “{{name}}”不是 zip，而是 {{kind}} 压缩包。请先解压，再重新压缩成 zip；只改文件名是不够的。
