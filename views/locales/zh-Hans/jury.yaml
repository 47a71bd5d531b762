doesNotCompile: |-
  {{file}} 无法编译：
  {{log}}
outOfMemory: "{{subject}}时用了太多内存，已被中止。"
printedTooMuch: "{{subject}}时输出超过 {{mib}} MiB，已被中止。"
illegalInput: 校验器不接受这份输入：{{detail}}
noSolver: 这道题目没有标准程序。
badReply: "{{subject}}失败：“{{method}}”的返回值不符合工具包的格式。"
running: 运行“{{command}}”
scriptsTooLarge: 题目包里的脚本合计超过 {{mib}} MiB。
