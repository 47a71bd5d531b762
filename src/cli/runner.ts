import { availableParallelism } from "node:os";
import { join } from "node:path";
import { foldersSetAside } from "../actions/operations/backups/set-aside.js";
import type { Runner } from "../languages/runner.js";
import { BLOBS_FOLDER, LANGUAGES_FILE } from "../resources/data-folder.js";
import { shipped } from "../resources/paths.js";
import { userCacheFolder, workerFolder } from "./cache.js";
import { concealStores } from "./stores.js";

export interface RunnerChoices {
  readonly slots?: number;
  /** Only these language ids. */
  readonly only?: readonly string[];
  readonly cacheFolder?: string;
}

export function languagesFile(dataFolder: string): string {
  return join(dataFolder, LANGUAGES_FILE);
}

export async function openRunner(dataFolder: string, options: RunnerChoices = {}): Promise<Runner> {
  const { slots = availableParallelism(), only, cacheFolder = userCacheFolder() } = options;
  const formerSites = foldersSetAside(dataFolder).map((name) => join(dataFolder, name));
  for (const folder of [userCacheFolder(), workerFolder(), ...formerSites]) concealStores(folder);
  const { Runner } = await import("../languages/runner.js");
  return Runner.open({
    cacheFolder: join(cacheFolder, "tools"),
    slots,
    only,
    environment: process.env,
    configFile: languagesFile(dataFolder),
    // The stored files may be behind a link to another disk.
    hidden: [dataFolder, join(dataFolder, BLOBS_FOLDER), userCacheFolder(), shipped()],
  });
}

/** A runner that is opened on first use. */
export function lazyRunner(
  dataFolder: string,
  options: RunnerChoices = {},
): { open(): Promise<Runner>; close(): Promise<void> } {
  let opening: Promise<Runner> | undefined;
  return {
    open: () => (opening ??= openRunner(dataFolder, options)),
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}
