import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Site } from "../actions/site.js";
import { Refusal } from "../rules/refusal.js";
import { withSite } from "./site.js";
import { type Terminal, terminalOf } from "./terminal.js";

/** Like `withSite`, but a mistyped or forgotten --data is named as the cause and makes no empty site. */
export function withExistingSite<Value>(
  command: Command,
  work: (site: Site, terminal: Terminal) => Value | Promise<Value>,
): Promise<Value> {
  const terminal = terminalOf(command);
  const { dataFolder } = terminal;
  if (!existsSync(dataFolder)) throw new Refusal("not_found", "account.cli.noSite", { folder: dataFolder });
  return withSite(dataFolder, (site) => work(site, terminal));
}
