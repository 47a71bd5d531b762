name:
  en: The Letter Wheel
  zh-Hant: 字母轉盤
  zh-Hans: 字母转盘
uuid: c3bc0660-4791-49f1-8f46-34a384a2c4bc
keywords: [beginner, strings]
