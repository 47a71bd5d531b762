import { embargoOf } from "../../rules/problems/embargo.js";
import { Refusal } from "../../rules/refusal.js";
import { materialsOf, saveSettings } from "../../store/problems/problems.js";
import type { Site } from "../site.js";

/** Makes a problem under embargo a draft, and gives the date. Call it in the transaction that stores its package. */
export function keepEmbargo(site: Site, id: number): string | undefined {
  const until = embargoOf(materialsOf(site.db, id), site.now());
  if (until !== undefined) saveSettings(site.db, id, { hidden: true });
  return until;
}

export function demandNoEmbargo(site: Site, id: number): void {
  const until = embargoOf(materialsOf(site.db, id), site.now());
  if (until !== undefined) throw new Refusal("conflict", "import.embargo", { until });
}
