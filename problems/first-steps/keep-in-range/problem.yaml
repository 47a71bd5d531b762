name:
  en: Keep in Range
  zh-Hant: 不超出範圍
  zh-Hans: 不超出范围
uuid: 60f6f032-1792-4790-a35a-61fe61776028
keywords: [beginner, functions]
languages: all
