import type { Counterexample } from "../judging/help.js";
import type { Verdict } from "../judging/verdict.js";
import { type Message, message } from "../message.js";
import type { TestCase } from "./problem.js";
import type { Gap } from "./tests/reach.js";

export interface SubmissionMention {
  readonly submission: number;
  readonly user: string;
  readonly verdict: Verdict;
}

export interface JudgedProgram extends SubmissionMention {
  readonly byStudent: boolean;
  /** The digest of its source. */
  readonly source: string;
  /** What it did on each test that it failed. Only ever compared. */
  readonly symptoms: string;
  /** The first of each group that has one. */
  readonly failures: readonly { readonly test: string; readonly verdict: Verdict }[];
}

interface Rejections extends Pick<TestCase, "name" | "group"> {
  /** Each with its verdict on this test. */
  readonly rejected: SubmissionMention[];
}

export interface Mistake {
  readonly counterexample?: Pick<Counterexample, "input" | "expected" | "actual" | "verdict">;
  /** Where there is no counterexample, the tests that their programs fail; otherwise empty. */
  readonly failures: JudgedProgram["failures"];
  readonly students: SubmissionMention[];
}

export interface ProblemReport {
  /** Set if submissions older than this many were left out. */
  readonly onlyLatest?: number;
  readonly programs: number;
  readonly accepted: number;
  readonly students: number;
  readonly tests: Rejections[];
  /** The most common first. */
  readonly mistakes: Mistake[];
  /** Unset where the limits cannot be read. */
  readonly unreachedLimits?: Gap[];
  readonly hasValidator: boolean;
}

export function rejectionsOf(tests: readonly TestCase[], programs: readonly JudgedProgram[]): Rejections[] {
  const byName = new Map<string, Rejections>(
    tests.map(({ name, group }) => [name, { name, group, rejected: [] }]),
  );
  for (const { submission, user, failures } of programs) {
    for (const { test, verdict } of failures) byName.get(test)?.rejected.push({ submission, user, verdict });
  }
  return [...byName.values()];
}

/** Why a report lists no limits at all. */
export function whyNoLimits({ hasValidator }: ProblemReport): Message {
  return message(hasValidator ? "harden.limits.unreadable" : "harden.limits.unknown");
}
