import type { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Blobs } from "../blobs/blobs.js";
import type { Runner } from "../languages/runner.js";
import type { WorkPool } from "../pool/work-pool.js";
import type { Hardening } from "../rules/judging/hardening.js";
import type { ContestRejudge, PlannedChange, RejudgePreview } from "../rules/judging/rejudge.js";
import type { TestResult } from "../rules/judging/verdict.js";
import type { Message } from "../rules/message.js";
import type { Drawing } from "../rules/problems/drawing.js";
import type { TestChange, TestOutcome } from "../rules/problems/tests/changes.js";
import type { Database } from "../store/database.js";
import type { Version } from "../store/problems/versions.js";
import type { LiveStandings } from "./contests/live-standings.js";
import type { ClassComparison } from "./courses/similar/comparison.js";
import type { Events } from "./events.js";
import type { Fleet } from "./judging/workers/fleet.js";
import type { Meters } from "./operations/meters.js";
import type { CheckRun } from "./problems/authoring/checks.js";
import type { ImportDesk } from "./problems/importing/desk.js";
import type { TrialGate } from "./submissions/trial-gate.js";

/** A package that is being built, or that could not be. */
export interface PackageStatus {
  readonly slug: string;
  readonly done: number;
  readonly total: number;
  readonly failure?: Message;
}

/** What hardening found, by submission. `names` and `drawings` go with its tests, whose texts are cut short. */
export interface Findings extends Hardening<{ readonly submission: number; readonly user: string }> {
  readonly names: readonly string[];
  readonly drawings?: readonly (Drawing | undefined)[];
}

/** A change of tests, or a contest's rejudge, that was started from a form and may outlast its request. */
export interface Task {
  readonly ownerId: number;
  readonly done: number;
  readonly total: number;
  /** The form's fields, to show again if the change is refused. */
  readonly typed?: Readonly<Record<string, unknown>>;
  /** Set while missing tests are looked for. */
  readonly search?: { readonly slug: string; readonly stop: AbortController };
  readonly findings?: Findings;
  /** Set once the change is prepared, if programs are to be tried on it; `done` and `total` then count those. */
  readonly proposal?: {
    readonly change: TestChange;
    readonly plan: PlannedChange;
    /** Ends the trying early. */
    readonly stop: AbortController;
  };
  readonly rejudge?: { readonly plan: ContestRejudge; readonly stop: AbortController };
  /** With it, the proposal or the rejudge waits to be applied or discarded. */
  readonly preview?: RejudgePreview;
  readonly discarded?: boolean;
  readonly outcome?: TestOutcome;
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
  readonly tasks: LRUCache<string, Task>;
  /** The latest of each problem, by its id. One that is dropped is stopped. */
  readonly checkRuns: LRUCache<number, CheckRun>;
  /** Versions never change, so this is never stale. Read it with `fetchVersion`. */
  readonly versions: LRUCache<number, Version>;
  /** By contest id. Read it with `liveStandingsOf`, which brings one up to date. */
  readonly liveStandings: LRUCache<number, LiveStandings>;
  /** Of similar code. Read it with `readSimilar`, which brings one up to date. */
  readonly comparisons: LRUCache<string, ClassComparison>;
  close(): Promise<void>;
}
