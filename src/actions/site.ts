import type { Logger } from "pino";
import type { Blobs } from "../blobs/blobs.js";
import type { Runner } from "../languages/runner.js";
import type { WorkPool } from "../pool/work-pool.js";
import type { TestResult } from "../rules/judging/verdict.js";
import type { Message } from "../rules/message.js";
import type { Database } from "../store/database.js";
import type { Caches } from "./caches.js";
import type { Events } from "./events.js";
import type { Fleet } from "./judging/workers/fleet.js";
import type { Meters } from "./operations/meters.js";
import type { ImportDesk } from "./problems/importing/desk.js";
import type { TrialGate } from "./submissions/trial-gate.js";
import type { Tasks } from "./tasks.js";

/** A package that is being built, or that could not be. */
export interface PackageStatus {
  readonly slug: string;
  readonly done: number;
  readonly total: number;
  readonly failure?: Message;
}

/** One open data folder: the first argument of every action. */
export interface Site {
  readonly dataFolder: string;
  readonly db: Database;
  readonly blobs: Blobs;
  readonly pool: WorkPool;
  /** Opens the sandbox on first use. */
  readonly runner: () => Promise<Runner>;
  /** How many submissions this process judges at once. */
  readonly judges: number;
  readonly fleet: Fleet;
  readonly meters: Meters;
  readonly events: Events;
  readonly log: Logger;
  readonly now: () => number;
  /** Per account. 0 lifts it, with every other rate limit and wait except on sign-in. */
  readonly submissionsPerMinute: number;
  /** Where packages are looked for; of two with one slug, the later folder's wins. */
  readonly packageFolders: readonly string[];
  readonly packages: Map<string, PackageStatus>;
  /** The tests finished so far of each program that has compiled and is being judged here, by its id. */
  readonly progress: Map<number, TestResult[]>;
  readonly trials: TrialGate;
  readonly imports: ImportDesk;
  readonly tasks: Tasks;
  readonly caches: Caches;
  /** Set while a server tidies the folder. */
  tidying?: { readonly userCache?: string };
  close(): Promise<void>;
}
