name:
  icpc: ICPC
  ioi: IOI
  oi: OI
about:
  icpc: Most problems solved, then least penalty time.
  ioi: "Partial scores: the best on each group of tests counts."
  oi: The last submission counts, and results are hidden until the end.
rules:
  icpc: "ICPC scoring: whoever solves the most problems wins, and then whoever has the least penalty. Each solved problem adds the minute in which you solved it, and {{minutes}} for each wrong try before that."
  ioi: "IOI scoring: for each group of tests, your best score from any submission counts. Wrong tries cost nothing."
  oi: "OI scoring: only your last submission to each problem counts, and you learn no result until the end."
