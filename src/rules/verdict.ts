import type { Message } from "./message.js";

export const VERDICTS = ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"] as const;
/** JE is the judge's own fault. */
export type Verdict = (typeof VERDICTS)[number];

/** Part of a line, cut to a readable length, with invisible characters and invalid bytes spelt out. */
export interface Excerpt {
  readonly before: string;
  /** The token that differs; empty where the text has ended. */
  readonly token: string;
  readonly after: string;
}

/** Where an output first departs from the answer. */
export interface Difference {
  /** In the judged output, from 1. */
  readonly line: number;
  readonly expected: Excerpt;
  readonly actual: Excerpt;
  /** One sentence giving the place and both tokens, so it reveals the answer. */
  readonly summary: Message;
  /** The likely cause, when there is a telling one. */
  readonly hint?: Message;
}

export interface TestResult {
  readonly name: string;
  readonly group: string;
  readonly verdict: Verdict;
  readonly difference?: Difference;
  readonly note?: Message;
}

export interface GroupResult {
  readonly name: string;
  /** `blocked`: its own tests passed or never ran, but a group that it needs did not pass. */
  readonly outcome: "passed" | "failed" | "open" | "blocked";
  readonly score: number;
  readonly maxScore: number;
}

export interface Result {
  readonly verdict: Verdict;
  readonly score: number;
  /** Nothing sent was wrong, but it does not yet solve the problem. The verdict is WA. */
  readonly partial?: boolean;
  readonly message: Message;
  readonly groups: readonly GroupResult[];
  readonly tests: readonly TestResult[];
}
