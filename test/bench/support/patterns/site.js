import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openSite } from "../../../../dist/src/cli/site.js";
import { speakerOf } from "../../../../dist/src/resources/catalogue.js";
import { TOOL_CACHE } from "../../../support/tool-cache.js";
import { keepCompilations } from "./compilations.js";

export const say = speakerOf("en");

/** Lends a new, empty site. It lies in the work folder, so that files can be linked between the two. */
export async function withNewSite(work, languages, use) {
  const folder = mkdtempSync(join(work, "site-"));
  const site = openSite(folder, { packageFolders: [], runner: { cacheFolder: TOOL_CACHE, only: languages } });
  try {
    return await use(site, keepCompilations((await site.runner()).sandbox, work));
  } finally {
    await site.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
