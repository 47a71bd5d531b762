problem_format_version: 2025-09
type: scoring
name:
  en: Two Coins
  zh-Hant: 小凱的疑惑
  zh-Hans: 小凯的疑惑
uuid: fdab5dcf-d233-4f11-ab34-9db76ea0745f
source: NOIP 2017, senior division
keywords: [beginner, math, number theory]
limits:
  time_limit: 1
  memory: 256
