name:
  en: The Same Backwards
  zh-Hant: 倒著念也一樣
  zh-Hans: 倒着读也一样
uuid: 221a5186-d150-4f93-8b21-4dd148a3bb29
keywords: [beginner, functions, strings]
languages: all
