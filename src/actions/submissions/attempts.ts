import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import type { Contest } from "../../rules/contests/contest.js";
import { byGroup } from "../../rules/judging/scoring.js";
import type { GroupResult } from "../../rules/judging/verdict.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import type { Group } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import {
  attemptGroups,
  carriedOver,
  dealInputs,
  holdsWithdrawnHandout,
  mended,
  waitAfter,
  withHandoutsOf,
} from "../../rules/submissions/attempts.js";
import { takes } from "../../rules/submissions/work.js";
import { participantOfUser } from "../../store/contests/participants.js";
import { pinnedVersionId } from "../../store/contests/placings.js";
import { wasAnsweredBefore } from "../../store/courses/duties.js";
import { problemById } from "../../store/problems/problems.js";
import {
  type Attempt,
  attemptById,
  closeAttempt,
  insertAttempt,
  openAttemptsOf,
  saveAttempt,
} from "../../store/submissions/attempts.js";
import { contestOfAttempt, isBlind, standingAnswers, takesOnlyWhole } from "../contests/attempts.js";
import { entryFor } from "../contests/entry.js";
import { type ContestEntry, type MetProblem, problemFor } from "../problems/problem-for.js";
import { demandWay, findProblem } from "../problems/problems.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";

interface AttemptGroup extends GroupResult {
  readonly label?: Group["label"];
  readonly aggregation?: Group["aggregation"];
  readonly countsWith?: string;
  readonly inputs: readonly {
    name: string;
    right: boolean;
    credit?: number;
    replaced: boolean;
    handout: boolean;
    /** An output for it stands, where results are hidden. */
    sent: boolean;
  }[];
}

export interface AttemptView {
  readonly id: number;
  readonly groups: readonly AttemptGroup[];
  /** The inputs still to be answered. */
  readonly open: readonly { name: string; group: string; credit?: number }[];
  readonly waitSeconds: number;
  readonly contest?: Contest;
  /** Results are hidden, so nothing in it depends on them. */
  readonly blind: boolean;
  /** A submission must answer every open input. */
  readonly whole: boolean;
}

/** The version that an attempt follows: its contest's, or else its problem's. */
function followedVersionId(site: Site, { participantId, problemId, versionId }: Attempt): number {
  if (participantId === null) return problemById(site.db, problemId).versionId;
  return pinnedVersionId(site.db, participantId, problemId) ?? versionId;
}

/** Takes up the current version's handed-out tests. The attempt moves to that version if all else is the same. */
export function withCurrentHandouts(site: Site, attempt: Attempt): Attempt {
  const pinned = fetchVersion(site, attempt.versionId);
  const current = fetchVersion(site, followedVersionId(site, attempt));
  if (kindOf(current.spec).handsOutTests) {
    if (current.id === pinned.id) return attempt;
    return {
      ...attempt,
      versionId: current.id,
      inputs: carriedOver(attempt.inputs, pinned.spec, current.spec),
    };
  }
  const [before, after] = [pinned, current].map(({ spec }) => JSON.stringify({ ...spec, tests: [] }));
  return {
    ...attempt,
    versionId: before === after ? current.id : pinned.id,
    inputs: withHandoutsOf(attempt.inputs, pinned.spec.groups, current.spec),
  };
}

/** A started attempt keeps its inputs, except a test that has been taken back, and takes up mended answers. One on an output-only problem follows every version. */
function upToDate(site: Site, attempt: Attempt): Attempt {
  const versionId = followedVersionId(site, attempt);
  if (attempt.closed || attempt.versionId === versionId) return attempt;
  const { spec } = fetchVersion(site, versionId);
  if (!attempt.started) return saveAttempt(site.db, { ...attempt, versionId, inputs: dealInputs(spec) });
  if (!kindOf(spec).handsOutTests && !holdsWithdrawnHandout(attempt.inputs, spec)) {
    const was = fetchVersion(site, attempt.versionId).spec;
    const inputs = kindOf(was).handsOutTests ? undefined : mended(attempt.inputs, was, spec);
    return inputs ? saveAttempt(site.db, { ...attempt, versionId, inputs }) : attempt;
  }
  const updated = withCurrentHandouts(site, attempt);
  return saveAttempt(site.db, { ...updated, started: updated.inputs.length > 0 });
}

