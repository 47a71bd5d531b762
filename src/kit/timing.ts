import type { Parts } from "./parts.js";

export interface Timer {
  /** How many milliseconds the reference takes to read and solve an input, once warm. */
  time(input: Uint8Array): number;
}

const RUNS = 3;

export function timerOf<Input>({ parse, solve }: Parts<Input>): Timer {
  function once(input: Uint8Array): number {
    const start = performance.now();
    solve(parse(input));
    return performance.now() - start;
  }
  return { time: (input) => Math.min(...Array.from({ length: RUNS }, () => once(input))) };
}
