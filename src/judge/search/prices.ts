// Prices are fixed, in the milliseconds that the work takes on an ordinary machine.

const NATIVE_RUN = 3;
const RUNS: Readonly<Record<string, number>> = {
  python3: 20,
  pypy3: 60,
  java: 60,
  kotlin: 60,
  csharp: 60,
  javascript: 60,
  typescript: 60,
};
export const CHARACTERS_PER_MS = 2000;
/** An input that is written, validated and solved in the pool, or else by processes in the sandbox. */
export const MAKING = { inPool: 0.1, byPattern: 0.3, byScript: 5, byPrograms: 60 };
/** Handing a checker its files. */
export const CHECKING = 2;

/** Of starting a program in this language. */
export function priceOfRun(language: string): number {
  return RUNS[language] ?? NATIVE_RUN;
}

const QUICK = { leastMs: 50, starts: 3, charactersPerMs: 500 };

/** Enough for a program that takes `startMs` on a tiny input, and little enough that an endless loop costs little. */
export function quickLimitMs(startMs: number, input: string): number {
  return Math.ceil(QUICK.leastMs + QUICK.starts * startMs + input.length / QUICK.charactersPerMs);
}