function isOwner(site: Site, account: Account, attempt: Attempt): boolean {
  const contest = contestOfAttempt(site, attempt);
  if (!contest) return attempt.userId === account.id;
  return participantOfUser(site.db, contest.id, account.id)?.id === attempt.participantId;
}

/** Inputs are their owner's, or their team's, alone: to anyone else, staff included, the attempt does not exist. */
export function ownAttempt(
  site: Site,
  account: Account,
  id: number,
  now = site.now(),
): { attempt: Attempt; problem: MetProblem } {
  const attempt = attemptById(site.db, id);
  const problem = attempt && problemFor(site, account, problemById(site.db, attempt.problemId), now);
  if (!attempt || !problem || !isOwner(site, account, attempt)) {
    throw new Refusal("not_found", "attempt.notFound");
  }
  return { attempt: upToDate(site, attempt), problem };
}

/** Practice that was answered before an assignment opened would bring its groups into the homework. */
export function predatesHomework(site: Site, attempt: Attempt, { assignments }: MetProblem): boolean {
  return (
    attempt.participantId === null &&
    assignments.some(
      ({ opensAt, ways }) => takes(ways, "answers") && wasAnsweredBefore(site.db, attempt, opensAt),
    )
  );
}

export function secondsToWait(site: Site, attempt: Attempt): number {
  if (site.submissionsPerMinute === 0) return 0;
  return Math.max(0, Math.ceil((attempt.lastWrongAt + waitAfter(attempt.wrongAnswers) - site.now()) / 1000));
}

function viewOf(site: Site, attempt: Attempt): AttemptView {
  const { spec } = fetchVersion(site, attempt.versionId);
  const inputsOf = byGroup(attempt.inputs);
  const terms = new Map(spec.groups.map(({ name, label, aggregation }) => [name, { label, aggregation }]));
  const sent = new Set(standingAnswers(site, attempt).map(({ name }) => name));
  const groups = attemptGroups(spec, attempt.inputs).map((group) => ({
    ...group,
    ...terms.get(group.name),
    countsWith: spec.personal.find((personal) => personal.group === group.name)?.countsWith,
    inputs: inputsOf(group.name).map((input) => ({
      name: input.name,
      right: input.right,
      credit: input.credit,
      replaced: input.round > 1,
      handout: "handout" in input,
      sent: sent.has(input.name),
    })),
  }));
  const open = attempt.inputs
    .filter((input) => !input.right)
    .map(({ name, group, credit }) => ({ name, group, credit }));
  const contest = contestOfAttempt(site, attempt);
  return {
    id: attempt.id,
    groups,
    open,
    waitSeconds: secondsToWait(site, attempt),
    contest,
    whole: takesOnlyWhole(contest),
    blind: isBlind(site, attempt),
  };
}

export function currentAttempt(
  site: Site,
  account: Account,
  problem: MetProblem,
  entry: ContestEntry | undefined,
): AttemptView | undefined {
  const attempt = openAttemptsOf(site.db, account.id, problem.id).find(
    ({ participantId }) => participantId === (entry?.participant.id ?? null),
  );
  if (!attempt) return undefined;
  if (!predatesHomework(site, attempt, problem)) return viewOf(site, upToDate(site, attempt));
  closeAttempt(site.db, attempt.id);
  return undefined;
}

/** The actor's open attempt, made if there is none. Its inputs are generated when first fetched. */
export function openAttempt(site: Site, actor: Actor, slug: string, contest?: string): AttemptView {
  demand(actor, "student");
  const problem = findProblem(site, actor, slug);
  const entry = entryFor(site, actor, problem, contest);
  demandWay(problem, "answers");
  const { versionId } = entry ?? problem;
  const owner = { userId: actor.id, participantId: entry?.participant.id ?? null };
  const inputs = dealInputs(fetchVersion(site, versionId).spec);
  return (
    currentAttempt(site, actor, problem, entry) ??
    viewOf(site, insertAttempt(site.db, { ...owner, problemId: problem.id, versionId, inputs }))
  );
}
