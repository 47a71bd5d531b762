import { Refusal } from "../../rules/refusal.js";
import { parseInput } from "../input/parse.js";
import type { Pattern } from "../model.js";
import { printPattern } from "../text/print.js";
import { readPattern } from "../text/read.js";
import { findDraft, loosened, tryParse } from "./shape/find.js";
import { type Input, Study } from "./study.js";

export interface LearningTest {
  readonly bytes: Uint8Array;
  readonly sample: boolean;
  readonly group?: string;
}

/** The shape is sought in a few small tests. One that it then fails to read joins them, up to so many times. */
const MOST_ATTEMPTS = 5;
const [SMALLEST_CHOSEN, OTHERS_CHOSEN] = [8, 8];
const [SMALL_BYTES, MODEST_BYTES] = [100_000, 1_500_000];

/** Each different input once, the smallest first. */
function inputsOf(tests: readonly LearningTest[], groups: readonly string[]): Input[] {
  const sorted = tests
    .map((test) => ({
      ...test,
      bytes: Buffer.from(test.bytes.buffer, test.bytes.byteOffset, test.bytes.length),
    }))
    .sort((one, other) => one.bytes.length - other.bytes.length || one.bytes.compare(other.bytes));
  const inputs: { bytes: Buffer; sample: boolean; groups: string[] }[] = [];
  for (const { bytes, sample, group } of sorted) {
    if (!inputs.at(-1)?.bytes.equals(bytes)) inputs.push({ bytes, sample, groups: [] });
    const input = inputs.at(-1)!;
    input.sample ||= sample;
    if (group !== undefined && groups.includes(group) && !input.groups.includes(group))
      input.groups.push(group);
  }
  return inputs;
}

function firstChoice(inputs: readonly Input[]): Set<Input> {
  const small = inputs.filter(
    ({ bytes }, at) => at === 0 || bytes.length <= (at < 3 ? MODEST_BYTES : SMALL_BYTES),
  );
  const stride = Math.ceil((small.length - SMALLEST_CHOSEN) / OTHERS_CHOSEN);
  return new Set(small.filter((_, at) => at < SMALLEST_CHOSEN || (small.length - 1 - at) % stride === 0));
}

/** Reading its own text proves the pattern well formed, and the small tests prove that it means what was found. */
function checked(pattern: Pattern, inputs: readonly Input[]): Pattern | undefined {
  try {
    const read = readPattern(printPattern(pattern));
    for (const { bytes, groups } of inputs)
      for (const group of [undefined, ...groups.slice(0, 1)]) parseInput(read, bytes, group);
    return read;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * The simplest pattern that the tests bear out, or nothing if they show no shape. Every test fits it,
 * except that one in ten may be passed over as malformed. The same tests always give the same pattern.
 */
export function learnPattern(
  tests: readonly LearningTest[],
  { statement = "" }: { readonly statement?: string } = {},
): Pattern | undefined {
  const named = [...new Set(tests.flatMap(({ sample, group }) => (sample || !group ? [] : [group])))];
  const groups = named.length > 1 ? named : [];
  const inputs = inputsOf(tests, groups);
  const mostStrays = inputs.length < 4 ? 0 : Math.max(1, Math.floor(inputs.length / 10));
  const chosen = firstChoice(inputs);

  for (let attempt = 1; attempt <= MOST_ATTEMPTS && chosen.size > 0; attempt++) {
    const shown = inputs.filter((input) => chosen.has(input)).map(({ bytes }) => bytes);
    const draft = findDraft(shown, Math.min(mostStrays, Math.ceil(shown.length / 5)));
    if (!draft) return undefined;
    const study = new Study(draft, inputs.length, statement);
    const loose = loosened(draft);
    const strays = new Set<Input>();
    let layout: Pick<Pattern, "loose"> = {};
    const surprise = inputs.find((input) => {
      const tidy = tryParse(draft, input.bytes);
      const values = tidy ?? (loose && tryParse(loose, input.bytes));
      if (values && !tidy) layout = { loose: true };
      if (values) study.add(input, values);
      else strays.add(input);
      return !values && !chosen.has(input) && attempt < MOST_ATTEMPTS;
    });
    if (surprise) chosen.add(surprise);
    else if (strays.size > mostStrays) return undefined;
    else {
      const small = [...chosen].filter((input) => !strays.has(input) && input.bytes.length <= SMALL_BYTES);
      return checked({ ...study.pattern(groups), ...layout }, small);
    }
  }
  return undefined;
}
