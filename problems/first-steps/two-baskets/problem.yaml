name:
  en: Two Baskets
  zh-Hant: 兩籃蘋果
  zh-Hans: 两篮苹果
uuid: 032e12d4-76fa-4a7b-91b4-a748625c3bfa
keywords: [beginner, math]
