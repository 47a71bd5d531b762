import { type Actor, demand } from "../rules/access.js";
import { HELP_KINDS, type Help } from "../rules/help.js";
import { type Message, message } from "../rules/message.js";
import { onlyWay, stateOf, untestedGroups } from "../rules/problem-states.js";
import { Refusal } from "../rules/refusal.js";
import type { Ways } from "../rules/work.js";
import { insertAuditEntry } from "../store/audit.js";
import { refreshBestScoresOfProblem } from "../store/best-scores.js";
import { type Problem, type ProblemSettings, saveSettings } from "../store/problems.js";
import { moveProblem } from "./courses/private-problems.js";
import { findProblem } from "./problems.js";
import type { Site } from "./site.js";
import { fetchVersion } from "./versions.js";

/** What is left out stays as it is. */
type SettingsChange = Partial<Omit<ProblemSettings, "help">> & {
  readonly help?: Partial<Help>;
  /** The slug of the course that it is private to. Null or blank shares it. */
  readonly course?: string | null;
};

/** Each setting's name and state, for the audit log. */
function described(settings: ProblemSettings): { setting: Message; state: Message }[] {
  const { editorialOpen, ways, help } = settings;
  const flag = (key: string, on: boolean): { setting: Message; state: Message } => ({
    setting: message(key),
    state: message(on ? "problem.settings.on" : "problem.settings.off"),
  });
  return [
    { setting: message("problem.state.label"), state: message(`problem.state.${stateOf(settings)}`) },
    flag("problem.settings.editorialOpen", editorialOpen),
    { setting: message("problem.settings.ways"), state: message(`problem.ways.${ways}`) },
    ...HELP_KINDS.map((kind) => flag(`help.kind.${kind}`, help[kind])),
  ];
}

/** Call it inside a transaction. */
export function changeWays(site: Site, problem: Problem, ways: Ways): void {
  saveSettings(site.db, problem.id, { ...problem, ways });
  refreshBestScoresOfProblem(site.db, problem.id);
}

function checkSettings(site: Site, before: Problem, after: ProblemSettings): void {
  const { spec } = fetchVersion(site, before.versionId);
  const [group] = untestedGroups(spec);
  if (!after.hidden && group !== undefined) {
    const key = spec.tests.length === 0 ? "problem.state.needsTests" : "problem.state.needsGroup";
    throw new Refusal("conflict", key, { group });
  }
  const only = onlyWay(spec);
  if (only && after.ways !== only)
    throw new Refusal("conflict", only === "answers" ? "problem.takesNoPrograms" : "problem.takesNoAnswers");
}

export function changeProblemSettings(
  site: Site,
  actor: Actor,
  slug: string,
  change: SettingsChange,
): Problem {
  demand(actor, "instructor");
  const changed = site.db.transaction(() => {
    const before = findProblem(site, actor, slug);
    const { hidden = before.hidden, editorialOpen = before.editorialOpen, ways = before.ways } = change;
    const { archived = before.archived } = change;
    const help = { ...before.help, ...change.help };
    const courseId =
      change.course === undefined ? before.courseId : moveProblem(site, actor, before, change.course);
    const after = { ...before, courseId, hidden, archived, editorialOpen, ways, help };
    checkSettings(site, before, after);
    if (ways !== before.ways) changeWays(site, before, ways);
    saveSettings(site.db, after.id, after);
    const earlier = described(before);
    for (const [index, { setting, state }] of described(after).entries()) {
      if (state.key === earlier[index]?.state.key) continue;
      insertAuditEntry(site.db, actor, message("problem.audit", { slug, setting, state }), site.now());
    }
    return after;
  });
  site.events.publish("problems", "leaderboard");
  return changed;
}
