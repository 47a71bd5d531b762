import { existsSync } from "node:fs";
import type { Site } from "../actions/site.js";
import { Refusal } from "../rules/refusal.js";
import { withSite } from "./site.js";

/** Like `withSite`, but a mistyped or forgotten --data is named as the cause and makes no empty site. */
export function withExistingSite<Value>(
  dataFolder: string,
  work: (site: Site) => Value | Promise<Value>,
): Promise<Value> {
  if (!existsSync(dataFolder)) throw new Refusal("not_found", "account.cli.noSite", { folder: dataFolder });
  return withSite(dataFolder, work);
}
