import type { Message, Text } from "../message.js";
import type { TestSight } from "../problems/unit-tests/sights.js";
import type { ShownCall } from "./shown-call.js";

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

export interface Usage {
  /** CPU time. */
  readonly timeMs?: number;
  readonly memoryKiB?: number;
}

export interface TestResult extends Usage {
  readonly name: string;
  readonly group: string;
  readonly verdict: Verdict;
  /** Set when a checker accepts an output for less than full marks: from 0 to below 1. The verdict is WA. */
  readonly credit?: number;
  readonly difference?: Difference;
  /** Of a function problem. */
  readonly call?: ShownCall;
  /** A checker's or interactor's own words. They may give the answer away, like `difference`. */
  readonly feedback?: string;
  /** What it wrote for the judges, which no student sees. */
  readonly staffFeedback?: string;
  /** Holds nothing that the program chose, so it may be shown for a secret test. */
  readonly note?: Message;
  /** What the program wrote to stderr, and how it ended. */
  readonly log?: string;
  /** What the reader knows it by. For a unit test, this and the rest are added for showing, and never stored. */
  readonly title?: Text;
  /** Of a unit test: what it earned, what it is worth, and what students see of it now. */
  readonly points?: number;
  readonly maxPoints?: number;
  readonly visibility?: TestSight;
}

/** Its usage is the most that any of its tests took. */
export interface GroupResult extends Usage {
  readonly name: string;
  /** `blocked`: its own tests passed or never ran, but a group that it needs did not pass. */
  readonly outcome: "passed" | "failed" | "open" | "blocked";
  readonly score: number;
  readonly maxScore: number;
}

export interface Result {
  readonly verdict: Verdict;
  readonly score: number;
  /** Nothing was outright wrong, but some inputs are open or only partly right. The verdict is WA. */
  readonly partial?: boolean;
  readonly message: Message;
  readonly groups: readonly GroupResult[];
  /** Those that ran, in judging order. */
  readonly tests: readonly TestResult[];
  readonly compilerLog?: string;
}

/** What a judge found. Scoring it is the server's business. */
export interface Report {
  readonly tests: readonly TestResult[];
  readonly compilation?: { readonly failed: boolean; readonly log: string; readonly cause?: Message };
}
