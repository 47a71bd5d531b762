problem_format_version: 2025-09
type: scoring
name:
  en: Fewest Coins
  zh-Hant: 最少錢幣數
  zh-Hans: 最少钱币数
uuid: fdbbb27d-7264-470e-b6db-ffb632eddbe3
keywords: [dynamic programming, optimization]
limits:
  time_limit: 1
  memory: 256
