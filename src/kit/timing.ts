import type { Parts } from "./parts.js";

export interface Timer {
  /** How many milliseconds the reference takes to read and solve an input, once warm. */
  time(input: Uint8Array): number;
}

const RUNS = 3;

export function timerOf<Input>({ parse, solve }: Parts<Input>): Timer {
  function once(input: Uint8Array): number {
    const [start, before] = [performance.now(), process.cpuUsage()];
    solve(parse(input));
    const { user, system } = process.cpuUsage(before);
    // The clock also counts waiting for a processor, and the process's CPU time also counts other threads.
    return Math.min(performance.now() - start, (user + system) / 1000);
  }
  return { time: (input) => Math.min(...Array.from({ length: RUNS }, () => once(input))) };
}
