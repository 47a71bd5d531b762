import { type Bulk, bulkOf } from "../../kit/bulk.js";

/** A batch ends early once it has cost this much text for each input asked for, so large ones come few at a time. */
const CHARACTERS_EACH = 4096;

/** Makes a candidate only when its turn comes, so passing over earlier ones costs little. */
export type Step<Made> = () => Made | undefined;

export interface SmallerInputs {
  /** Each with its place among all the steps. */
  readonly examples: readonly { readonly input: string; readonly step: number }[];
  /** The step to go on from, unless there are no more. */
  readonly next?: number;
}

/** Lower is simpler: an empty cell, then small letters, digits, capitals, and all else. */
export function rankOf(character: string): number {
  const kind = [/\./, /[a-z]/, /\d/, /[A-Z]/, /./su].findIndex((shape) => shape.test(character));
  return kind * 0x110000 + character.codePointAt(0)!;
}

/**
 * A strict order in which no input has endlessly many before it. Length comes before magnitude, so
 * that a long string of digits is not taken for a number.
 */
export function isSimpler(one: Bulk, other: Bulk): boolean {
  const difference =
    one.numbers - other.numbers || one.text.length - other.text.length || one.total - other.total;
  if (difference) return difference < 0;
  let at = 0;
  while (at < one.text.length && one.text[at] === other.text[at]) at++;
  return at < one.text.length && rankOf(one.text[at]!) < rankOf(other.text[at]!);
}

/** At most `count` different texts that are simpler than the original and legal, from step `from` on. */
export function batchOf(
  original: string,
  steps: Iterable<Step<string>>,
  from: number,
  count: number,
  isLegal: (input: string) => boolean = () => true,
): SmallerInputs {
  const bulk = bulkOf(original);
  const examples: { input: string; step: number }[] = [];
  const seen = new Set<string>();
  let [step, written] = [-1, 0];
  for (const make of steps) {
    if (++step < from) continue;
    if (examples.length >= count || written >= count * CHARACTERS_EACH) return { examples, next: step };
    const input = make();
    written += (input ?? original).length;
    if (input === undefined || seen.has(input)) continue;
    seen.add(input);
    if (isSimpler(bulkOf(input), bulk) && isLegal(input)) examples.push({ input, step });
  }
  return { examples };
}

export function* firstOf<One>(all: Iterable<One>, most: number): Iterable<One> {
  let left = most;
  for (const one of all) {
    if (left-- <= 0) return;
    yield one;
  }
}
