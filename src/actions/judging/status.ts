import type { RunnerStatus } from "../../languages/types.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import type { Site } from "../site.js";

export async function judgeStatus(site: Site, actor: Actor): Promise<RunnerStatus & { judges: number }> {
  demand(actor, "instructor");
  return { ...(await site.runner()).status, judges: site.judges };
}
