badScript: "Line {{line}} of {{file}}: {{cause}}."
tooLong: "{{file}} is longer than the {{kib}} KiB that a checktestdata script may have."
refused: "Line {{line}}: {{cause}}. See {{command}} on line {{scriptLine}} of {{file}}."
stopped: "{{file}} was stopped at {{command}} on its line {{scriptLine}}: {{cause}}."
cause:
  unexpected: "“{{found}}” stands where {{wanted}} should be"
  scriptEnds: "the script ends where {{wanted}} should be"
  inputEnds: "the input ends where {{wanted}} should be"
  lineEnds: "the line ends where {{wanted}} should be"
  emptyLine: a line break stands where the input should end
  range: "{{found}} is not between {{min}} and {{max}}"
  namedRange: "{{name}} is {{found}}, but {{min}} ≤ {{name}} ≤ {{max}} must hold"
  places: "{{found}} must have {{places}} decimals"
  untrue: a condition does not hold
  untrueFor: "a condition does not hold for {{values}}"
  repeats: "{{name}} = {{found}} repeats {{other}}"
  uneven: "{{names}} do not have the same indices"
  undefined: "{{name}} has no value"
  count: "{{found}} cannot be a count"
  exponent: "{{found}} cannot be an exponent"
  byZero: a formula divides by zero
  notNumber: "a formula has {{found}} where it needs a number"
  notInteger: "a formula has {{found}} where it needs an integer"
  notString: "a formula has {{found}} where it needs a string"
  regex: "the regular expression “{{regex}}” is wrong at its character {{at}}"
  escape: "“{{found}}” is no byte; the largest is \\377"
  unclosedQuote: a quotation mark is never closed
  unclosed: "{{found}} has no END"
  stray: "this {{found}} belongs to no open block"
  separator: a separator cannot be a loop or an IF
  testAsValue: a condition stands where a value should be
  tooDeep: "blocks and brackets may lie at most {{most}} deep"
  longFormula: "a command may have at most {{most}} operators"
  endless: it takes too many steps for an input of this size, and may never end
  memory: its variables hold too much
  hugeNumber: "a number has more than {{most}} digits"
wanted:
  text: "“{{text}}”"
  command: a command such as INT or NEWLINE
  name: a name in small letters
  value: a number, a string or a name
  comparison: a comparison such as <=
  notation: FIXED or SCIENTIFIC
  space: one space
  lineEnd: the end of the line
  inputEnd: the end of the input
  integer: a plainly written integer
  number: a plainly written number
  scientific: a number such as 1.5e3
  match: "text that matches “{{text}}”"
