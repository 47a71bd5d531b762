problem_format_version: 2025-09
type: scoring
name:
  en: Magic Chessboard
  zh-Hant: 棋盤
  zh-Hans: 棋盘
uuid: 13f785ef-a255-4a5e-93e3-2522ee0e9c2f
source: Adapted from NOIP 2017, junior division
keywords: [graphs, shortest paths, grids]
limits:
  time_limit: 1
  memory: 256
