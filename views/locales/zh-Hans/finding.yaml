tooLong: 搜索内容最多 {{most}} 个字符。
