import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../actions/site.js";
import { DATABASE_FILE } from "../resources/data-folder.js";
import { Refusal } from "../rules/refusal.js";
import { withSite } from "./site.js";

type Work<Value> = (site: Site) => Value | Promise<Value>;

function noSiteIn(folder: string): Refusal {
  return new Refusal("not_found", "account.cli.noSite", { folder });
}

/** Like `withSite`, but a mistyped or forgotten --data is named as the cause and makes no empty site. */
export function withExistingSite<Value>(dataFolder: string, work: Work<Value>): Promise<Value> {
  if (!existsSync(join(dataFolder, DATABASE_FILE))) throw noSiteIn(dataFolder);
  return withSite(dataFolder, work);
}

/** For a command that can be the first step of setting a site up, in a folder that was made for it. */
export function withSiteInExistingFolder<Value>(dataFolder: string, work: Work<Value>): Promise<Value> {
  if (!existsSync(dataFolder)) throw noSiteIn(dataFolder);
  return withSite(dataFolder, work);
}
