name:
  en: The Middle Card
  zh-Hant: 中間的牌
  zh-Hans: 中间的牌
uuid: 6dcdaf0c-099c-4dd2-83c3-0414311f6811
keywords: [beginner, conditions]
