import type { Actor } from "../../rules/accounts/access.js";
import type { ContestProblem } from "../../rules/contests/contest.js";
import { problemsOfContest } from "../../store/contests/contests.js";
import { type QueueState, queueOfContest } from "../../store/contests/judging.js";
import { asOverseer } from "../../store/courses/oversight.js";
import { problemById } from "../../store/problems/problems.js";
import { type FailedSubmission, failedSubmissions } from "../../store/submissions/submissions.js";
import { withKnownNames } from "../accounts/privacy/names.js";
import { ERRORS_SHOWN, queueRejudge } from "../judging/rejudge.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { managedContest, type Visit, visitOf } from "./find.js";
import { RejudgeTask } from "./rejudging.js";

interface ContestJudging {
  readonly visit: Visit;
  readonly queue: QueueState & { readonly longestWaitSeconds: number };
  readonly errors: readonly FailedSubmission[];
  /** With the numbers of the contest's version and of the problem's latest. */
  readonly problems: readonly (ContestProblem & { readonly version: number; readonly latest: number })[];
  /** The actor's latest rejudge that is neither applied nor discarded. */
  readonly task?: RejudgeTask;
}

export function contestJudging(site: Site, actor: Actor, slug: string): ContestJudging {
  const { contest, manager } = managedContest(site, actor, slug);
  const now = site.now();
  const queue = queueOfContest(site.db, contest.id, now);
  const problems = problemsOfContest(site.db, contest.id).flatMap((problem) => {
    const { problemId, versionId } = problem;
    if (problemId === null || versionId === null) return [];
    const latest = fetchVersion(site, problemById(site.db, problemId).versionId).number;
    return { ...problem, version: fetchVersion(site, versionId).number, latest };
  });
  return {
    visit: visitOf(site, actor, contest),
    queue: { ...queue, longestWaitSeconds: Math.ceil((now - (queue.oldestAt ?? now)) / 1000) },
    errors: withKnownNames(
      site,
      actor,
      failedSubmissions(site.db, asOverseer(manager, now), ERRORS_SHOWN, contest.id),
    ),
    problems,
    task: site.tasks.ownedBy(manager, RejudgeTask).find(({ about }) => about.contestId === contest.id),
  };
}

/** Queues again one submission that the judge failed on, or all of the contest's. Gives how many. */
export function retryJudgeErrors(site: Site, actor: Actor, slug: string, only?: number): number {
  const { contest, manager } = managedContest(site, actor, slug);
  const ids = site.db.transaction(() => {
    const failed = failedSubmissions(
      site.db,
      asOverseer(manager, site.now()),
      Number.MAX_SAFE_INTEGER,
      contest.id,
    )
      .map(({ id }) => id)
      .filter((id) => only === undefined || id === only);
    for (const id of failed) queueRejudge(site, manager, id);
    return failed;
  });
  site.events.publish("jobs", ...ids.map((id) => `submission:${id}` as const));
  return ids.length;
}
