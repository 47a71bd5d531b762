doesNotCompile: |-
  {{file}} 無法編譯：
  {{log}}
