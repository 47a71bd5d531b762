problem_format_version: 2025-09
type: scoring
name: Best run
uuid: 00000000-0000-4000-8000-000000000000
keywords: [dynamic programming]
limits:
  time_limit: 1
  memory: 256
