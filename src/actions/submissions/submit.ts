import type { Account } from "../../rules/accounts/access.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { MINUTE_MS } from "../../rules/durations.js";
import { Refusal, TooSoon } from "../../rules/refusal.js";
import { insertJob } from "../../store/judging/jobs.js";
import {
  insertSubmission,
  nthLatestSubmissionTime,
  type Submission,
} from "../../store/submissions/submissions.js";
import { submissionChanged } from "../contests/changed.js";
import { alsoEnteredIn } from "../contests/entry.js";
import { deriveWithholding } from "../contests/withholding.js";
import { demandTry } from "../courses/homework/standing.js";
import type { ContestEntry, MetProblem } from "../problems/problem-for.js";
import { demandWay } from "../problems/problems.js";
import type { Site } from "../site.js";

type NewSubmission = Pick<Submission, "attemptId" | "work"> & {
  readonly problem: MetProblem;
  readonly entry: ContestEntry | undefined;
  readonly versionId: number;
};

export interface Receipt {
  readonly id: number;
  /** The slug of the contest that it was entered in. */
  readonly contest?: string;
}

export function refuseIfTooFrequent(site: Site, account: Account): void {
  if (site.submissionsPerMinute === 0) return;
  const oldest = nthLatestSubmissionTime(site.db, account.id, site.submissionsPerMinute);
  const waitMs = oldest === undefined ? 0 : oldest + MINUTE_MS - site.now();
  if (waitMs > 0) throw new TooSoon("attempt.tooFrequent", Math.ceil(waitMs / 1000));
}

function store(
  site: Site,
  account: Account,
  submission: NewSubmission & { readonly copied?: boolean },
  createdAt: number,
): number {
  const { problem, entry, versionId, attemptId, work, copied } = submission;
  const id = insertSubmission(site.db, {
    userId: account.id,
    viewsAsStudent: account.viewsAsStudent,
    participantId: entry?.participant.id ?? null,
    problemId: problem.id,
    attemptId,
    work,
    createdAt,
    copied,
  });
  // The standings of a contest that shows results would give away what another one hides.
  if (deriveWithholding(site, id) === "owner" && entry && !FORMATS[entry.contest.scoring].hidesResults)
    throw new Refusal("conflict", "submissions.hiddenElsewhere", { title: entry.contest.title });
  const lane = work.kind === "answers" ? "answers" : "programs";
  insertJob(site.db, { lane, submissionId: id, versionId, order: { kind: "judge" } });
  return id;
}

/**
 * The one way in: a submission and its job are stored together, pinned to a version.
 * `admit` runs inside the transaction, so what it checks holds at `now`, the moment of submission.
 */
export function submit(site: Site, account: Account, admit: (now: number) => NewSubmission): Receipt {
  const { copies, ...receipt } = site.db.transaction(() => {
    refuseIfTooFrequent(site, account);
    const createdAt = site.now();
    const admitted = admit(createdAt);
    const { problem, entry, work } = admitted;
    demandWay(problem, work.kind);
    demandTry(site, account, problem, work.kind);
    const id = store(site, account, admitted, createdAt);
    const others = work.kind === "program" ? alsoEnteredIn(site, problem, entry) : [];
    const copies = others.map((other) =>
      store(
        site,
        account,
        { ...admitted, entry: other, versionId: other.versionId, copied: true },
        createdAt,
      ),
    );
    return { id, contest: entry?.contest.slug, copies };
  });
  site.events.publish("jobs");
  for (const id of [receipt.id, ...copies]) submissionChanged(site, id);
  return receipt;
}
