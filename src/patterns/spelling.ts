// A pattern knows only the alphabet of a string. The tests also show which kinds of characters follow one another.
import { fixedLengthOf } from "./generate/layout.js";
import type { Pattern, Values } from "./model.js";
import { isString, outlineOf } from "./outline.js";
import { flatten } from "./values.js";

/** If the tests have some pair less often than this, there are likely to be legal pairs that they lack. */
const FEWEST_OF_A_PAIR = 3;
const FEWEST_PAIRS = 40;

/** How often each kind of character follows another. All letters are one kind, and so are all digits. */
function pairsIn(inputs: readonly Values[], name: string): Map<string, number> {
  const pairs = new Map<string, number>();
  for (const text of inputs.flatMap((values) => flatten(values[name] ?? null))) {
    const kinds = `\n${text}\n`.replace(/\p{L}/gu, "a").replace(/\d/g, "0");
    for (let at = 1; at < kinds.length; at++) {
      const pair = kinds.slice(at - 1, at + 1);
      pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
    }
  }
  return pairs;
}

/** Tells whether an input's strings are put together as those of the tests are. Rows of a grid always are. */
export function spellingOf(pattern: Pattern, tests: readonly Values[]): (values: Values) => boolean {
  const settled = [...outlineOf(pattern).columns.values()]
    .filter(({ type }) => isString(type) && typeof fixedLengthOf(type) !== "string")
    .map(({ name }) => ({ name, seen: pairsIn(tests, name) }))
    .filter(({ seen }) => {
      const counts = [...seen.values()];
      const all = counts.reduce((sum, count) => sum + count, 0);
      return all >= FEWEST_PAIRS && counts.every((count) => count >= FEWEST_OF_A_PAIR);
    });
  return (values) =>
    settled.every(({ name, seen }) => [...pairsIn([values], name).keys()].every((pair) => seen.has(pair)));
}
