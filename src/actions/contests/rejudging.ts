import { type Actor, demand } from "../../rules/accounts/access.js";
import { programResult } from "../../rules/judging/programs.js";
import type { ContestRejudge, RejudgePreview, RejudgeWishes } from "../../rules/judging/rejudge.js";
import type { Result } from "../../rules/judging/verdict.js";
import { type Message, message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import type { OnProgress } from "../../rules/progress.js";
import { Refusal } from "../../rules/refusal.js";
import { problemsOfContest } from "../../store/contests/contests.js";
import { pinVersion } from "../../store/contests/judging.js";
import { insertJob, type JobOrder } from "../../store/judging/jobs.js";
import { problemById } from "../../store/problems/problems.js";
import { programsOfProblem } from "../../store/submissions/submissions.js";
import { previewMarks } from "../judging/preview-marks.js";
import { rescoreAnswers } from "../judging/rescore-answers.js";
import { previewJudge, updatedResult } from "../judging/update-result.js";
import { audit } from "../operations/audit.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { Task } from "../tasks.js";
import { contestChanged } from "./changed.js";
import { managedContest } from "./find.js";
import { labelledProblem } from "./labels.js";

export function planContestRejudge(
  site: Site,
  actor: Actor,
  slug: string,
  wishes: RejudgeWishes,
): ContestRejudge {
  const { contest } = managedContest(site, actor, slug);
  const all = problemsOfContest(site.db, contest.id);
  const chosen = wishes.problem ? [labelledProblem(all, wishes.problem)] : all;
  const targets = chosen.flatMap(({ problemId, versionId }) =>
    problemId === null || versionId === null
      ? []
      : { problemId, versionId: wishes.afresh ? versionId : problemById(site.db, problemId).versionId },
  );
  if (targets.length === 0) throw new Refusal("conflict", "judging.error.nothing");
  const labels = chosen.flatMap(({ problemId, label }) => (problemId === null ? [] : label));
  const what = message(wishes.afresh ? "judging.what.afresh" : "judging.what.latest", {
    labels: labels.join(", "),
  });
  return { contestId: contest.id, slug, wishes, targets, what };
}

function programsOf(
  site: Site,
  { contestId, targets, wishes }: ContestRejudge,
): { id: number; versionId: number }[] {
  return targets
    .flatMap(({ problemId, versionId }) =>
      programsOfProblem(
        site.db,
        problemId,
        !wishes.afresh && kindOf(fetchVersion(site, versionId).spec).handsOutTests,
      )
        .filter((program) => program.contestId === contestId)
        .map(({ id }) => ({ id, versionId })),
    )
    .sort((one, other) => one.id - other.id);
}

/** Stores nothing. The results that it finds are kept, so that applying gives exactly what was shown. */
export async function previewContestRejudge(
  site: Site,
  actor: Actor,
  plan: ContestRejudge,
  onProgress?: OnProgress,
  signal?: AbortSignal,
): Promise<RejudgePreview> {
  const results = new Map<number, Result>();
  const preview = await previewMarks(
    site,
    actor,
    programsOf(site, plan),
    async ({ id, versionId }, work, earlier) => {
      const job = { spec: fetchVersion(site, versionId).spec, work };
      // Not among the results to adopt, as rescoring also changes their attempt.
      if (work.kind === "answers") return (await rescoreAnswers(site, id, job.spec)).result;
      const result = plan.wishes.afresh
        ? programResult(job.spec, await (await previewJudge(site, job)).judge(job, { signal }))
        : (await updatedResult(site, job, earlier, { signal })).result;
      results.set(id, result);
      return result;
    },
    onProgress,
    signal,
  );
  return { ...preview, results };
}

/** Moves the contest to the plan's versions and queues its programs. Gives how many. */
export function applyContestRejudge(
  site: Site,
  actor: Actor,
  plan: ContestRejudge,
  previewed?: RejudgePreview,
): { queued: number; summary: Message } {
  const { slug, contestId, targets, wishes, what } = plan;
  const { manager } = managedContest(site, actor, slug);
  const queued = site.db.transaction(() => {
    if (JSON.stringify(planContestRejudge(site, actor, slug, wishes)) !== JSON.stringify(plan))
      throw new Refusal("conflict", "judging.error.outdated");
    for (const { problemId, versionId } of targets) pinVersion(site.db, contestId, problemId, versionId);
    const programs = programsOf(site, plan);
    for (const { id, versionId } of programs) {
      const result = previewed?.results?.get(id);
      const order: JobOrder = result
        ? { kind: "adopt", result }
        : { kind: wishes.afresh ? "judge" : "update" };
      insertJob(site.db, { lane: "contests", submissionId: id, versionId, order });
    }
    audit(site, manager, message("judging.audit", { slug, what }));
    return programs.length;
  });
  site.events.publish("jobs");
  contestChanged(site, contestId);
  return {
    queued,
    summary: message("rejudge.queued", { done: message("judging.applied", { what }), count: queued }),
  };
}

/** A preview, which is kept until `decideContestRejudge`. */
export class RejudgeTask extends Task<RejudgePreview, ContestRejudge> {}

export function startContestRejudge(
  site: Site,
  actor: Actor,
  slug: string,
  wishes: RejudgeWishes,
): Promise<void> {
  const plan = planContestRejudge(site, actor, slug, wishes);
  demand(actor, "instructor");
  const task = new RejudgeTask(site, actor.id, plan);
  return site.tasks.startAndWait(
    task,
    previewContestRejudge(site, actor, plan, task.onProgress, task.signal),
  );
}

/** Says how that went. Deciding again does nothing. */
export function decideContestRejudge(
  site: Site,
  actor: Actor,
  id: string,
  decision: "apply" | "discard",
): Message {
  const task = site.tasks.ownedBy(actor, RejudgeTask).find((each) => each.id === id);
  if (!task) return message("judging.error.gone");
  const { about: plan, result } = task;
  site.tasks.forget(id);
  if (decision === "discard") return message("judging.discarded");
  return applyContestRejudge(site, actor, plan, result).summary;
}
