import { counted, type Message, message } from "../message.js";
import type { Verdict } from "./verdict.js";

export const DEFAULT_SECONDS = 20;

export interface HardeningWishes {
  /** Decides every input. By default a new one each time. */
  readonly seed?: number;
  /** Of work, shared by the programs that pass the first round, which is always run to its end. */
  readonly seconds?: number;
}

interface Breach<Program> {
  readonly program: Program;
  readonly verdict: Verdict;
}

export interface Hardening<Program> {
  readonly seed: number;
  readonly tests: readonly {
    readonly input: string;
    readonly answer: string;
    readonly breaks: readonly Breach<Program>[];
  }[];
  readonly survivors: readonly Program[];
  /** The fewest different inputs that any survivor passed. */
  readonly tried: number;
  /** Those that failed only now and then on one input, or did not compile. */
  readonly undecided: readonly Program[];
}

/** One sentence for each count that there is something to say about. */
export function hardeningSummary({ tests, survivors, tried, undecided }: Hardening<unknown>): Message[] {
  const broken = new Set(tests.flatMap(({ breaks }) => breaks.map(({ program }) => program))).size;
  const programs = message("harden.programs", { count: broken });
  return [
    tests.length > 0 ? message("harden.found", { count: tests.length, programs }) : message("harden.nothing"),
    ...counted("harden.survivors", survivors.length, { tried }),
    ...counted("harden.undecided", undecided.length),
  ];
}
