problem_format_version: 2025-09
type: scoring
name:
  en: Flyer Board
  zh-Hant: 飛行器棋盤
  zh-Hans: 飞行器棋盘
uuid: f4d4ca68-b819-4d03-9eed-5ccadfe63837
keywords: [graphs, grids, shortest paths]
limits:
  time_limit: 1
  memory: 256
