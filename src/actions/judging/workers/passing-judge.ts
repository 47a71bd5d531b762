import { type Judge, localJudge } from "../../../queue/judges.js";
import type { ProblemSpec } from "../../../rules/problems/problem.js";
import type { Site } from "../../site.js";
import { holdingsOf } from "../libraries.js";

/** Who takes work that is no job of the queue, such as a Run: this machine if it can, or else the least busy worker. */
export async function passingJudge(
  site: Site,
  language: string,
  { unitTests, libraries = [] }: Pick<ProblemSpec, "unitTests" | "libraries"> = {},
): Promise<Judge | undefined> {
  const runner = await site.runner();
  const { sandbox, languages } = runner.status;
  const here = sandbox.tier && languages.some(({ id, available }) => id === language && available !== false);
  const local = here && site.judges > 0 ? localJudge(site) : undefined;
  const workers = site.fleet.ready().filter((worker) => worker.languages.includes(language));
  const anywhere = holdingsOf([...languages, ...site.fleet.stock()]);
  const needs = [
    ...(unitTests ? [unitTests.framework] : []),
    ...libraries.map((name) => `${language}:${name}`).filter((holding) => anywhere.includes(holding)),
  ];
  const suffices = (...held: string[]): boolean => needs.every((need) => held.includes(need));
  const frameworks = local && unitTests ? await runner.installedFrameworks(unitTests.framework) : [];
  if (local && suffices(...frameworks, ...holdingsOf(languages))) return local;
  return (
    workers.find(({ latest }) => suffices(...latest.frameworks, ...holdingsOf(latest.languages))) ??
    local ??
    workers[0]
  );
}
