import type { Source } from "../../languages/types.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { familyOf } from "../../syntax/grammars.js";
import type { MetProblem } from "../problems/problem-for.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { knownLanguages } from "./handing-in.js";

/** Those of `taken` in which a problem's source rules can be checked. */
export async function checkableAmong(
  site: Site,
  { sourceRules }: ProblemSpec,
  taken: readonly string[] | undefined,
): Promise<readonly string[] | undefined> {
  const known = sourceRules ? await knownLanguages(site) : [];
  const unread = known.filter(({ id, extensions }) => !familyOf([id, ...extensions])).map(({ id }) => id);
  if (unread.length === 0) return taken;
  return [...new Set(taken ?? known.map(({ id }) => id))].filter((id) => !unread.includes(id));
}

/** A program that breaks a rule is handed back before it becomes a submission, so it costs nothing. */
export async function demandRulesKept(
  site: Site,
  problem: MetProblem,
  language: string,
  source: Source,
): Promise<void> {
  const { spec } = fetchVersion(site, problem.versionId);
  const breaches =
    spec.sourceRules && (await site.pool.breachesOf(spec, language, source, await knownLanguages(site)));
  if (breaches) throw new Refusal("invalid", "sourceRule.refused", { breaches });
}
