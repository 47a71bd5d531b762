// A learned pattern lets counts go below those of the tests. Where that is wrong, it is nearly always at 0, 1 or 2.
import { Refusal } from "../rules/refusal.js";
import { parseInput } from "./input/parse.js";
import { isConstraint, type Loop, type Pattern, type Value, type Values } from "./model.js";
import { isString, outlineOf } from "./outline.js";
import { spellingOf } from "./spelling.js";
import { lengthOf } from "./values.js";

const SAFE_COUNT = 3;

/** Any problem with several cases also takes one. */
function isCases(loop: Loop | undefined): loop is Loop {
  return loop?.kind === "repeat" && loop.items.filter((item) => !isConstraint(item)).length > 1;
}

/** Where every test's word is nearly some copies of a shorter one, the statement probably promises it. */
const COPIES = [2, 3];

/** SAFE_COUNT for exact copies, and one less for each letter that must change. */
function likenessTo(copies: number, word: string): number {
  const period = word.length / copies;
  if (!Number.isInteger(period)) return 0;
  let likeness = SAFE_COUNT;
  for (let at = 0; at < period && likeness > 0; at++)
    likeness -= new Set(Array.from({ length: copies }, (_, copy) => word[at + copy * period])).size - 1;
  return likeness;
}

function valuesOf(pattern: Pattern, input: Uint8Array): Values | undefined {
  try {
    return parseInput(pattern, input);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The least of each length and likeness, and of each number that stands alone, up to SAFE_COUNT. */
function floorsOf(pattern: Pattern, values: Values): Map<string, number> {
  const floors = new Map<string, number>();
  const note = (key: string, count: number): void =>
    void floors.set(key, Math.min(floors.get(key) ?? SAFE_COUNT, Math.max(0, count)));
  const columns = [...outlineOf(pattern).columns.values()];
  const caseCounts = new Set(columns.map(({ loops: [outer] }) => isCases(outer) && outer.count));
  for (const { name, type, loops } of columns) {
    const top = isCases(loops[0]) ? 1 : 0;
    const visit = (value: Value, level: number): void => {
      if (Array.isArray(value)) {
        if (level >= top) note(`${name} ${level}`, value.length);
        for (const entry of value) visit(entry, level + 1);
      } else if (typeof value === "string" && isString(type)) {
        note(name, lengthOf(value));
        for (const copies of COPIES) note(`${name} copies ${copies}`, likenessTo(copies, value));
      } else if (typeof value === "number" && level === top && !caseCounts.has(name)) note(name, value);
    };
    visit(values[name] ?? null, 0);
  }
  return floors;
}

/** Tells whether an input has no count so low, and no string so irregular, that none of these tests vouches for it. */
export function familiarityOf(
  pattern: Pattern,
  tests: readonly Uint8Array[],
): (input: Uint8Array) => boolean {
  const read = tests.map((test) => valuesOf(pattern, test)).filter((values) => values !== undefined);
  const seen = new Map<string, number>();
  for (const values of read)
    for (const [key, floor] of floorsOf(pattern, values))
      seen.set(key, Math.min(floor, seen.get(key) ?? floor));
  const isSpelledAlike = spellingOf(pattern, read);
  return (input) => {
    const values = valuesOf(pattern, input);
    if (!values) return true;
    return (
      isSpelledAlike(values) &&
      [...floorsOf(pattern, values)].every(([key, floor]) => floor >= (seen.get(key) ?? 0))
    );
  };
}
