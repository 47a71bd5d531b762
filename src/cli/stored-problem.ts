import { existsSync } from "node:fs";
import { join } from "node:path";
import { installPackage } from "../actions/problems/install-packages.js";
import { fetchVersion } from "../actions/problems/versions.js";
import { DATABASE_FILE } from "../resources/data-folder.js";
import type { Materials, ProblemContent, ProblemSpec } from "../rules/problems/problem.js";
import { contentOf, identityOf, materialsOf, problemBySlug } from "../store/problems/problems.js";
import { withSite } from "./site.js";
import type { Stores } from "./stores.js";

export interface StoredProblem extends Stores {
  readonly spec: ProblemSpec;
  readonly content: ProblemContent;
  readonly materials: Materials;
  readonly identity: string;
}

/** A problem as an existing site has it, with its instructors' tests. Makes no data folder. */
export async function storedProblem(
  dataFolder: string,
  slug: string,
  { unlessFolder = false } = {},
): Promise<StoredProblem | undefined> {
  if (!existsSync(join(dataFolder, DATABASE_FILE))) return undefined;
  return withSite(dataFolder, async (site) => {
    const followsFolder = problemBySlug(site.db, slug)?.origin === "folder";
    if (followsFolder && unlessFolder) return undefined;
    if (followsFolder) await installPackage(site, slug);
    const problem = problemBySlug(site.db, slug);
    return (
      problem && {
        spec: fetchVersion(site, problem.versionId).spec,
        content: contentOf(site.db, problem.id),
        materials: materialsOf(site.db, problem.id),
        identity: identityOf(site.db, problem.id),
        blobsFolder: site.blobs.folder,
        cacheFolder: site.imports.places.cacheFolder,
      }
    );
  });
}
