import { type Account, type Actor, demand, maySeeProblem } from "../rules/access.js";
import {
  attemptGroups,
  carriedOver,
  dealInputs,
  holdsWithdrawnHandout,
  waitAfter,
  withHandoutsOf,
} from "../rules/attempts.js";
import type { Group } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { byGroup } from "../rules/scoring.js";
import type { GroupResult } from "../rules/verdict.js";
import { type Attempt, attemptById, insertAttempt, openAttemptOf, saveAttempt } from "../store/attempts.js";
import { type Problem, problemById } from "../store/problems.js";
import { demandWay, findProblem } from "./problems.js";
import type { Site } from "./site.js";
import { fetchVersion } from "./versions.js";

export interface AttemptGroup extends GroupResult {
  readonly label?: Group["label"];
  readonly aggregation?: Group["aggregation"];
  readonly countsWith?: string;
  readonly inputs: readonly {
    name: string;
    right: boolean;
    credit?: number;
    replaced: boolean;
    handout: boolean;
  }[];
}

export interface AttemptView {
  readonly id: number;
  readonly groups: readonly AttemptGroup[];
  /** The inputs still to be answered. */
  readonly open: readonly { name: string; group: string; credit?: number }[];
  readonly waitSeconds: number;
}

/** Takes up the current version's handed-out tests. The attempt moves to that version if all else is the same. */
export function withCurrentHandouts(site: Site, attempt: Attempt): Attempt {
  const pinned = fetchVersion(site, attempt.versionId);
  const current = fetchVersion(site, problemById(site.db, attempt.problemId).versionId);
  if (current.spec.outputOnly) {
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

/** A started attempt keeps its inputs, except a test that has been taken back. One on an output-only problem follows every version. */
function upToDate(site: Site, attempt: Attempt, problem: Problem): Attempt {
  if (attempt.closed || attempt.versionId === problem.versionId) return attempt;
  const { spec } = fetchVersion(site, problem.versionId);
  if (!attempt.started)
    return saveAttempt(site.db, { ...attempt, versionId: problem.versionId, inputs: dealInputs(spec) });
  if (!spec.outputOnly && !holdsWithdrawnHandout(attempt.inputs, spec)) return attempt;
  const updated = withCurrentHandouts(site, attempt);
  return saveAttempt(site.db, { ...updated, started: updated.inputs.length > 0 });
}

/** Inputs are their owner's alone: to anyone else, staff included, the attempt does not exist. */
export function ownAttempt(site: Site, account: Account, id: number): { attempt: Attempt; problem: Problem } {
  const attempt = attemptById(site.db, id);
  const problem = attempt && problemById(site.db, attempt.problemId);
  if (attempt?.userId !== account.id || !problem || !maySeeProblem(account, problem)) {
    throw new Refusal("not_found", "attempt.notFound");
  }
  return { attempt: upToDate(site, attempt, problem), problem };
}

export function secondsToWait(site: Site, attempt: Attempt): number {
  if (site.submissionsPerMinute === 0) return 0;
  return Math.max(0, Math.ceil((attempt.lastWrongAt + waitAfter(attempt.wrongAnswers) - site.now()) / 1000));
}

function viewOf(site: Site, attempt: Attempt): AttemptView {
  const { spec } = fetchVersion(site, attempt.versionId);
  const inputsOf = byGroup(attempt.inputs);
  const terms = new Map(spec.groups.map(({ name, label, aggregation }) => [name, { label, aggregation }]));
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
    })),
  }));
  const open = attempt.inputs
    .filter((input) => !input.right)
    .map(({ name, group, credit }) => ({ name, group, credit }));
  return { id: attempt.id, groups, open, waitSeconds: secondsToWait(site, attempt) };
}

export function currentAttempt(site: Site, account: Account, problem: Problem): AttemptView | undefined {
  const attempt = openAttemptOf(site.db, account.id, problem.id);
  return attempt && viewOf(site, upToDate(site, attempt, problem));
}

/** The actor's open attempt, made if there is none. Its inputs are generated when first fetched. */
export function openAttempt(site: Site, actor: Actor, slug: string): AttemptView {
  demand(actor, "student");
  const problem = findProblem(site, actor, slug);
  demandWay(problem, "answers");
  const { id: problemId, versionId } = problem;
  const inputs = dealInputs(fetchVersion(site, versionId).spec);
  return (
    currentAttempt(site, actor, problem) ??
    viewOf(site, insertAttempt(site.db, { userId: actor.id, problemId, versionId, inputs }))
  );
}
