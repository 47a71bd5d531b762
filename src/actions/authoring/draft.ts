import { isDeepStrictEqual } from "node:util";
import { type Actor, demand } from "../../rules/access.js";
import { type Message, message } from "../../rules/message.js";
import type { BuiltProblem, ProblemSpec } from "../../rules/problem.js";
import { onlyWay, untestedGroups } from "../../rules/problem-states.js";
import { Refusal } from "../../rules/refusal.js";
import { type TestEdits, withEdits } from "../../rules/test-edits.js";
import { insertAuditEntry } from "../../store/audit.js";
import {
  contentOf,
  hasSubmissions,
  materialsOf,
  type Problem,
  saveEdits,
  testSourcesOf,
} from "../../store/problems.js";
import { changeWays } from "../problem-settings.js";
import { findProblem } from "../problems.js";
import type { Site } from "../site.js";
import { storeProblem } from "../versions.js";

/** A problem as it is stored. `spec` is without the `edits` of its tests, and `current` is with them. */
export interface Draft extends BuiltProblem {
  readonly problem: Problem;
  readonly edits: TestEdits;
  readonly current: ProblemSpec;
}

export type Changes = Partial<Pick<Draft, "content" | "spec" | "materials" | "edits">>;

export function readDraft(site: Site, actor: Actor, slug: string): Draft {
  demand(actor, "instructor");
  const problem = findProblem(site, actor, slug);
  const { packageSpec: spec, edits } = testSourcesOf(site.db, problem.id);
  const [content, materials] = [contentOf(site.db, problem.id), materialsOf(site.db, problem.id)];
  return { problem, content, materials, spec, edits, current: withEdits(spec, edits) };
}

export function editableDraft(site: Site, actor: Actor, slug: string): Draft {
  const draft = readDraft(site, actor, slug);
  if (draft.problem.origin === "folder") throw new Refusal("conflict", "edit.folder.about");
  return draft;
}

/** For slow work that was done on `read`, outside the transaction. */
export function demandSameVersion(read: Draft, now: Draft): void {
  if (read.problem.versionId !== now.problem.versionId) throw new Refusal("conflict", "tests.error.stale");
}

function isSameJson(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));
}

/** Applies a change to the problem as it is inside the transaction. One that changes nothing leaves no trace. */
export function saveDraft(
  site: Site,
  actor: Actor,
  slug: string,
  what: Message,
  change: (draft: Draft) => Changes,
): void {
  demand(actor, "instructor");
  site.db.transaction(() => {
    const draft = editableDraft(site, actor, slug);
    const changed = Object.entries(change(draft)).filter(
      ([part, value]) => !isSameJson(value, draft[part as keyof Changes]),
    );
    if (changed.length === 0) return;
    const { problem, content, spec, materials, edits }: Draft = { ...draft, ...Object.fromEntries(changed) };
    const [group] = untestedGroups(withEdits(spec, edits)).filter(
      (name) => !untestedGroups(draft.current).includes(name),
    );
    if (group !== undefined && (!problem.hidden || hasSubmissions(site.db, problem.id)))
      throw new Refusal("conflict", "edit.error.untestedGroup", { group });
    saveEdits(site.db, problem.id, edits);
    if (onlyWay(draft.spec) && !onlyWay(spec)) changeWays(site, problem, "both");
    storeProblem(site, actor, { slug, origin: "browser", change: what }, { content, spec, materials });
    insertAuditEntry(site.db, actor, message("tests.audit", { slug, what }), site.now());
  });
  site.events.publish("problems", "jobs", "leaderboard");
}
