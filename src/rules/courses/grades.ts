import type { Verdict } from "../judging/verdict.js";
import { takes, type Work } from "../submissions/work.js";
import type { AssignmentSettings } from "./assignment.js";
import type { Calendar } from "./calendar.js";
import type { Deadlines } from "./deadlines.js";

export interface DatedResult {
  readonly verdict: Verdict;
  /** Out of 100. */
  readonly score: number;
  /** When the version of the tests that gave it was made. */
  readonly versionAt: number;
}

/** What grading needs of a submission. */
export interface HandedIn {
  readonly id: number;
  readonly createdAt: number;
  readonly kind: Work["kind"];
  readonly voided: boolean;
  /** Oldest first. */
  readonly results: readonly DatedResult[];
  /** The `versionAt` of the next result, if one is queued. */
  readonly queuedVersionAt: number | null;
}

export interface Override {
  readonly points: number;
  readonly reason: string;
  readonly createdAt: number;
}

interface GradingSettings extends Pick<AssignmentSettings, "penaltyPerDay" | "tries" | "ways"> {
  readonly deadlines: Deadlines;
  readonly calendar: Calendar;
  readonly weight: number;
  /** When staff last chose to regrade on the current tests. */
  readonly regradedAt?: number | null;
}

export const EXCLUSIONS = ["early", "closed", "way", "voided", "overLimit"] as const;

/** A submission as an assignment sees it. */
export interface Try extends Pick<HandedIn, "id" | "createdAt" | "kind"> {
  /** Null until there is a result to show. */
  readonly verdict: Verdict | null;
  readonly score: number;
  readonly daysLate: number;
  /** The percentage of its score that it loses. */
  readonly penalty: number;
  readonly points: number;
  /** A result that would count is still to come. */
  readonly pending: boolean;
  readonly costsATry: boolean;
  /** Why it cannot count. */
  readonly excluded: (typeof EXCLUSIONS)[number] | null;
}

/** One student's on one problem. `score`, `daysLate` and `penalty` are those of the submission that counts. */
export interface Grade extends Pick<Try, "score" | "daysLate" | "penalty" | "verdict" | "pending"> {
  readonly submissionId: number | null;
  /** What the work earned. */
  readonly earned: number;
  /** The override's, or else what was earned. */
  readonly points: number;
  /** How many are used. */
  readonly tries: number;
  /** The judge failed on a submission that might count. */
  readonly judgeError: boolean;
  readonly override: Override | null;
}

/** To the hundredth. A half that binary fractions left just short still goes up. */
export function roundPoints(points: number): number {
  return Math.round(points * 100 + 1e-7) / 100;
}

export function totalPoints(points: readonly number[]): number {
  return roundPoints(points.reduce((sum, part) => sum + part, 0));
}

/** Points that were given out of one maximum, as the same share of another. */
export function rescaled(points: number, outOf: number | null, most: number): number {
  return roundPoints(Math.min(most, outOf ? (points * most) / outOf : points));
}

/** One that is still being judged holds a try until its result is known. */
function costsATry({ verdict, voided }: { verdict?: Verdict | null; voided: boolean }): boolean {
  return !voided && verdict !== "CE" && verdict !== "JE";
}

export function latenessOf(
  { deadlines, calendar, penaltyPerDay }: Pick<GradingSettings, "deadlines" | "calendar" | "penaltyPerDay">,
  at: number,
): Pick<Try, "daysLate" | "penalty"> {
  const daysLate = at > deadlines.lateAfter ? calendar.daysBegun(deadlines.dueAt, at) : 0;
  return { daysLate, penalty: daysLate && Math.min(100, roundPoints(daysLate * penaltyPerDay)) };
}

/** Tests made after `testsUntil` change nothing, unless the submission had no sound result without them. */
function replaces(held: DatedResult | undefined, versionAt: number, testsUntil: number): boolean {
  return !held || held.verdict === "JE" || versionAt <= Math.max(testsUntil, held.versionAt);
}

function exclusionOf(
  { deadlines, ways, tries }: GradingSettings,
  work: HandedIn,
  used: number,
): Try["excluded"] {
  if (work.createdAt < deadlines.opensAt) return "early";
  if (work.createdAt > deadlines.closesAt) return "closed";
  if (!takes(ways, work.kind)) return "way";
  if (work.voided) return "voided";
  return tries !== null && used >= tries ? "overLimit" : null;
}

/** Takes and gives one student's submissions on one problem, oldest first. */
export function triesOf(settings: GradingSettings, submissions: readonly HandedIn[]): Try[] {
  const testsUntil = Math.max(settings.deadlines.closesAt, settings.regradedAt ?? Number.NEGATIVE_INFINITY);
  let used = 0;
  return submissions.map((work) => {
    const { id, createdAt, kind, voided, results, queuedVersionAt } = work;
    let held: DatedResult | undefined;
    for (const result of results) if (replaces(held, result.versionAt, testsUntil)) held = result;
    const excluded = exclusionOf(settings, work, used);
    // The student was told that a judge error was free, so its repair must not push a later try over the limit.
    const costs = !excluded && results[0]?.verdict !== "JE" && costsATry({ verdict: held?.verdict, voided });
    if (costs) used++;
    const { daysLate, penalty } = latenessOf(settings, createdAt);
    const score = held?.score ?? 0;
    const queued = queuedVersionAt !== null && replaces(held, queuedVersionAt, testsUntil);
    return {
      id,
      createdAt,
      kind,
      verdict: held?.verdict ?? null,
      score,
      daysLate,
      penalty,
      points: excluded ? 0 : roundPoints((score * (100 - penalty) * settings.weight) / 10_000),
      pending: !excluded && (!held || queued),
      costsATry: costs,
      excluded,
    };
  });
}

/** After lateness, and whatever the weight. Where all earn nothing, a program that ran is the one to read. */
function isBetter(one: Try, other: Try): boolean {
  const lead = roundPoints(one.score * (100 - one.penalty) - other.score * (100 - other.penalty));
  return lead > 0 || (lead === 0 && other.verdict === "CE" && one.verdict !== "CE");
}

/** The best try counts, and of equals the earliest. */
export function gradeOf(
  settings: GradingSettings,
  submissions: readonly HandedIn[],
  override: Override | null = null,
): Grade {
  const tries = triesOf(settings, submissions).filter(({ excluded }) => !excluded);
  let best: Try | undefined;
  for (const one of tries)
    if (one.verdict && one.verdict !== "JE" && (!best || isBetter(one, best))) best = one;
  return {
    submissionId: best?.id ?? null,
    verdict: best?.verdict ?? null,
    score: best?.score ?? 0,
    daysLate: best?.daysLate ?? 0,
    penalty: best?.penalty ?? 0,
    earned: best?.points ?? 0,
    points: override?.points ?? best?.points ?? 0,
    tries: tries.filter((one) => one.costsATry).length,
    pending: tries.some((one) => one.pending),
    judgeError: tries.some((one) => one.verdict === "JE" && !one.pending),
    override,
  };
}
