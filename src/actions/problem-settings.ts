import { type Actor, demand } from "../rules/access.js";
import { message } from "../rules/message.js";
import { insertAuditEntry } from "../store/audit.js";
import { refreshBestScoresOfProblem } from "../store/best-scores.js";
import { type Problem, type ProblemSettings, saveSettings } from "../store/problems.js";
import { findProblem } from "./problems.js";
import type { Site } from "./site.js";

export function changeProblemSettings(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Partial<ProblemSettings>,
): Problem {
  demand(actor, "instructor");
  const changed = site.db.transaction(() => {
    const before = findProblem(site, actor, slug);
    const changes = Object.entries(wanted).filter(
      ([name, value]) => value !== undefined && value !== before[name as keyof ProblemSettings],
    );
    const after: Problem = { ...before, ...Object.fromEntries(changes) };
    saveSettings(site.db, after.id, after);
    if (after.ways !== before.ways) refreshBestScoresOfProblem(site.db, after.id);
    for (const [name, value] of changes) {
      const setting = message(`problem.settings.${name}`);
      const state = message(
        typeof value === "boolean" ? `problem.settings.${value ? "on" : "off"}` : `problem.${name}.${value}`,
      );
      insertAuditEntry(site.db, actor, message("problem.audit", { slug, setting, state }), site.now());
    }
    return after;
  });
  site.events.publish("problems", "leaderboard");
  return changed;
}
