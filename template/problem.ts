import { defineProblem, inTurns, lines, shorterLists, smallerNumbers, withOneShrunk } from "assay-judge/kit";

const MOST_VALUE = 1000;

export default defineProblem({
  limits: { length: 100_000 },
  // One for each folder in data/secret/, with the limits that it tightens.
  groups: {
    "1-small": { label: "n ≤ 100", limits: { length: 100 } },
    "2-full": { label: "No further limit" },
  },
  // What a generator's `size` counts.
  size: { meaning: "n", min: 1, max: 100_000 },

  // The parser and the validator in one.
  read(reader, limits): number[] {
    const n = reader.int("n", 1, limits.length);
    reader.endLine();
    const values = reader.ints("a", n, -MOST_VALUE, MOST_VALUE);
    reader.endLine();
    return [...values];
  },
  write: (values) => lines([values.length, values]),

  solve(values) {
    let [best, endingHere] = [-Infinity, 0];
    for (const value of values) {
      endingHere = Math.max(endingHere, 0) + value;
      best = Math.max(best, endingHere);
    }
    return lines([best]);
  },

  // Plainly right, however slow. `assay verify` checks `solve` against it.
  solveSlowly(values) {
    const sums = values.flatMap((_first, from) => {
      let sum = 0;
      return values.slice(from).map((value) => (sum += value));
    });
    return lines([sums.reduce((best, sum) => Math.max(best, sum))]);
  },

  generators: {
    random: {
      about: "Values of either sign",
      make: (random, size) => Array.from({ length: size }, () => random.int(-MOST_VALUE, MOST_VALUE)),
    },
    negative: {
      about: "Every value is below zero",
      make: (random, size) => Array.from({ length: size }, () => random.int(-MOST_VALUE, -1)),
    },
    worst: {
      about: "Large values, so the whole list is best",
      make: (random, size) => Array.from({ length: size }, () => random.int(MOST_VALUE / 2, MOST_VALUE)),
    },
  },

  // Smaller inputs to try, so that a student gets a short counterexample.
  shrink: (values) =>
    inTurns(
      shorterLists(values, 1),
      withOneShrunk(values, (value) =>
        [...smallerNumbers(Math.abs(value), 0)].map((size) => (value < 0 ? 0 - size : size)),
      ),
    ),
});
