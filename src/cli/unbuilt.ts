import { installPackage, unbuiltPackages } from "../actions/problems/install-packages.js";
import type { Site } from "../actions/site.js";
import { message } from "../rules/message.js";
import type { Terminal } from "./terminal.js";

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
