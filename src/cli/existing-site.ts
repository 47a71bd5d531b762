import { existsSync } from "node:fs";
import type { Site } from "../actions/site.js";
import { Refusal } from "../rules/refusal.js";
import { withSite } from "./site.js";

/** Like `withSite`, but a mistyped or forgotten --data is named as the cause and makes no empty site. */
export function withExistingSite(
  dataFolder: string,
  work: (site: Site) => void | Promise<void>,
): Promise<void> {
  if (!existsSync(dataFolder)) throw new Refusal("not_found", "account.cli.noSite", { folder: dataFolder });
  return withSite(dataFolder, work);
}
