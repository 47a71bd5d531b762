import { isDeepStrictEqual } from "node:util";
import { emptyProgramFinding } from "../../packages/empty-program.js";
import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { type Change, fieldsOf } from "../../rules/fields.js";
import { HELP_KINDS } from "../../rules/judging/help.js";
import { type Message, message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import {
  changedSettings,
  type ProblemSettings,
  type problemSettings,
  settingsBesideState,
} from "../../rules/problems/settings.js";
import { stateOf, untestedGroups } from "../../rules/problems/states.js";
import { Refusal } from "../../rules/refusal.js";
import type { Ways } from "../../rules/submissions/work.js";
import { type Problem, saveSettings } from "../../store/problems/problems.js";
import { refreshBestScoresOfProblem } from "../../store/submissions/best-scores.js";
import { type Confirmable, demandConfirmation } from "../confirming.js";
import { protectFromSettings } from "../courses/homework/protection.js";
import { moveProblem } from "../courses/private-problems.js";
import { audit } from "../operations/audit.js";
import { type Based, demandRevision, revisionOf } from "../revisions.js";
import type { Site } from "../site.js";
import { demandNoEmbargo } from "./embargo.js";
import { emptyScoreOf } from "./empty-program.js";
import { exposureBySettings } from "./exposure.js";
import { findProblem } from "./problems.js";
import { fetchVersion } from "./versions.js";

export const EMPTY_SCORES = "edit.empty.refused";

export type SettingsChange = Change<typeof problemSettings> &
  Based &
  Confirmable & {
    /** The slug of the course that it is private to. Null or blank shares it. */
    readonly course?: string | null;
    /** Confirms publishing a problem on which an empty program scores. */
    readonly allowEmpty?: boolean;
  };

/** Each setting's name and state, for the audit log and for previews. */
export function described(settings: ProblemSettings): { field: string; setting: Message; state: Message }[] {
  const stateIn = (name: string, value: unknown): Message => {
    if (typeof value === "boolean") return message(`problem.settings.${value ? "on" : "off"}`);
    if (typeof value === "number") return message("site.error.plain", { text: String(value) });
    return message(`problem.${name}.${value ?? "none"}`);
  };
  return [
    { field: "state", setting: message("problem.state.label"), state: stateIn("state", stateOf(settings)) },
    ...fieldsOf(settingsBesideState).flatMap(({ name, kind }) =>
      kind === "help"
        ? HELP_KINDS.map((help) => ({
            field: `help.${help}`,
            setting: message(`help.kind.${help}`),
            state: stateIn(help, settings.help[help]),
          }))
        : {
            field: name,
            setting: message(`problem.settings.${name}`),
            state: stateIn(name, Reflect.get(settings, name)),
          },
    ),
  ];
}

/** Call it inside a transaction. */
export function changeWays(site: Site, problem: Problem, ways: Ways): void {
  saveSettings(site.db, problem.id, { ways });
  refreshBestScoresOfProblem(site.db, problem.id);
}

function checkSettings(site: Site, before: Problem, after: ProblemSettings): void {
  const { spec } = fetchVersion(site, before.versionId);
  const [group] = untestedGroups(spec);
  if (!after.hidden && group !== undefined) {
    const key = spec.tests.length === 0 ? "problem.state.needsTests" : "problem.state.needsGroup";
    throw new Refusal("conflict", key, { group });
  }
  if (before.hidden && !after.hidden) demandNoEmbargo(site, before.id);
  const only = kindOf(spec).onlyWay;
  if (only && after.ways !== only)
    throw new Refusal("conflict", only === "answers" ? "problem.takesNoPrograms" : "problem.takesNoAnswers");
}

/** All that the settings form holds. */
function formPartOf(problem: Problem): unknown {
  return [changedSettings(problem, {}), problem.courseId];
}

export function revisionOfSettings(problem: Problem): string {
  return revisionOf(formPartOf(problem));
}

function publishes(before: Problem, change: SettingsChange): boolean {
  return stateOf(before) !== "published" && stateOf(changedSettings(before, change)) === "published";
}

/** By version. Only a problem that the change publishes is tried. */
export async function emptyScoresFor(
  site: Site,
  problem: Problem,
  change: SettingsChange,
): Promise<Map<number, number>> {
  const { versionId } = problem;
  return new Map(publishes(problem, change) ? [[versionId, await emptyScoreOf(site, versionId)]] : []);
}

/** `score` is what an empty program gets, unless the problem has changed since that was tried. */
function admitPublishing(
  site: Site,
  actor: Account,
  slug: string,
  change: SettingsChange,
  score?: number,
): void {
  if (score === undefined) throw new Refusal("conflict", "tests.error.stale");
  if (score === 0) return;
  if (!change.allowEmpty)
    throw new Refusal("conflict", EMPTY_SCORES, { slug, finding: emptyProgramFinding(score) });
  audit(site, actor, message("edit.empty.audit", { slug, score }));
}

/** Call it inside a transaction. `emptyScores` are by version. */
export function saveChange(
  site: Site,
  actor: Account,
  slug: string,
  change: SettingsChange,
  emptyScores: ReadonlyMap<number, number>,
): Problem {
  const before = findProblem(site, actor, slug);
  demandRevision(change, formPartOf(before));
  const courseId =
    change.course === undefined ? before.courseId : moveProblem(site, actor, before, change.course);
  const after = { ...before, ...changedSettings(before, change), courseId };
  checkSettings(site, before, after);
  protectFromSettings(site, actor, before, after);
  if (publishes(before, change))
    admitPublishing(site, actor, slug, change, emptyScores.get(before.versionId));
  demandConfirmation(change, exposureBySettings(site, before, after));
  if (after.ways !== before.ways) changeWays(site, before, after.ways);
  saveSettings(site.db, after.id, after);
  const earlier = described(before);
  for (const [index, { setting, state }] of described(after).entries()) {
    if (isDeepStrictEqual(state, earlier[index]?.state)) continue;
    audit(site, actor, message("problem.audit", { slug, setting, state }));
  }
  return after;
}

/** An empty program is first tried on a problem that is to be published. */
export async function changeProblemSettings(
  site: Site,
  actor: Actor,
  slug: string,
  change: SettingsChange,
): Promise<Problem> {
  demand(actor, "instructor");
  const emptyScores = await emptyScoresFor(site, findProblem(site, actor, slug), change);
  const changed = site.db.transaction(() => saveChange(site, actor, slug, change, emptyScores));
  site.events.publish("problems", "leaderboard");
  return changed;
}
