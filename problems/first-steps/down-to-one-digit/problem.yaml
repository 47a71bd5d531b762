name:
  en: Down to One Digit
  zh-Hant: 加到剩一位數
  zh-Hans: 加到只剩一位
uuid: b57945e7-0aac-4aaf-b77f-0b11c5be1839
keywords: [beginner, functions, recursion]
languages: all
