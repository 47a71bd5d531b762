import { type Judge, localJudge } from "../../../queue/judges.js";
import type { Site } from "../../site.js";

/** Who takes work that is no job of the queue, such as a Run: this machine if it can, or else the least busy worker. */
export async function passingJudge(site: Site, language: string): Promise<Judge | undefined> {
  const { sandbox, languages } = (await site.runner()).status;
  const here = sandbox.tier && languages.some(({ id, available }) => id === language && available !== false);
  if (here && site.judges > 0) return localJudge(site);
  return site.fleet.ready().find((worker) => worker.languages.includes(language));
}
