import { counted, type Message, message } from "../message.js";
import type { ProblemSpec } from "../problems/problem.js";
import type { TestOutcome } from "../problems/tests/changes.js";
import type { Result, TestResult } from "./verdict.js";

export type Mark = Pick<Result, "verdict" | "score">;

/** What a change of tests would do if it were applied now. */
export interface PlannedChange {
  /** As a dry run reports it. */
  readonly outcome: TestOutcome;
  /** The version that it would make; undefined if there is nothing to change. */
  readonly next?: { readonly problemId: number; readonly spec: ProblemSpec; readonly what: Message };
}

/** The tests that a preview had to run, by the names in `spec`. */
export interface PreviewRuns {
  readonly spec: ProblemSpec;
  readonly bySubmission: ReadonlyMap<number, readonly TestResult[]>;
}

export interface MarkChange {
  readonly submission: number;
  readonly user: string;
  readonly before: Mark;
  readonly after: Mark;
}

export interface RejudgePreview {
  /** Oldest submission first. */
  readonly changes: readonly MarkChange[];
  /** Programs that would change too, but are other courses' to name. */
  readonly elsewhere?: number;
  readonly unaffected: number;
  /** Programs that have no result yet, or on which the judge failed. */
  readonly unknown: number;
  /** Programs that are left out, as their contest is over. */
  readonly kept?: number;
  readonly runs?: PreviewRuns;
  /** What a contest's rejudge would store, by submission. */
  readonly results?: ReadonlyMap<number, Result>;
}

export interface RejudgeWishes {
  /** A label. Without one, every problem. */
  readonly problem?: string;
  /** Runs every test again on the contest's version, in place of moving to the latest. */
  readonly afresh?: boolean;
}

export interface ContestRejudge {
  readonly contestId: number;
  readonly slug: string;
  readonly wishes: RejudgeWishes;
  readonly targets: readonly { readonly problemId: number; readonly versionId: number }[];
  readonly what: Message;
}

export interface PastResult extends Mark {
  readonly version: number;
  /** What made that version. It names secret tests, so it is for staff alone. */
  readonly change: Message;
  readonly createdAt: number;
}

export interface HistoryEntry extends PastResult {
  /** Set if this result differs from the one before it. Students may read it. */
  readonly changed?: { readonly from: Mark; readonly reason: Message };
}

const REASONS = new Map([
  ["tests.change.added", "rejudge.reason.added"],
  ["tests.change.moved", "rejudge.reason.moved"],
  ["tests.change.removed", "rejudge.reason.removed"],
]);

export function markOf({ verdict, score }: Mark): Mark {
  return { verdict, score };
}

export function isSameMark(one: Mark, other: Mark): boolean {
  return one.verdict === other.verdict && one.score === other.score;
}

function reasonFor({ version, change }: PastResult, previous: PastResult): Message {
  if (previous.verdict === "JE") return message("rejudge.reason.recovered");
  if (version === previous.version) return message("rejudge.reason.asked");
  // After a gap, the cause may lie in any of the versions between.
  const key = version === previous.version + 1 && REASONS.get(change.key);
  if (!key) return message("rejudge.reason.updated", { version });
  return message(key, { version, count: Number(change.values?.count) });
}

/** Takes and gives the newest first. */
export function explained(results: readonly PastResult[]): HistoryEntry[] {
  return results.map((result, index) => {
    const previous = results[index + 1];
    if (!previous || isSameMark(previous, result)) return result;
    return { ...result, changed: { from: markOf(previous), reason: reasonFor(result, previous) } };
  });
}

/** One sentence for each count that there is something to say about. */
export function previewSummary({ changes, elsewhere, unaffected, unknown, kept }: RejudgePreview): Message[] {
  const none = unknown > 0 ? "rejudge.preview.noneKnown" : "rejudge.preview.none";
  return [
    ...counted("rejudge.preview.changes", changes.length),
    ...counted("scope.elsewhere", elsewhere),
    ...(changes.length === 0 && !elsewhere ? [message(none)] : []),
    ...counted("rejudge.preview.unaffected", unaffected),
    ...counted("rejudge.preview.unknown", unknown),
    ...counted("rejudge.preview.kept", kept),
  ];
}
