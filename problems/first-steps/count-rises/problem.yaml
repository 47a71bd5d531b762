name:
  en: Counting Rises
  zh-Hant: 上升幾次
  zh-Hans: 上升几次
uuid: 15f9a2d0-be83-4fe2-9a05-82261029440e
keywords: [beginner, functions]
languages: all
