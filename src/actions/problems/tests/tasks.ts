import { digestsIn } from "../../../queue/supplies.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import type { Hardening } from "../../../rules/judging/hardening.js";
import type { PlannedChange, RejudgePreview } from "../../../rules/judging/rejudge.js";
import type { Drawing } from "../../../rules/problems/drawing.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import type { TestChange, TestOutcome } from "../../../rules/problems/tests/changes.js";
import { Refusal } from "../../../rules/refusal.js";
import { programsOfProblem } from "../../../store/submissions/submissions.js";
import type { Site } from "../../site.js";
import { Task } from "../../tasks.js";
import { applyTestChange, planTestChange } from "./apply.js";
import { previewRejudge } from "./preview.js";

/** What hardening found, by submission. `names` and `drawings` go with its tests, whose texts are cut short. */
export interface Findings extends Hardening<{ readonly submission: number; readonly user: string }> {
  readonly names: readonly string[];
  readonly drawings?: readonly (Drawing | undefined)[];
}

/** With a preview, the change waits for `decideTestTask`. */
type Ending =
  | { readonly outcome: TestOutcome; readonly preview?: undefined }
  | { readonly preview: RejudgePreview; readonly outcome?: undefined };

export type TypedFields = Readonly<Record<string, unknown>>;

/** A change of tests that was started from a form. To stop it is to discard the change. */
export class TestTask extends Task<Ending> {
  /** To show again if the change is refused. */
  typed?: TypedFields;
  /** Set while missing tests are looked for. */
  search?: { readonly slug: string };
  findings?: Findings;
  /** Set once the change is prepared, if programs are to be tried on it; `done` and `total` then count those. */
  proposal?: { readonly change: TestChange; readonly plan: PlannedChange };

  /** Its search or proposal can still be discarded. */
  get isUndecided(): boolean {
    return Boolean(this.status === "running" ? (this.search ?? this.proposal) : this.result?.preview);
  }
}

export type Preparation = (task: TestTask) => TestChange | Promise<TestChange>;

function apply(site: Site, actor: Actor, task: TestTask, change: TestChange): Ending {
  const outcome = applyTestChange(site, actor, change, task.result?.preview?.runs);
  task.typed = task.proposal = undefined;
  return { outcome };
}

/** A change that concerns no program is applied; any other is previewed. */
async function advance(site: Site, actor: Actor, task: TestTask, prepare: Preparation): Promise<Ending> {
  const change = await prepare(task);
  task.signal.throwIfAborted();
  const plan = planTestChange(site, actor, change);
  if (
    !plan.next ||
    programsOfProblem(site.db, plan.next.problemId, kindOf(plan.next.spec).handsOutTests).length === 0
  )
    return apply(site, actor, task, change);
  task.proposal = { change, plan };
  return { preview: await previewRejudge(site, actor, plan, task.onProgress, task.signal) };
}

/** An early refusal is thrown. */
export async function startTestTask(
  site: Site,
  actor: Actor,
  prepare: Preparation,
  typed?: TypedFields,
): Promise<TestTask> {
  demand(actor, "instructor");
  const task = new TestTask(site, actor.id);
  task.typed = typed;
  await site.tasks.startAndWait(task, advance(site, actor, task, prepare));
  return task;
}

export function findTestTask(site: Site, actor: Actor, id: string): TestTask | undefined {
  return site.tasks.ownedBy(actor, TestTask).find((task) => task.id === id);
}

export function undecidedTestTasks(site: Site, actor: Actor, slug: string): TestTask[] {
  return site.tasks
    .ownedBy(actor, TestTask)
    .filter((task) => task.isUndecided && (task.search ?? task.proposal?.change)?.slug === slug);
}

/** Tests that wait for a decision are named only in this process's memory. The mark keeps them from any tidying. */
export function markProposedTests(site: Site): void {
  for (const { isUndecided, proposal } of site.tasks.all(TestTask)) {
    if (isUndecided && proposal) for (const digest of digestsIn(proposal.change)) site.blobs.has(digest);
  }
}

/** Applies or discards a proposal, or stops a search. The task then tells how that went; deciding again does nothing. */
export function decideTestTask(site: Site, actor: Actor, id: string, decision: "apply" | "discard"): void {
  const task = findTestTask(site, actor, id);
  if (!task?.isUndecided) return;
  try {
    if (decision === "discard") task.stop();
    else if (task.proposal) task.finish(apply(site, actor, task, task.proposal.change));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    task.fail(error);
  }
}
