problem_format_version: 2025-09
type: scoring
name:
  en: Ludo on a Line
  zh-Hant: 飛行棋
  zh-Hans: 飞行棋
uuid: 4ebb7dfe-6486-4927-8f2f-88d838c183c8
source: 石光中學, FCS 2018 basic class, day 6
keywords: [graphs, shortest paths]
limits:
  time_limit: 1
  memory: 256
