// Which of a problem's earlier counterexamples the next program is given.
import { groupedBy } from "../lists.js";
import type { Recipe } from "../problems/problem.js";

export interface EarlierFind {
  readonly input: string;
  readonly answer: string;
  /** The generated input that it was shrunk from. */
  readonly origin: Recipe | null;
  /** Its search was allowed to use secret tests. */
  readonly fromTests: boolean;
  readonly foundAt: number;
}

/** Where a search may start: at an earlier counterexample, or at the input that one was shrunk from. */
export type Lead = { readonly input: string; readonly origin?: Recipe } | { readonly origin: Recipe };

export interface Earlier {
  /** The program is run on these only to compare it with others. None is shown. */
  readonly compared: readonly Pick<EarlierFind, "input" | "answer">[];
  readonly leads: readonly Lead[];
}

interface Circumstances {
  readonly sentAt: number;
  readonly fromTests: boolean;
  readonly disputed: readonly string[];
  readonly sampleWords: ReadonlySet<string>;
}

const MOST_COMPARED = 8;
const MOST_LEADS = 24;
const MOST_PASSED_ON = { tokens: 30, characters: 120 };
/** Shrinking brings a free letter down to the first of its alphabet. */
const SPELLS_NOTHING = /^[^\p{L}\P{ASCII}]*([a-c][^\p{L}\P{ASCII}]*)*$/iu;

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** A program steers the shrinking of its own counterexample, so its author could write in it to classmates. */
export function holdsNoWriting(input: string, sampleWords: ReadonlySet<string>): boolean {
  const words = wordsOf(input);
  return (
    input.length <= MOST_PASSED_ON.characters &&
    words.length <= MOST_PASSED_ON.tokens &&
    words.every((word) => sampleWords.has(word) || SPELLS_NOTHING.test(word))
  );
}

/** One of each input: the commonest first, and of equals the oldest. */
function byFrequency(finds: readonly EarlierFind[]): EarlierFind[] {
  return [...groupedBy(finds, ({ input }) => input).values()]
    .sort((one, other) => other.length - one.length)
    .flatMap((equal) => equal.slice(0, 1));
}

/** `finds` come oldest first. What was found after the program was sent leads nowhere, or a busy judge would matter. */
export function earlierFor(finds: readonly EarlierFind[], now: Circumstances): Earlier {
  const disputed = new Set(now.disputed);
  const usable = finds.filter(
    ({ input, fromTests }) => !disputed.has(input) && (now.fromTests || !fromTests),
  );
  const known = byFrequency(usable.filter(({ foundAt }) => foundAt <= now.sentAt)).slice(0, MOST_LEADS);
  return {
    compared: byFrequency(usable)
      .slice(0, MOST_COMPARED)
      .map(({ input, answer }) => ({ input, answer })),
    leads: known.flatMap(({ input, origin }): Lead[] => {
      if (holdsNoWriting(input, now.sampleWords)) return [{ input, origin: origin ?? undefined }];
      return origin ? [{ origin }] : [];
    }),
  };
}
