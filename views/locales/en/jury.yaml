doesNotCompile: |-
  {{file}} does not compile:
  {{log}}
