import { groupedBy } from "../lists.js";
import { FULL_SCORE, type Group } from "../problems/problem.js";
import type { GroupResult, TestResult, Verdict } from "./verdict.js";

type Judged = Pick<TestResult, "verdict" | "credit">;

/** What one test has earned. */
interface Share {
  readonly points?: number;
  /** From 0 to 1; undefined while it has not been judged. */
  readonly credit?: number;
  /** It was just judged, and is not fully right. */
  readonly failed: boolean;
  /** Its checker accepted it, though it may have earned nothing. */
  readonly accepted?: boolean;
}

export const BEST_UNSOLVED_SCORE = 99.99;

export function creditOf({ verdict, credit }: Judged): number {
  return verdict === "AC" ? 1 : (credit ?? 0);
}

export function isPartlyRight(test: Judged): boolean {
  return test.verdict !== "AC" && creditOf(test) > 0;
}

/** To the ICPC format, an output that earns any part of the marks is accepted, even a part of nothing. */
export function isAccepted({ verdict, credit }: Judged): boolean {
  return verdict === "AC" || credit !== undefined;
}

/** What a test is shown as. */
export function lookOf(test: Judged): Verdict | "partial" {
  return isPartlyRight(test) ? "partial" : test.verdict;
}

/** The test that decides a verdict: the first to earn nothing, or else the first that is only partly right. */
export function decidingTest<Test extends Judged>(tests: readonly Test[]): Test | undefined {
  return tests.find((test) => creditOf(test) === 0) ?? tests.find(isPartlyRight);
}

/** Whether no later test of the group can change its score, or that of a group which requires it. */
export function endsGroup(aggregation: Group["aggregation"], test: Judged, metBy?: Group["metBy"]): boolean {
  if (aggregation === "sum" || metBy === "any") return false;
  if (metBy === "accepted") return !isAccepted(test);
  return aggregation === "min" ? creditOf(test) === 0 : test.verdict !== "AC";
}

/** Whether a test counts against the groups that require its own. */
export function isSetback(metBy: Group["metBy"], test: Judged): boolean {
  return metBy ? !isAccepted(test) : test.verdict !== "AC";
}

/** How many setbacks among a group's `size` tests block the groups that require it. */
export function setbacksToBlock(metBy: Group["metBy"], size: number): number {
  return metBy === "any" ? Math.max(1, size) : 1;
}

function isMet({ metBy }: Group, shares: readonly Share[]): boolean {
  const setbacks = shares.filter(({ credit = 0, accepted = credit > 0 }) => (metBy ? !accepted : credit < 1));
  return setbacks.length < setbacksToBlock(metBy, shares.length);
}

/** Looks things up by their group. */
export function byGroup<Item extends { readonly group: string }>(
  items: readonly Item[],
): (group: string) => readonly Item[] {
  const lists = groupedBy(items, ({ group }) => group);
  return (group) => lists.get(group) ?? [];
}

/** For each group, those that it requires, directly or through others. */
export function neededGroups(groups: readonly Group[]): Map<string, string[]> {
  const direct = new Map(groups.map(({ name, requires }) => [name, requires]));
  return new Map(
    groups.map(({ name }) => {
      const needed = new Set([name]);
      for (const other of needed) for (const next of direct.get(other) ?? []) needed.add(next);
      return [name, [...needed].slice(1)];
    }),
  );
}

/** The part of its score that a group earns when not all of its tests are fully right. */
function partEarned({ aggregation }: Group, shares: readonly Share[]): number {
  if (aggregation === "min") return shares.reduce((least, { credit = 0 }) => Math.min(least, credit), 1);
  if (aggregation !== "sum") return 0;
  const weighted = shares.some(({ points }) => points !== 0);
  const total = (worth: (share: Share) => number): number =>
    shares.reduce((sum, share) => sum + worth(share) * (weighted ? (share.points ?? 1) : 1), 0);
  return total(({ credit = 0 }) => credit) / total(() => 1);
}

/** A group scores by its own tests, provided that every group that it needs is met. */
export function scoreGroups(
  groups: readonly Group[],
  sharesOf: (group: string) => readonly Share[],
): GroupResult[] {
  const needs = neededGroups(groups);
  const passed = new Set(
    groups.map(({ name }) => name).filter((name) => sharesOf(name).every(({ credit }) => credit === 1)),
  );
  const met = new Set(groups.filter((group) => isMet(group, sharesOf(group.name))).map(({ name }) => name));
  return groups.map((group) => {
    const { name, score: maxScore } = group;
    const shares = sharesOf(name);
    const part = passed.has(name) ? 1 : partEarned(group, shares);
    if (part > 0 && needs.get(name)?.some((other) => !met.has(other)))
      return { name, outcome: "blocked", score: 0, maxScore };
    const unfinished = shares.some(({ failed }) => failed) ? "failed" : "open";
    return { name, outcome: passed.has(name) ? "passed" : unfinished, score: maxScore * part, maxScore };
  });
}

export function inHundredths(score: number): number {
  return Math.round(score * 100) / 100;
}

/** A partial credit for reading: never 0 or 100. */
export function percentOf(credit: number): number {
  return Math.min(99, Math.max(1, Math.round(credit * 100)));
}

/** The full score means solved all over the site, so no rounding may give it or take it away. */
export function totalScore(groups: readonly Group[], results: readonly GroupResult[]): number {
  const passed = new Set(results.filter(({ outcome }) => outcome === "passed").map(({ name }) => name));
  if (groups.every(({ name, score }) => score === 0 || passed.has(name))) {
    const failed = new Set(results.filter(({ outcome }) => outcome === "failed").map(({ name }) => name));
    return (
      FULL_SCORE - Math.max(0, ...groups.map(({ name, penalty = 0 }) => (failed.has(name) ? penalty : 0)))
    );
  }
  return Math.min(BEST_UNSOLVED_SCORE, inHundredths(results.reduce((sum, { score }) => sum + score, 0)));
}
