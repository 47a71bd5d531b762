interface Coverer {
  readonly input: string;
  readonly breaks: ReadonlyMap<unknown, unknown>;
}

/** Few tests that together break all that any of them breaks: greedily, and of equals the shortest. */
export function cover<Test extends Coverer>(tests: readonly Test[]): Test[] {
  const shortestFirst = tests.toSorted((one, other) => one.input.length - other.input.length);
  const gain = (test: Test, others: readonly Test[]): number =>
    [...test.breaks.keys()].filter((program) => !others.some(({ breaks }) => breaks.has(program))).length;

  let chosen: Test[] = [];
  for (;;) {
    const gains = shortestFirst.map((test) => gain(test, chosen));
    const best = shortestFirst[gains.indexOf(Math.max(1, ...gains))];
    if (!best) break;
    chosen.push(best);
  }
  // Later choices may between them do all that an early one did.
  for (const test of [...chosen]) {
    const others = chosen.filter((other) => other !== test);
    if (gain(test, others) === 0) chosen = others;
  }
  return chosen;
}
