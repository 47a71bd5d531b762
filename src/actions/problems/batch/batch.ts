import { setImmediate } from "node:timers/promises";
import { type Account, type Actor, demand } from "../../../rules/accounts/access.js";
import { counted, type Message, message } from "../../../rules/message.js";
import { checkLimit } from "../../../rules/problems/authoring/judging.js";
import { tagsAfter } from "../../../rules/problems/batch.js";
import { DIFFICULTY } from "../../../rules/problems/difficulty.js";
import type { OnProgress } from "../../../rules/progress.js";
import { Refusal } from "../../../rules/refusal.js";
import { checkedNumber } from "../../../rules/settings.js";
import { type Confirmable, demandConfirmation } from "../../confirming.js";
import { chosenCourseId } from "../../courses/private-problems.js";
import { type Based, revisionOf } from "../../revisions.js";
import type { Site } from "../../site.js";
import { knownLanguages } from "../../submissions/handing-in.js";
import { checkedTags } from "../authoring/texts.js";
import { lines } from "../tests/batch.js";
import { previewRejudge } from "../tests/preview.js";
import { type BatchChange, type BatchRow, changeOne, type Examined, examine } from "./row.js";

export const OUTDATED = "batch.error.outdated";

export interface Batch {
  readonly slugs: readonly string[];
  readonly change: BatchChange;
}

export interface BatchPlan {
  readonly rows: readonly BatchRow[];
  /** Of the problems as they were, and of all that happens to them. New submissions leave it as it is. */
  readonly revision: string;
}

export interface BatchDecision extends Based, Confirmable {
  /** Changes the others, where a refusal would stop them all. */
  readonly skipRefused?: boolean;
}

interface Watch {
  readonly onProgress?: OnProgress;
  readonly signal?: AbortSignal;
}

/** A value that would suit no problem is refused once, not for each of them. */
async function checkChange(site: Site, actor: Account, change: BatchChange): Promise<void> {
  const { timeLimitMs, memoryLimitMiB, languages, difficulty } = change;
  if (typeof difficulty === "number")
    checkedNumber(difficulty, DIFFICULTY, message("problem.settings.difficulty"));
  if (timeLimitMs !== undefined) checkLimit("time", timeLimitMs, undefined, 1000);
  if (memoryLimitMiB !== undefined) checkLimit("memory", memoryLimitMiB);
  checkedTags(tagsAfter([], change), []);
  chosenCourseId(site, actor, change.course);
  if (!languages?.length) return;
  const known = [...new Set((await knownLanguages(site)).map(({ id }) => id))];
  const language = languages.find((id) => !known.includes(id));
  if (language !== undefined)
    throw new Refusal("invalid", "program.unknownLanguage", { language, languages: known.join(", ") });
}

async function* examineEach(
  site: Site,
  actor: Account,
  { slugs, change }: Batch,
  { onProgress, signal }: Watch = {},
): AsyncGenerator<Examined> {
  await checkChange(site, actor, change);
  const distinct = [...new Set(slugs)];
  if (distinct.length === 0) throw new Refusal("invalid", "batch.error.noProblems");
  for (const [index, slug] of distinct.entries()) {
    onProgress?.(index, distinct.length);
    // Thousands of problems would keep every request out.
    await setImmediate();
    signal?.throwIfAborted();
    yield examine(site, actor, slug, change);
  }
}

function planOf(rows: readonly BatchRow[]): BatchPlan {
  const facts = rows
    .toSorted((one, other) => (one.slug < other.slug ? -1 : 1))
    .map(({ slug, basis, reason, differences, consequences }) => [
      slug,
      basis,
      reason,
      differences,
      consequences,
    ]);
  return { rows, revision: revisionOf(facts) };
}

/** What a batch would do now. Each change is really made and then undone, so that a preview meets every guard. */
export async function planBatch(site: Site, actor: Actor, batch: Batch, watch?: Watch): Promise<BatchPlan> {
  demand(actor, "instructor");
  const rows: BatchRow[] = [];
  for await (const examined of examineEach(site, actor, batch, watch))
    rows.push(site.db.rehearse(() => changeOne(site, actor, examined, batch.change)));
  return planOf(rows);
}

/** Tries the submissions that a plan would rejudge, and gives each of their problems its `preview`. */
export async function tryRejudges(
  site: Site,
  actor: Actor,
  { rows }: BatchPlan,
  { onProgress, signal }: Watch = {},
): Promise<void> {
  const total = rejudgedIn(rows);
  let before = 0;
  for (const row of rows) {
    if (!row.next) continue;
    const counter: OnProgress = (done) => onProgress?.(Math.min(before + done, total), total);
    row.preview = await previewRejudge(site, actor, { next: row.next }, counter, signal);
    before += row.rejudged;
  }
}

export function rejudgedIn(rows: readonly BatchRow[]): number {
  return rows.reduce((sum, { rejudged }) => sum + rejudged, 0);
}

export function refusalsIn(rows: readonly BatchRow[]): Message[] {
  return rows.flatMap(({ slug, reason }) => (reason ? message("batch.refusal", { slug, reason }) : []));
}

/** One sentence for each count that there is something to say about. */
export function batchSummary({ rows }: BatchPlan, tense: "would" | "did"): Message[] {
  const count = (wanted: BatchRow["outcome"]): number =>
    rows.filter(({ outcome }) => outcome === wanted).length;
  return [
    ...counted(`batch.${tense}.changed`, count("changed")),
    ...counted("batch.unchanged", count("unchanged")),
    ...counted(`batch.${tense}.refused`, count("refused")),
    ...counted(`batch.${tense}.rejudged`, rejudgedIn(rows)),
  ];
}

function demandAccepted({ rows, revision }: BatchPlan, decision: BatchDecision): void {
  if (decision.revision !== undefined && decision.revision !== revision)
    throw new Refusal("conflict", OUTDATED);
  const refusals = decision.skipRefused ? [] : refusalsIn(rows);
  if (refusals.length > 0) {
    const { key, values } = lines(message("batch.error.refused", { count: refusals.length }), refusals);
    throw new Refusal("conflict", key, values);
  }
  const [first, ...rest] = rows.flatMap(({ consequences }) => consequences);
  if (first) demandConfirmation(decision, [lines(first, rest)]);
}

/** Changes all of the problems or none, unless refused ones are to be skipped. Tests that `previewed` ran are not run again. */
export async function applyBatch(
  site: Site,
  actor: Actor,
  batch: Batch,
  decision: BatchDecision,
  previewed?: BatchPlan,
): Promise<BatchPlan> {
  demand(actor, "instructor");
  const examined: Examined[] = [];
  for await (const one of examineEach(site, actor, batch)) examined.push(one);
  const runs = new Map(previewed?.rows.map(({ slug, preview }) => [slug, preview?.runs]));
  const applied = site.db.transaction(() => {
    const plan = planOf(examined.map((one) => changeOne(site, actor, one, batch.change, runs.get(one.slug))));
    demandAccepted(plan, decision);
    return plan;
  });
  site.events.publish("problems", "jobs", "leaderboard");
  return applied;
}

/** Applies a batch or, in a dry run, says what that would do to the problems and to their submissions. */
export async function tryOrApplyBatch(
  site: Site,
  actor: Actor,
  batch: Batch,
  { dryRun, ...decision }: BatchDecision & { readonly dryRun?: boolean },
  watch?: Watch,
): Promise<BatchPlan> {
  if (!dryRun) return applyBatch(site, actor, batch, decision);
  const plan = await planBatch(site, actor, batch, { signal: watch?.signal });
  await tryRejudges(site, actor, plan, watch);
  return plan;
}
