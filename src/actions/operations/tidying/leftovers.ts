import { join } from "node:path";
import { DRAFT_ENDING } from "../../../blobs/blobs.js";
import { disused, namesIn } from "../../../blobs/disuse.js";
import { foldersOfStore } from "../../../blobs/private-folder.js";
import { amountAt } from "../../../files/amount.js";
import { isAbandoned } from "../../../files/owned-names.js";
import { BLOBS_FOLDER, CACHE_FOLDER } from "../../../resources/data-folder.js";
import { KEPT_MS, type Litter } from "../../../rules/operations/tidying.js";
import { removeFolder } from "../../problems/importing/desk.js";
import type { Site } from "../../site.js";
import type { Round } from "./round.js";

async function removeWhere(
  round: Round,
  kind: Litter,
  folder: string,
  isLitter: (name: string, path: string) => boolean | Promise<boolean>,
): Promise<void> {
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    if (!(await isLitter(name, path))) continue;
    round.count(kind, (await amountAt(path)).bytes);
    if (!round.dryRun) await removeFolder(path);
  }
}

/** Files that a process was writing when it died. */
export function removeDrafts(round: Round, blobsFolder: string): Promise<void> {
  return removeWhere(round, "leftovers", blobsFolder, (name, path) => {
    if (!name.endsWith(DRAFT_ENDING)) return false;
    return disused(path, round.cutoff(KEPT_MS.drafts)) !== undefined || isAbandoned(blobsFolder, name);
  });
}

export function removeStaging(round: Round, site: Site): Promise<void> {
  const { stagingFolder } = site.imports.places;
  return removeWhere(round, "leftovers", stagingFolder, (name) => isAbandoned(stagingFolder, name));
}

/** A drawing or survey is kept among the files that it is of. */
export function memosAmong(blobsFolder: string): string[] {
  return [join(blobsFolder, "drawings"), join(blobsFolder, "surveys")];
}

/** Nothing says who needs what in the user's cache, so only long disuse counts. */
export async function tidyUserCache(round: Round, folder: string): Promise<void> {
  const blobsFolders = foldersOfStore(join(folder, BLOBS_FOLDER));
  for (const blobsFolder of blobsFolders) await removeDrafts(round, blobsFolder);
  const memos = [...foldersOfStore(join(folder, CACHE_FOLDER)), ...blobsFolders.flatMap(memosAmong)];
  for (const hashed of [...blobsFolders, ...memos])
    await round.sweep(hashed, KEPT_MS.userCache, () => "userCache");

  const cutoff = round.cutoff(KEPT_MS.userCache);
  const isOldTool = (name: string, path: string): boolean =>
    /-[0-9a-f]{16}(\.|$)/.test(name) && disused(path, cutoff) !== undefined;
  for (const tools of [join(folder, "tools"), join(folder, "tools", "languages")])
    await removeWhere(round, "userCache", tools, isOldTool);
}
