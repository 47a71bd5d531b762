const example = (lines, legal, illegal) => ({ text: `${lines.join("\n")}\n`, legal, illegal });

/**
 * Patterns as `printPattern` writes them, and legal inputs as `writeInput` does. Each illegal input
 * comes with the line and the key, under `input`, with which it is refused.
 */
export const PATTERNS = {
  twoNumbers: example(
    ["a: -10^9..10^9  b: -10^9..10^9"],
    ["1 2\n", "-1000000000 0\n"],
    [
      ["1\n2\n", 1, "lineEndsEarly"],
      ["1 02\n", 1, "notInteger"],
      ["1 2\n3\n", 2, "extraAtEnd"],
    ],
  ),
  array: example(
    [
      "n: 1..2*10^5  k: 1..n",
      "a[n]: -10^9..10^9",
      "group small: n <= 100, a >= 0",
      "group ordered",
      "  a: sorted",
    ],
    ["3 2\n5 -1 5\n", "1 1\n0\n"],
    [
      ["2 3\n1 2\n", 1, "outOfRange"],
      ["2 1\n1 2 3\n", 2, "extraOnLine"],
      ["2 1\n", 2, "endsEarly"],
    ],
  ),
  emptyList: example(
    ["n: 0..100", "a[n]: 1..1000", "a: increasing", "x: 1..1000"],
    ["0\n\n4\n", "3\n1 5 9\n5\n"],
    [["2\n4 4\n1\n", 2, "broken"]],
  ),
  permutation: example(
    ["n: 2..10^5", "p[n]: 1..n", "p on 1..n: permutation", "p != index"],
    ["3\n2 3 1\n"],
    [
      ["3\n2 1 1\n", 2, "broken"],
      ["3\n2 1 3\n", 2, "broken"],
    ],
  ),
  parallel: example(
    ["n: 1..1000", "low[n]: 0..100", "high[n]: low..100"],
    ["2\n1 50\n1 70\n"],
    [["2\n1 50\n9 49\n", 3, "outOfRange"]],
  ),
  countedByFormula: example(
    ["n: 1..500", "a[2*n-1]: 0..10^9+6", "n-1 lines of x: 1..n"],
    ["1\n7\n", "2\n1 2 3\n2\n"],
    [["2\n1 2\n1\n", 2, "lineEndsEarly"]],
  ),
  cases: example(
    ["t: 1..10000", "t times", "  n: 1..2*10^5", "  a[n]: 1..10^9", "  a: distinct", "sum(n) <= 2*10^5"],
    ["2\n1\n7\n2\n7 9\n"],
    [["2\n2\n7 7\n1\n7\n", 3, "broken"]],
  ),
  untilMarker: example(
    ['1 to 50 times until "0 0"', "  n: 1..100  m: 0..100", "  m lines of x: 1..n"],
    ["2 1\n2\n3 0\n0 0\n"],
    [
      ["2 0\n", 2, "missingText"],
      ["0 0\n", 1, "outOfRange"],
    ],
  ),
  untilEnd: example(["1 to 1000 lines of a: 0..100  b: 1..100"], ["1 2\n3 4\n"], [["", 1, "outOfRange"]]),
  uncountedList: example(
    ["a[1 to 100]: -50..50", 'b[0 to 20 until "-1"]: 0..9'],
    ["4 -2 7\n3 0 -1\n", "1\n-1\n"],
    [["1\n2 3\n", 2, "missingText"]],
  ),
  commas: example(
    ['a[1 to 20]: -99..99 separated by ","'],
    ["3,-1,20\n", "5\n"],
    [
      ["3,,4\n", 1, "notInteger"],
      ["3;4\n", 1, "extraInToken"],
    ],
  ),
  ownLength: example(
    ["n: 1..1000", "n times", "  k: 0..row-1  needs[k]: 1..row-1", "  needs: distinct", "sum(k) <= 5000"],
    ["3\n0\n1 1\n2 2 1\n"],
    [["2\n0\n1 2\n", 3, "notEqual"]],
  ),
  pairsInLine: example(
    ["k: 1..50  (price: 1..100  amount: 1..9)[k]"],
    ["2 50 2 10 1\n"],
    [["2 50 2 10\n", 1, "lineEndsEarly"]],
  ),
  triangle: example(
    ["n: 1..100", "n lines of a[row]: 0..99"],
    ["3\n7\n3 8\n8 1 0\n"],
    [["2\n1 2\n3 4\n", 2, "extraOnLine"]],
  ),
  distances: example(
    ["n: 1..100", "n lines of d[n]: 0..1000", "d: symmetric, zero diagonal"],
    ["3\n0 4 2\n4 0 9\n2 9 0\n"],
    [
      ["3\n0 4 2\n5 0 9\n2 9 0\n", 3, "broken"],
      ["2\n1 4\n4 0\n", 2, "broken"],
    ],
  ),
  maze: example(
    [
      "r: 3..500  c: 3..500",
      'r lines of g: word of "#.ST" length c',
      'g: border "#"',
      'count(g, "S") = 1',
      'count(g, "T") <= 1',
    ],
    ["3 5\n#####\n#S.T#\n#####\n"],
    [
      ["3 3\n###\n#.#\n###\n", 4, "broken"],
      ["3 3\n###\n.S#\n###\n", 3, "broken"],
      ["3 3\n###\n#S\n###\n", 3, "notEqual"],
    ],
  ),
  strings: example(
    ['s: word of "a-z" length 1..10^5', 't: word of "a-z" length 1..len(s)', "group short: len(s) <= 10"],
    ["banana\nan\n"],
    [
      ["Banana\nan\n", 1, "notInAlphabet"],
      ["an\nban\n", 2, "outOfRange"],
    ],
  ),
  brackets: example(
    ["n: 2..1000", "n: even", 's: word of "()[]" length n', "s: balanced"],
    ["4\n([])\n"],
    [
      ["4\n([)]\n", 2, "broken"],
      ["3\n(()\n", 1, "broken"],
    ],
  ),
  sentences: example(
    ["n: 1..20", 'n lines of s: text of " ,.A-Za-z" length 0..80'],
    ["3\nHello, world.\n\n  Two  spaces\n"],
    [["1\nWhat?\n", 2, "notInAlphabet"]],
  ),
  records: example(
    [
      "n: 1..100",
      'n lines of name: word of "a-z" length 1..10  passed: "no" or "yes"  mark: 0..100 with 1 decimals',
      "name: distinct",
    ],
    ["2\nab yes 71.5\ncd no 0.0\n"],
    [
      ["1\nab maybe 1.0\n", 2, "notOneOf"],
      ["1\nab no 1.25\n", 2, "wrongPlaces"],
      ["1\nab no 100.1\n", 2, "outOfRange"],
    ],
  ),
  points: example(
    [
      "n: 1..1000",
      "n lines of x: -1000..1000 with 0..4 decimals  y: -1000..1000 with 0..4 decimals",
      "x y: distinct",
    ],
    ["2\n-1.50 3\n0.0001 3\n"],
    [
      ["2\n1.50 3\n1.5 3.0\n", 3, "broken"],
      ["1\n1e2 3\n", 2, "notDecimal"],
    ],
  ),
  tokensWithParts: example(
    [
      '{h: 0..23 with 2 digits  ":"  m: 0..59 with 2 digits}  {file: word of "A-H" length 1  rank: 1..8}  {p: -99..99  "/"  q: 1..99}',
    ],
    ["07:05 A3 -15/12\n"],
    [
      ["7:05 A3 1/2\n", 1, "notDigits"],
      ["07.05 A3 1/2\n", 1, "notText"],
    ],
  ),
  hugeNumbers: example(
    ["a: -2^63..2^63-1  b: 1..10^100", 'c: word of "0-9" length 1..10^5', "c: no leading zero"],
    ["9223372036854775807 123456789012345678901234567890\n0\n", "-5 9007199254740993\n120\n"],
    [
      ["9223372036854775808 1\n1\n", 1, "outOfRange"],
      ["1 1\n012\n", 2, "broken"],
    ],
  ),
  graph: example(
    [
      "n: 2..10^5  m: n-1..min(2*10^5, n*(n-1)/2)",
      "m lines of u: 1..n  v: 1..n  w: 1..10^9",
      "graph u v on 1..n: connected, no loops, no repeats",
    ],
    ["3 3\n1 2 5\n2 3 1\n3 1 7\n"],
    [
      ["3 3\n1 2 5\n2 1 1\n3 1 7\n", 3, "broken"],
      ["4 3\n1 2 5\n2 3 1\n3 1 7\n", 4, "broken"],
    ],
  ),
  treesFromZero: example(
    [
      "t: 1..100",
      "t times",
      "  n: 1..1000",
      "  n-1 lines of u: 0..n-1  v: 0..n-1",
      "  graph u v on 0..n-1: tree",
    ],
    ["2\n1\n3\n0 2\n1 2\n"],
    [["2\n1\n4\n0 2\n2 0\n1 3\n", 5, "broken"]],
  ),
  dag: example(
    ["n: 1..1000  m: 0..5000", "m lines of u: 1..n  v: 1..n", "graph u v on 1..n: acyclic"],
    ["3 3\n3 1\n1 2\n3 2\n", "1 0\n"],
    [["2 2\n1 2\n2 1\n", 3, "broken"]],
  ),
  earlierParents: example(
    ["n: 2..10^5", "p[n-1]: 1..index"],
    ["4\n1 1 3\n"],
    [["3\n1 3\n", 2, "outOfRange"]],
  ),
  anyParents: example(
    ["n: 1..10^5", "p[n]: 1..n or -1", "p on 1..n: parents"],
    ["3\n2 -1 2\n"],
    [
      ["3\n2 1 -1\n", 2, "broken"],
      ["2\n-1 -1\n", 2, "broken"],
    ],
  ),
  intervals: example(
    ["n: 1..10^5", "n lines of l: 0..10^9  r: l..10^9", "l r: disjoint"],
    ["2\n7 8\n3 5\n"],
    [["3\n5 8\n3 5\n9 9\n", 3, "broken"]],
  ),
  queries: example(
    [
      "n: 1..10^5  q: 1..10^5",
      "a[n]: 0..1000",
      "q lines of op: one of",
      '  "add"  at: 1..n  x: -1000..1000',
      '  "sum"  l: 1..n  r: 1..n',
      "    l <= r",
      '  "undo"',
      'count(op, "sum") >= 1',
    ],
    ["2 3\n4 5\nadd 2 -7\nundo\nsum 1 2\n"],
    [
      ["2 1\n4 5\nmul 1 2\n", 3, "notOneOf"],
      ["2 2\n4 5\nsum 2 1\nundo\n", 3, "broken"],
      ["2 1\n4 5\nundo\n", 3, "broken"],
    ],
  ),
  wrapped: example(
    ["any line breaks", "t: 1..10", "t times", "  blank line", "  n: 1..100", "  a[n]: 1..100"],
    ["2\n\n1\n5\n\n3\n1 2 3\n"],
    [["1 3 1\n2", 2, "endsEarly"]],
  ),
};
