name:
  en: Winning Streak
  zh-Hant: 最長連勝
  zh-Hans: 最长连胜
uuid: 5dc9fa3b-b4b1-41dd-bed8-6a7c22637fe6
keywords: [beginner, strings]
