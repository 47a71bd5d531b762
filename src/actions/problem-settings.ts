import { type Actor, demand } from "../rules/access.js";
import { HELP_KINDS, type Help } from "../rules/help.js";
import { type Message, message } from "../rules/message.js";
import { insertAuditEntry } from "../store/audit.js";
import { refreshBestScoresOfProblem } from "../store/best-scores.js";
import { type Problem, type ProblemSettings, saveSettings } from "../store/problems.js";
import { findProblem } from "./problems.js";
import type { Site } from "./site.js";

/** What is left out stays as it is. */
type SettingsChange = Partial<Omit<ProblemSettings, "help">> & { readonly help?: Partial<Help> };

/** Each setting's name and state, for the audit log. */
function described({
  hidden,
  editorialOpen,
  ways,
  help,
}: ProblemSettings): { setting: Message; state: Message }[] {
  const flag = (key: string, on: boolean): { setting: Message; state: Message } => ({
    setting: message(key),
    state: message(on ? "problem.settings.on" : "problem.settings.off"),
  });
  return [
    flag("problem.settings.hidden", hidden),
    flag("problem.settings.editorialOpen", editorialOpen),
    { setting: message("problem.settings.ways"), state: message(`problem.ways.${ways}`) },
    ...HELP_KINDS.map((kind) => flag(`help.kind.${kind}`, help[kind])),
  ];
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
    const after = { ...before, hidden, editorialOpen, ways, help: { ...before.help, ...change.help } };
    saveSettings(site.db, after.id, after);
    if (ways !== before.ways) refreshBestScoresOfProblem(site.db, after.id);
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
