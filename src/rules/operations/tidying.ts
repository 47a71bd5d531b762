import { DAY_MS } from "../durations.js";

/** How long each thing stays after it was last used. */
export const KEPT_MS = {
  files: 7 * DAY_MS,
  cache: 30 * DAY_MS,
  /** All of a user's sites and commands share it. */
  userCache: 90 * DAY_MS,
  /** Even that of a living process, whose thread may have been ended. */
  drafts: DAY_MS,
  /** After it expired. Until then, its holder is told that it has. */
  activations: 90 * DAY_MS,
} as const;

export const LITTER = ["unreferenced", "inputs", "cache", "leftovers", "userCache"] as const;
export type Litter = (typeof LITTER)[number];

export interface Amount {
  files: number;
  bytes: number;
}

/** What one run removed, or in a dry run would have. */
export interface TidyOutcome extends Amount {
  readonly startedAt: number;
  readonly finishedAt: number;
  readonly dryRun: boolean;
  readonly kinds: Readonly<Record<Litter, Amount>>;
}
