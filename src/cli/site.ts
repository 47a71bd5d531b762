import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Caches } from "../actions/caches.js";
import { Events } from "../actions/events.js";
import { Fleet } from "../actions/judging/workers/fleet.js";
import { Meters } from "../actions/operations/meters.js";
import { ImportDesk } from "../actions/problems/importing/desk.js";
import type { Site } from "../actions/site.js";
import { TrialGate } from "../actions/submissions/trial-gate.js";
import { Tasks } from "../actions/tasks.js";
import { Blobs } from "../blobs/blobs.js";
import { WorkPool } from "../pool/work-pool.js";
import { DATABASE_FILE, PACKAGES_FOLDER, STAGING_FOLDER, TESTLIB_FILE } from "../resources/data-folder.js";
import { shipped } from "../resources/paths.js";
import { IMPORT_LIMITS, type ImportLimits } from "../rules/limits.js";
import { Database } from "../store/database.js";
import { openLog } from "./operating.js";
import { lazyRunner, type RunnerChoices } from "./runner.js";
import { openStores } from "./stores.js";

interface SiteOptions
  extends Partial<Pick<Site, "submissionsPerMinute" | "packageFolders" | "now" | "log" | "judges">> {
  readonly runner?: RunnerChoices;
  readonly importLimits?: ImportLimits;
}

/** Opens a data folder, making it if it is new. */
export function openSite(dataFolder: string, options: SiteOptions = {}): Site {
  // It holds secret tests and password hashes.
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const file = join(dataFolder, DATABASE_FILE);
  // A folder that was made beforehand may be open to other accounts. SQLite's other files take this mode too.
  if (!existsSync(file)) appendFileSync(file, "", { mode: 0o600 });
  // First, so that no file moves under a server of an earlier release, or if its database cannot be upgraded.
  const db = new Database(file);
  const { blobsFolder, cacheFolder } = openStores(dataFolder);
  const blobs = new Blobs(blobsFolder);
  const { judges = availableParallelism(), now = Date.now } = options;
  // Even a site that judges nothing needs a slot for the languages' self-tests.
  const runner = lazyRunner(dataFolder, { slots: Math.max(1, judges), ...options.runner });
  return {
    dataFolder,
    db,
    blobs,
    pool: new WorkPool({ blobs, cacheFolder, runner: runner.open }),
    judges,
    runner: runner.open,
    async close(): Promise<void> {
      this.tasks.stopAll();
      await this.imports.close();
      await runner.close();
      await this.pool.close();
      this.db.close();
    },
    progress: new Map(),
    fleet: new Fleet(),
    meters: new Meters(),
    events: new Events(now),
    log: options.log ?? openLog(),
    now,
    submissionsPerMinute: options.submissionsPerMinute ?? 0,
    packageFolders: options.packageFolders ?? [shipped("problems"), join(dataFolder, PACKAGES_FOLDER)],
    packages: new Map(),
    trials: new TrialGate(Math.max(1, judges)),
    imports: new ImportDesk(
      {
        stagingFolder: join(dataFolder, STAGING_FOLDER),
        cacheFolder,
        testlibFile: join(dataFolder, TESTLIB_FILE),
      },
      options.importLimits ?? IMPORT_LIMITS,
    ),
    tasks: new Tasks(),
    caches: new Caches(),
  };
}

/** Opens the data folder for one command. A server may be running on it meanwhile. */
export async function withSite<Value>(
  dataFolder: string,
  work: (site: Site) => Value | Promise<Value>,
  options?: SiteOptions,
): Promise<Value> {
  const site = openSite(dataFolder, options);
  try {
    return await work(site);
  } finally {
    await site.close();
  }
}
