name:
  en: When the Film Ends
  zh-Hant: 電影幾點散場
  zh-Hans: 电影几点散场
uuid: 0258c1da-1747-49b8-aee3-97b427e33fd1
keywords: [beginner, math]
