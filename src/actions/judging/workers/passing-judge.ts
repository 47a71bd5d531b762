import { type Judge, localJudge } from "../../../queue/judges.js";
import type { ProblemSpec } from "../../../rules/problems/problem.js";
import type { Site } from "../../site.js";

/** Who takes work that is no job of the queue, such as a Run: this machine if it can, or else the least busy worker. */
export async function passingJudge(
  site: Site,
  language: string,
  { unitTests }: Pick<ProblemSpec, "unitTests"> = {},
): Promise<Judge | undefined> {
  const runner = await site.runner();
  const { sandbox, languages } = runner.status;
  const here = sandbox.tier && languages.some(({ id, available }) => id === language && available !== false);
  const local = here && site.judges > 0 ? localJudge(site) : undefined;
  const workers = site.fleet.ready().filter((worker) => worker.languages.includes(language));
  if (!unitTests || (local && (await runner.installedFrameworks(unitTests.framework)).length > 0))
    return local ?? workers[0];
  return workers.find(({ latest }) => latest.frameworks.includes(unitTests.framework)) ?? local ?? workers[0];
}
