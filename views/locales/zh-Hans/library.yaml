notAllowed: 程序导入了本题没有提供的模块。除了标准库，你还可以导入：{{offered}}。
unlisted: 这台机器没有列出库 {{name}}。管理员可以把它加到 languages.yaml 中“{{id}}”下面的“libraries”。
missing: 这台机器没有安装库 {{name}}。请安装后重新启动 Assay：{{install}}
unknown: 本站没有任何评测机具备库 {{name}}。请管理员安装，并列在 languages.yaml 中。
fact: 除了标准库，你的程序还可以导入：{{names}}。
title: 第三方库
about: 程序可以导入该语言的标准库，以及在这里勾选的库。标准程序也一样。
none: 本站还没有提供任何第三方库。管理员可以在 languages.yaml 列出已安装的库，例如 numpy。
absent: 本站没有任何评测机具备它。
allowFirst: "{{detail}}\n若要导入第三方库，请先在“规则”页或 assay.yaml 的“libraries”允许本题使用它。"
