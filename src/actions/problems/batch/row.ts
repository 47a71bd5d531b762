import type { Account } from "../../../rules/accounts/access.js";
import { phaseAt, windowOf } from "../../../rules/contests/phase.js";
import type { PreviewRuns, RejudgePreview } from "../../../rules/judging/rejudge.js";
import { counted, type Message, message, type Text } from "../../../rules/message.js";
import type { BATCH_OUTCOMES, BatchEdits, Difference } from "../../../rules/problems/batch.js";
import type { ProblemSpec } from "../../../rules/problems/problem.js";
import { judgesAlike, type State, stateOf } from "../../../rules/problems/states.js";
import { Refusal } from "../../../rules/refusal.js";
import { contestsWith } from "../../../store/contests/contests.js";
import { type Problem, problemById } from "../../../store/problems/problems.js";
import { versionById } from "../../../store/problems/versions.js";
import { followersOf } from "../../contests/pins.js";
import { courseOfProblem } from "../../courses/private-problems.js";
import type { Site } from "../../site.js";
import { exposureBySettings } from "../exposure.js";
import { findProblem } from "../problems.js";
import {
  described,
  emptyScoresFor,
  revisionOfSettings,
  type SettingsChange,
  saveChange,
} from "../settings.js";
import { fetchVersion } from "../versions.js";
import { keepsALanguage, saveEditsOf } from "./edits.js";

export type BatchChange = Omit<SettingsChange, "revision" | "confirm"> & BatchEdits;

/** What a batch does to one problem. */
export interface BatchRow {
  readonly slug: string;
  readonly title: Text;
  readonly outcome: (typeof BATCH_OUTCOMES)[number];
  /** Why it is refused. */
  readonly reason?: Message;
  /** Of the problem as it was found. */
  readonly basis?: unknown;
  readonly state?: State;
  readonly differences: readonly Difference[];
  /** These must be confirmed. */
  readonly consequences: readonly Message[];
  readonly notes: readonly Message[];
  /** How many submissions are rejudged. */
  readonly rejudged: number;
  /** The version that they are rejudged on, if there are any. */
  readonly next?: { readonly problemId: number; readonly spec: ProblemSpec };
  /** Set once they have been tried on it. */
  preview?: RejudgePreview;
}

/** What takes too long to find out inside a transaction. */
export interface Examined {
  readonly slug: string;
  readonly versionId?: number;
  readonly emptyScores?: ReadonlyMap<number, number>;
  readonly refusal?: Refusal;
}

export async function examine(
  site: Site,
  actor: Account,
  slug: string,
  change: BatchChange,
): Promise<Examined> {
  try {
    const problem = findProblem(site, actor, slug);
    const { versionId } = problem;
    const { spec } = fetchVersion(site, versionId);
    if (!spec.unitTests && !(await keepsALanguage(site, spec, change)))
      throw new Refusal("conflict", "batch.error.noLanguage");
    return { slug, versionId, emptyScores: await emptyScoresFor(site, problem, change) };
  } catch (error) {
    if (error instanceof Refusal) return { slug, refusal: error };
    throw error;
  }
}

function settingDifferences(site: Site, before: Problem, after: Problem): Difference[] {
  const shown = (problem: Problem): { field: string; setting: Message; state: Text }[] => [
    ...described(problem),
    {
      field: "course",
      setting: message("scope.field.label"),
      state: courseOfProblem(site, problem)?.slug ?? message("scope.field.shared"),
    },
  ];
  const earlier = shown(before);
  return shown(after).flatMap(({ field, setting, state }, index) => {
    const was = earlier[index]?.state ?? "";
    return JSON.stringify(was) === JSON.stringify(state) ? [] : { field, setting, before: was, after: state };
  });
}

type VersionEffects = Pick<BatchRow, "consequences" | "notes" | "rejudged" | "next">;
const NO_EFFECTS: VersionEffects = { consequences: [], notes: [], rejudged: 0 };

function versionEffects(site: Site, { id, slug, versionId }: Problem): VersionEffects {
  const nextId = problemById(site.db, id).versionId;
  if (nextId === versionId) return NO_EFFECTS;
  // Not through the cache: the transaction may yet roll back, and the id be used again.
  const { spec } = versionById(site.db, nextId);
  const was = fetchVersion(site, versionId).spec;
  const rejudged = judgesAlike(was, spec) ? 0 : followersOf(site, id, spec).programs.length;
  const limits = (["timeLimitMs", "memoryLimitMiB"] as const).filter((limit) => was[limit] !== spec[limit]);
  const exceptions = spec.tests.filter((test) => limits.some((limit) => test[limit]));
  return {
    consequences: contestsWith(site.db, id, site.now())
      .filter((contest) => phaseAt(windowOf(contest), site.now()) !== "upcoming")
      .map(({ title }) => message("batch.inContest", { slug, title })),
    notes: counted("batch.ownLimits", exceptions.length),
    rejudged,
    next: rejudged > 0 ? { problemId: id, spec } : undefined,
  };
}

/**
 * Changes one problem wholly, or else not at all and says why. The caller asks about the consequences, and
 * rolls its transaction back unless they are accepted.
 */
export function changeOne(
  site: Site,
  actor: Account,
  { slug, versionId, emptyScores = new Map(), refusal }: Examined,
  change: BatchChange,
  previewed?: PreviewRuns,
): BatchRow {
  let title: Text = slug;
  try {
    const before = findProblem(site, actor, slug);
    title = before.title;
    if (refusal) throw refusal;
    if (before.versionId !== versionId) throw new Refusal("conflict", "tests.error.stale");
    return site.db.transaction((): BatchRow => {
      // Settings go first, since they read the version through the cache.
      const after = saveChange(site, actor, slug, { ...change, confirm: true }, emptyScores);
      const differences = [
        ...settingDifferences(site, before, after),
        ...saveEditsOf(site, actor, slug, change, previewed),
      ];
      const effects = versionEffects(site, before);
      return {
        ...effects,
        slug,
        title,
        outcome: differences.length > 0 ? "changed" : "unchanged",
        basis: [before.id, versionId, before.tags, revisionOfSettings(before)],
        state: stateOf(after),
        differences,
        consequences: [...exposureBySettings(site, before, after), ...effects.consequences],
      };
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...NO_EFFECTS, slug, title, outcome: "refused", reason: error.reason, differences: [] };
  }
}
