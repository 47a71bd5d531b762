name:
  en: The Warmest Day
  zh-Hant: 最暖的一天
  zh-Hans: 最暖的一天
uuid: f65de9d4-5f6b-4d36-9089-eb3621417a2c
keywords: [beginner, loops]
