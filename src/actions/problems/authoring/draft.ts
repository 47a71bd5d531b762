import { isDeepStrictEqual } from "node:util";
import { type Account, type Actor, demand } from "../../../rules/accounts/access.js";
import type { PreviewRuns } from "../../../rules/judging/rejudge.js";
import { type Message, message } from "../../../rules/message.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import type { BuiltProblem, ProblemSpec } from "../../../rules/problems/problem.js";
import { untestedGroups } from "../../../rules/problems/states.js";
import { type TestEdits, withEdits } from "../../../rules/problems/tests/edits.js";
import { Refusal } from "../../../rules/refusal.js";
import {
  contentOf,
  hasSubmissions,
  materialsOf,
  type Problem,
  saveEdits,
  testSourcesOf,
} from "../../../store/problems/problems.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { findProblem } from "../problems.js";
import { changeWays } from "../settings.js";
import { storeProblem } from "../versions.js";

/** A problem as it is stored. `spec` is without the `edits` of its tests, and `current` is with them. */
export interface EditedProblem extends BuiltProblem {
  readonly problem: Problem;
  readonly edits: TestEdits;
  readonly current: ProblemSpec;
}

export type Changes = Partial<Pick<EditedProblem, "content" | "spec" | "materials" | "edits">>;

export function readDraft(site: Site, actor: Actor, slug: string): EditedProblem {
  demand(actor, "instructor");
  const problem = findProblem(site, actor, slug);
  const { packageSpec: spec, edits } = testSourcesOf(site.db, problem.id);
  const [content, materials] = [contentOf(site.db, problem.id), materialsOf(site.db, problem.id)];
  return { problem, content, materials, spec, edits, current: withEdits(spec, edits) };
}

export function editableDraft(site: Site, actor: Actor, slug: string): EditedProblem {
  const draft = readDraft(site, actor, slug);
  if (draft.problem.origin === "folder") throw new Refusal("conflict", "edit.folder.about");
  return draft;
}

/** For slow work that was done on `read`, outside the transaction. */
export function demandSameVersion(read: EditedProblem, now: EditedProblem): void {
  if (read.problem.versionId !== now.problem.versionId) throw new Refusal("conflict", "tests.error.stale");
}

function isSameJson(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));
}

/** As `saveDraft`, inside the caller's transaction, after which the caller publishes the events. */
export function changeDraft(
  site: Site,
  actor: Account,
  slug: string,
  what: Message,
  change: (draft: EditedProblem) => Changes,
  { open = editableDraft, previewed }: { open?: typeof readDraft; previewed?: PreviewRuns },
): void {
  const draft = open(site, actor, slug);
  const changed = Object.entries(change(draft)).filter(
    ([part, value]) => !isSameJson(value, draft[part as keyof Changes]),
  );
  if (changed.length === 0) return;
  const { problem, content, spec, materials, edits }: EditedProblem = {
    ...draft,
    ...Object.fromEntries(changed),
  };
  const [group] = untestedGroups(withEdits(spec, edits)).filter(
    (name) => !untestedGroups(draft.current).includes(name),
  );
  if (group !== undefined && (!problem.hidden || hasSubmissions(site.db, problem.id)))
    throw new Refusal("conflict", "edit.error.untestedGroup", { group });
  saveEdits(site.db, problem.id, edits);
  if (kindOf(draft.spec).onlyWay && !kindOf(spec).onlyWay) changeWays(site, problem, "both");
  const origin = problem.origin === "folder" ? "folder" : "browser";
  storeProblem(site, actor, { slug, origin, change: what, previewed }, { content, spec, materials });
  audit(site, actor, message("tests.audit", { slug, what }));
}

/**
 * Applies a change to the problem as it is inside the transaction. One that changes nothing leaves no trace.
 * With `readDraft` to `open` it, a problem that follows a folder is changed too, and goes on following it.
 */
export function saveDraft(
  site: Site,
  actor: Actor,
  slug: string,
  what: Message,
  change: (draft: EditedProblem) => Changes,
  open = editableDraft,
): void {
  demand(actor, "instructor");
  site.db.transaction(() => changeDraft(site, actor, slug, what, change, { open }));
  site.events.publish("problems", "jobs", "leaderboard");
}
