import { basename } from "node:path";
import { installPackage } from "../actions/problems/install-packages.js";
import type { Site } from "../actions/site.js";
import { findPackages } from "../importers/icpc/load.js";
import { message } from "../rules/message.js";
import { problemBySlug } from "../store/problems/problems.js";
import type { Terminal } from "./terminal.js";

/** The slugs of the packages, bundled ones too, that the server's next start would add to the site. */
export function unbuiltPackages(site: Site): string[] {
  const slugs = site.packageFolders.flatMap(findPackages).map((folder) => basename(folder));
  return [...new Set(slugs)].filter((slug) => !problemBySlug(site.db, slug));
}

/** Lets a script set a site up before its server first starts. */
export async function buildNamed(
  { progress }: Terminal,
  site: Site,
  named: readonly { readonly slug: string }[] = [],
): Promise<void> {
  for (const problem of unbuiltPackages(site)) {
    if (!named.some(({ slug }) => slug.toLowerCase() === problem)) continue;
    progress(message("package.command.building", { problem }));
    await installPackage(site, problem);
    progress("");
  }
}
