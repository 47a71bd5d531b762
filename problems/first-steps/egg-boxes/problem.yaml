name:
  en: Egg Boxes
  zh-Hant: 雞蛋裝盒
  zh-Hans: 鸡蛋装盒
uuid: f96be4f3-2462-436c-b35b-53f3ae255072
keywords: [beginner, math]
