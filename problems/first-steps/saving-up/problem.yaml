name:
  en: Saving Up
  zh-Hant: 存錢筒
  zh-Hans: 存钱罐
uuid: 88e80be9-1088-41b0-a8d1-8b69f38f80ad
keywords: [beginner, loops]
