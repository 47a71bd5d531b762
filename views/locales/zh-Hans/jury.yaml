doesNotCompile: |-
  {{file}} 无法编译：
  {{log}}
