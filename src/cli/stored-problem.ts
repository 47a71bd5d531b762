import { existsSync } from "node:fs";
import { join } from "node:path";
import { installPackage } from "../actions/problems/install-packages.js";
import { studyOfSlug } from "../actions/problems/study/state.js";
import { originOfProblem, type WholeProblem, wholeProblem } from "../actions/problems/versions.js";
import { DATABASE_FILE } from "../resources/data-folder.js";
import type { Study } from "../rules/problems/study.js";
import { withSite } from "./site.js";
import type { Stores } from "./stores.js";

export type StoredProblem = Stores & WholeProblem & { readonly study?: Study };

/** A problem as an existing site has it, with its instructors' tests. Makes no data folder. */
export async function storedProblem(
  dataFolder: string,
  slug: string,
  { unlessFolder = false } = {},
): Promise<StoredProblem | undefined> {
  if (!existsSync(join(dataFolder, DATABASE_FILE))) return undefined;
  return withSite(dataFolder, async (site) => {
    const followsFolder = originOfProblem(site, slug) === "folder";
    if (followsFolder && unlessFolder) return undefined;
    if (followsFolder) await installPackage(site, slug);
    const problem = wholeProblem(site, slug);
    const { cacheFolder } = site.imports.places;
    return (
      problem && { ...problem, study: studyOfSlug(site, slug), blobsFolder: site.blobs.folder, cacheFolder }
    );
  });
}
